use grass_snake::level::{self, Level, MODES, Replay, Speed, daily};
use grass_snake::rules::{Cell, Rules};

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
            assert_eq!(level.identify(), Some((name.into(), speed)));
            assert_eq!(level.title(), mode.name);
            let stepped = (speed == Speed::Normal).then(|| (name.into(), Speed::Step));
            assert_eq!(stepwise(level.clone()).identify(), stepped);
            level.rules.points += 1;
            assert_eq!(level.identify(), None);
        }
    }
}

#[test]
fn only_pocket_may_have_another_size_and_no_mode_another_map() {
    let resized = |name| {
        level::mode(name)
            .unwrap()
            .resized(Cell::new(9, 20))
            .identify()
    };
    assert_eq!(resized("pocket"), Some(("pocket".into(), Speed::Normal)));
    assert_eq!(resized("garden"), None);
    let baited = Level::parse("map = '>>1***'\nrules.step_ms = 200").unwrap();
    assert_eq!(baited.identify(), None);
}

#[test]
fn a_daily_needs_its_seed_and_its_speed() {
    let mut level = daily("2027-03-04".parse().unwrap());
    let key = String::from("daily 2027-03-04");
    assert_eq!(level.identify(), Some((key.clone(), Speed::Normal)));
    assert_eq!(stepwise(level.clone()).identify(), Some((key, Speed::Step)));
    assert_eq!(level.at_speed(Speed::Slow).identify(), None);
    for seed in [7, level::MAX_SEED] {
        level.replay = Some(Replay {
            seed,
            ..Replay::default()
        });
        assert_eq!(
            (level.identify(), level.title()),
            (None, "Custom level".into())
        );
    }
}

#[test]
fn a_level_cannot_borrow_a_name() {
    let borrowed = [
        "",
        " \t\u{200b}",
        "Garden",
        " g A r d e n. ",
        "Gar\u{200d}den",
        "Rush · fast",
        "Daily",
        "DAILY  2027/01/02",
    ];
    for name in borrowed {
        assert_eq!(named(name).title(), "Custom level", "{name}");
    }
    for name in ["Garden maze", "Daily bread", "Slow", "蛇", "<b>Hi</b>"] {
        assert_eq!(named(name).title(), name);
    }
}

#[test]
fn a_file_name_is_plain_and_short() {
    let names = [
        ("../My \"maze\".exe", "snake-my-maze-exe"),
        ("CON", "snake-con"),
        ("蛇", "snake"),
    ];
    for (name, file) in names {
        assert_eq!(named(name).file_name(), file);
    }
    assert_eq!(named(&"long".repeat(100)).file_name().len(), 40);
}
