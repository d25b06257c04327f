//! The burrow goal: eat the required number of apples, then enter the burrow.

use grass_snake::level::Level;
use grass_snake::rules::{Cell, Event, Goal, Outcome, Twist, Twists, World};

use crate::play;

fn level(map: &str, rules: &str) -> Result<Level, String> {
    let map = map.replace(' ', "\n");
    Level::parse(&format!("map = '''{map}'''\n[rules]\n{rules}")).map_err(|error| error.to_string())
}

fn game(map: &str, apples: u32) -> World {
    let rules = format!("apples = 0\ngoal = '{apples} apples, then burrow'");
    level(map, &rules).unwrap().world(0)
}

#[test]
fn a_closed_burrow_is_floor_and_an_open_one_wins() {
    let mut world = game("1@*. ....", 1);
    assert!(!play(&mut world, "R").contains(&Event::BurrowOpened(Cell::X)));
    assert_eq!(
        (world.outcome(), world.apples_to_go()),
        (Outcome::Playing, Some(1))
    );
    assert!(play(&mut world, "R").contains(&Event::BurrowOpened(Cell::X)));
    assert!(!play(&mut world, "D L").contains(&Event::BurrowOpened(Cell::X)));
    assert_eq!(
        (world.outcome(), world.apples()),
        (Outcome::Playing, &[][..])
    );
    assert!(play(&mut world, "U").contains(&Event::Won { snake: 0 }));
    assert!(world.is_home(0));
}

#[test]
fn with_no_apples_to_eat_it_is_open_from_the_start() {
    let mut world = game("1.@", 0);
    assert_eq!(world.open_burrow(), Some(Cell::new(2, 0)));
    play(&mut world, "R R");
    assert_eq!((world.outcome(), world.winner()), (Outcome::Won, Some(0)));
}

#[test]
fn no_food_appears_on_it_even_after_a_snake_has_left_it() {
    let rules = "apples = 1000\ngrowth = 0\ngoal = '99 apples, then burrow'";
    let mut world = level("1@. ...", rules).unwrap().world(0);
    for step in "R R D L L U R R D".split(' ') {
        play(&mut world, step);
        assert!(!world.has_apple(Cell::X) && world.apples().len() >= 4);
    }
}

#[test]
fn an_apple_keeps_coming_when_a_rival_has_had_the_last() {
    let mut world = game("1..@ 2*..", 1);
    play(&mut world, "RR");
    assert_eq!((world.apples().len(), world.apples_to_go()), (1, Some(1)));
}

#[test]
fn only_the_first_seat_wins_or_loses() {
    let mut world = game("1... 2@..", 0);
    play(&mut world, "RR");
    assert_eq!(world.outcome(), Outcome::Playing);
    play(&mut world, "UR");
    assert_eq!((world.outcome(), world.winner()), (Outcome::Crashed, None));
}

#[test]
fn a_rival_that_crashes_on_the_burrow_clears_the_way() {
    let mut world = game("1... .>2@", 0);
    play(&mut world, "RR RR");
    assert!(!world.snakes()[1].alive());
    assert_eq!(world.outcome(), Outcome::Playing);
    play(&mut world, "D R");
    assert_eq!(world.winner(), Some(0));
}

#[test]
fn a_mirror_snake_may_be_the_one_to_get_home() {
    let rules = "twists = ['mirror']\ngoal = '0 apples, then burrow'";
    let mut world = level("1... ..@.", rules).unwrap().world(0);
    play(&mut world, "R");
    assert_eq!((world.winner(), world.is_home(1)), (Some(0), true));
}

#[test]
fn a_burrow_level_round_trips_and_a_party_drops_the_burrow() {
    let map = format!(">1.........@{}", " ............".repeat(9));
    let rules = "goal = '1 Apple, then burrow'";
    let level = level(&map, rules).unwrap();
    assert_eq!(level.rules.goal, Goal::Burrow(1));
    assert_eq!(Level::parse(&level.to_toml()).unwrap(), level);
    assert_eq!(level.party(2, Goal::Duel).unwrap().world(0).burrow(), None);
    for twist in Twist::ALL {
        let twisted = level.with_twists(Twists::default().with(twist)).unwrap();
        assert_eq!(twisted.world(0).burrow(), Some(Cell::new(11, 0)));
    }
}

#[test]
fn a_burrow_that_cannot_be_won_by_is_refused() {
    let goal = "goal = '2 apples, then burrow'";
    let mirrored = format!("{goal}\ntwists = ['mirror']");
    for (map, rules, cause) in [
        (
            "1.@ ..@",
            goal,
            "line 2: the `@` on [2, 1] is a second burrow",
        ),
        ("1..", goal, "line 3: the goal needs a burrow"),
        ("1.@", "goal = '2 apples'", "line 3: the map has a burrow"),
        ("1#@2", goal, "the burrow is sealed off"),
        ("1.. .@. ...", &mirrored, "the burrow is sealed off"),
        ("1.@", "goal = '1000001 apples, then burrow'", "expected"),
    ] {
        let error = level(map, rules).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
