use grass_snake::level::{self, Day, Level, ScoreKey, Speed, daily};
use grass_snake::rules::{Direction, Twist};
use grass_snake::text::{daily_about, level_title};

fn day(number: u64) -> Day {
    Day::from_unix_seconds(number * 86_400)
}

#[test]
fn a_day_is_a_date_in_utc() {
    let dates = [
        (0, "1970-01-01"),
        (951_782_400, "2000-02-29"),
        (1_798_847_999, "2027-01-01"),
        (1_798_848_000, "2027-01-02"),
        (4_107_542_400, "2100-03-01"),
        (u64::MAX, "9999-12-31"),
    ];
    for (seconds, date) in dates {
        assert_eq!(Day::from_unix_seconds(seconds).to_string(), date);
    }
    for number in 1..60_000 {
        assert_eq!(day(number).to_string().parse(), Ok(day(number)));
        assert_eq!(day(number).previous(), day(number - 1));
    }
    for bad in [
        "",
        "2100-02-29",
        "2027-13-01",
        "2027-1-2",
        "1969-12-31",
        "2027-01-02-03",
    ] {
        assert!(bad.parse::<Day>().is_err(), "{bad}");
    }
}

/// If this fails, players no longer get the same challenge, and their stored runs lose their names.
#[test]
fn the_challenges_never_change() {
    let stored = Level::parse(include_str!("../fixtures/replays/daily.toml")).unwrap();
    assert_eq!(
        ScoreKey::of(&stored),
        Some(("daily 2027-01-02".parse().unwrap(), Speed::Normal))
    );
    let files: String = (20_000..24_000)
        .map(|number| {
            let mut level = daily(day(number));
            level.about = daily_about(day(number));
            level.to_toml()
        })
        .collect();
    let digest = (files.bytes()).fold(0_u64, |sum, byte| {
        sum.wrapping_mul(31).wrapping_add(byte.into())
    });
    assert_eq!(digest, 11_584_814_966_706_968_605);
}

#[test]
fn each_day_has_its_own_board_and_rules_and_fits_the_menu() {
    for today in (20_000..21_001).map(day) {
        let (level, before) = (daily(today), daily(today.previous()));
        assert!(level.rules != before.rules && level.world(0).board() != before.world(0).board());
        assert!(daily_about(today).len() <= 44, "{}", daily_about(today));
        assert_eq!(level_title(&level), format!("Daily {today}"));
        assert!(level.seed().is_some() && !level.has_moves());
        assert_eq!(Level::parse(&level.to_toml()).as_ref(), Ok(&level));
        assert_eq!(level::mode_on("DAILY", today), Some(level));
    }
    assert_eq!(level::mode_on("rush", day(1)), level::mode("rush"));
}

#[test]
fn every_board_is_fair() {
    // After this many days the figures, frames, sizes and edges come round together.
    for today in (0..13 * 9 * 8 * 7).map(day) {
        // Without apples, which may be solid or lead elsewhere.
        let mut level = daily(today);
        (level.rules.apples, level.rules.extra_apple_percent) = (0, 0);
        let mut world = level.world(0);
        assert_eq!(world.rules().twists, level.rules.twists, "{today}");
        let board = world.board().clone();
        assert!(board.size().x <= 17 && board.size().y <= 15);
        let floor: Vec<_> = board.cells().filter(|&cell| !board.is_wall(cell)).collect();
        assert!(floor.len() * 10 >= board.area() * 7, "{today}");
        assert_eq!(board.reachable_from([world.snakes()[0].head()]), floor);
        for cell in floor {
            let around = Direction::ALL
                .into_iter()
                .filter_map(|way| board.neighbour(cell, way));
            let exits = around.filter(|&next| !board.is_wall(next)).count();
            assert!(exits >= 2, "{today}: dead end on {cell}");
            assert!(!board.is_wall(board.size() - 1 - cell), "{today}: lopsided");
        }
        for _ in 0..8 {
            world.step(&[Direction::Right]);
        }
        assert!(world.snakes()[0].alive(), "{today}");
    }
}

#[test]
fn most_days_have_a_twist_or_two_and_none_is_peaceful() {
    let week = |first| (first..first + 7).map(|number| daily(day(number)).rules.twists);
    for first in 20_000..20_100 {
        assert!(week(first).filter(|twists| !twists.is_empty()).count() >= 4);
        assert!(week(first).all(|it| it.iter().count() <= 2 && !it.contains(Twist::Peaceful)));
    }
}
