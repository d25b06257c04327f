//! Twists and goals in files and modes.

use grass_snake::level::{self, Level, MODES, ScoreKey, Speed};
use grass_snake::rules::{Direction, Goal, Twist, Twists};
use grass_snake::text::level_title;

#[test]
fn portals_twists_and_goals_are_read_and_written() {
    for goal in ["fill", "Last Alive", "duel", "1 apple", "25 apples"] {
        let rules = format!("goal = '{goal}'\ntwists = ['NIGHT', 'twin', 'night']");
        let level = Level::parse(&format!("map = '>A.z.A1.Z'\n[rules]\n{rules}")).unwrap();
        assert!(level.rules.twists.iter().eq([Twist::Twin, Twist::Night]));
        assert_eq!(level.rules.goal == Goal::Fill, goal == "fill");
        assert!(level.to_toml().contains(">A.z.A1.Z"));
        assert_eq!(Level::parse(&level.to_toml()), Ok(level));
    }
}

#[test]
fn a_mode_with_twists_has_a_name_of_its_own() {
    let twists = Twists::from_iter([Twist::Twin, Twist::Night]);
    let mut level = level::mode("garden").unwrap().with_twists(twists).unwrap();
    let key: ScoreKey = "garden+night+twin".parse().unwrap();
    assert_eq!(
        ScoreKey::of(&level.at_speed(Speed::Fast)),
        Some((key, Speed::Fast))
    );
    assert_eq!(level_title(&level), "Garden + night + twin");
    level.name = level_title(&level);
    level.rules.points = 9;
    assert_eq!(
        level_title(&level),
        "Custom level \"Garden + night + twin\""
    );
}

#[test]
fn every_twist_fits_every_mode_and_starts_safely() {
    for (name, twist) in MODES
        .iter()
        .flat_map(|name| Twist::ALL.map(|twist| (name, twist)))
    {
        let twists = Twists::default().with(twist);
        let mut world = level::mode(name)
            .unwrap()
            .with_twists(twists)
            .unwrap()
            .world(0);
        assert_eq!(world.rules().twists, twists);
        world.step(&[Direction::Right]);
        assert!(world.snakes()[0].alive(), "{name}, {twist:?}");
    }
}

#[test]
fn new_twists_drop_the_moves_and_keep_the_seed() {
    let played = Level::parse(crate::CORNER).unwrap();
    let level = played
        .with_twists(Twists::default().with(Twist::Twin))
        .unwrap();
    assert!(!level.has_moves() && level.seed() == played.seed());
}

#[test]
fn a_mirror_is_refused_where_it_does_not_fit() {
    for (map, need) in [
        ("1..2..", "one snake"),
        (".1.", "room"),
        ("1A.A....", "portals"),
    ] {
        let level = Level::parse(&format!("map = '{map}'")).unwrap();
        let error = level.with_twists(Twists::default().with(Twist::Mirror));
        assert!(error.unwrap_err().cause.to_string().contains(need));
    }
}
