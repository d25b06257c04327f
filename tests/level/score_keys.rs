use grass_snake::level::{self, CustomGame, Level, MODES, Replay, ScoreKey, Speed, daily};
use grass_snake::rules::{Cell, Rules, Twist, Twists};
use grass_snake::text::{file_name, level_title};

fn named(name: &str) -> Level {
    let mut level = Level::empty(Cell::splat(9), Rules::default());
    level.name = name.into();
    level
}

fn stepwise(mut level: Level) -> Level {
    level.replay.get_or_insert_default().flags.stepwise = true;
    level
}

#[test]
fn speeds_scale_the_times_for_good() {
    let times = |speed| {
        let rules = level::mode("rush").unwrap().at_speed(speed).rules;
        (rules.step_ms, rules.speedup_ms, rules.min_step_ms)
    };
    assert_eq!(
        Speed::ALL.map(times),
        [(210, 3, 84), (150, 2, 60), (105, 2, 42), (150, 2, 60)]
    );
    for rules in [
        "step_ms = 10",
        "step_ms = 10000\nmin_step_ms = 10000\nspeedup_ms = 1000",
    ] {
        let extreme = Level::parse(&format!("size = '9x9'\n[rules]\n{rules}")).unwrap();
        for level in Speed::ALL.map(|speed| extreme.at_speed(speed)) {
            assert_eq!(Level::parse(&level.to_toml()), Ok(level));
        }
    }
}

#[test]
fn a_mode_is_known_by_its_board_and_rules_alone() {
    for name in MODES {
        let mode = level::mode(name).unwrap();
        for speed in [Speed::Slow, Speed::Normal, Speed::Fast] {
            let mut level = mode.at_speed(speed);
            (level.name, level.look) = ("Mine".into(), Default::default());
            let mut level = Level::from_code(&level.to_code()).unwrap();
            assert_eq!(ScoreKey::of(&level), Some((name.parse().unwrap(), speed)));
            assert_eq!(level_title(&level), mode.name);
            let stepped = (speed == Speed::Normal).then(|| (name.parse().unwrap(), Speed::Step));
            assert_eq!(ScoreKey::of(&stepwise(level.clone())), stepped);
            level.rules.points += 1;
            assert_eq!(ScoreKey::of(&level), None);
        }
    }
}

#[test]
fn only_pocket_may_have_another_size_and_no_mode_another_map() {
    let resized = |name| ScoreKey::of(&level::mode(name).unwrap().resized(Cell::new(9, 20)));
    assert_eq!(
        resized("pocket"),
        Some(("pocket".parse().unwrap(), Speed::Normal))
    );
    assert_eq!(
        resized("garden").unwrap().0.to_string(),
        "custom 9x20 apples 1 growth 1"
    );
    let baited = Level::parse("map = '>>1***'\nrules.step_ms = 200").unwrap();
    assert_eq!(ScoreKey::of(&baited), None);
}

#[test]
fn a_daily_needs_its_seed_and_its_speed() {
    let mut level = daily("2027-03-04".parse().unwrap());
    let key: ScoreKey = "daily 2027-03-04".parse().unwrap();
    assert_eq!(ScoreKey::of(&level), Some((key, Speed::Normal)));
    assert_eq!(
        ScoreKey::of(&stepwise(level.clone())),
        Some((key, Speed::Step))
    );
    assert_eq!(ScoreKey::of(&level.at_speed(Speed::Slow)), None);
    for seed in [7, level::MAX_SEED] {
        level.replay = Some(Replay {
            seed,
            ..Replay::default()
        });
        assert_eq!(
            (ScoreKey::of(&level), level_title(&level)),
            (None, "Custom level \"Daily 2027-03-04\"".into())
        );
    }
}

#[test]
fn a_custom_game_has_one_key_whether_it_comes_from_the_menu_or_a_link() {
    let twists = Twists::from_iter([Twist::Twin, Twist::Night]);
    let custom = CustomGame {
        wrap: true,
        ..CustomGame::default()
    };
    let key = custom.score_key(twists);
    assert_eq!(
        key.to_string(),
        "custom 20x15 apples 1 growth 1 wrap+night+twin"
    );
    assert_eq!(key.to_string().parse(), Ok(key));
    let link = key.level().at_speed(Speed::Fast).to_code();
    assert_eq!(
        ScoreKey::of(&Level::from_code(&link).unwrap()),
        Some((key, Speed::Fast))
    );

    let like_garden = CustomGame {
        width: 17,
        ..CustomGame::default()
    };
    assert_eq!(
        like_garden.score_key(twists).to_string(),
        "garden+night+twin"
    );
    for unknown in [
        "",
        "moon",
        "garden+moon",
        "daily 2027-01-02+night",
        "custom 9x9 apples 1 growth 1 up",
    ] {
        assert!(unknown.parse::<ScoreKey>().is_err(), "{unknown}");
    }
}

#[test]
fn a_level_cannot_borrow_a_name() {
    let borrowed = [
        "Garden",
        " g A r d e n. ",
        "Gar\u{200d}den",
        "Rush · fast",
        "Daily",
        "Custom 20×15",
        "DAILY  2027/01/02",
    ];
    for name in borrowed {
        assert_eq!(
            level_title(&named(name)),
            format!("Custom level \"{}\"", name.trim())
        );
    }
    for blank in ["", " \t\u{200b}"] {
        assert_eq!(level_title(&named(blank)), "Custom 9×9");
    }
    for name in ["Garden maze", "Daily bread", "Slow", "蛇", "<b>Hi</b>"] {
        assert_eq!(level_title(&named(name)), name);
    }
}

#[test]
fn a_file_name_is_plain_and_short() {
    let names = [
        ("../My \"maze\".exe", "snake-my-maze-exe.toml"),
        ("CON", "snake-con.toml"),
        ("蛇", "snake.toml"),
    ];
    for (name, file) in names {
        assert_eq!(file_name(&level_title(&named(name))), file);
    }
    assert_eq!(
        file_name(&level_title(&named(&"long".repeat(100)))).len(),
        40 + ".toml".len()
    );
}
