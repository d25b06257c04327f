//! The goals of a match.

use grass_snake::rules::{Event, Outcome};

use crate::{cells, game, play};

fn result(map: &str, goal: &str, steps: &str) -> (Outcome, Option<usize>) {
    let mut world = game(map, &format!("apples = 0, goal = '{goal}'"), 0);
    let events = play(&mut world, steps);
    assert!(
        world
            .winner()
            .is_none_or(|snake| events.contains(&Event::Won { snake }))
    );
    (world.outcome(), world.winner())
}

#[test]
fn the_last_one_alive_wins_unless_they_go_together() {
    assert_eq!(
        result("1.. 2.. 3..", "last alive", "URR"),
        (Outcome::Playing, None)
    );
    assert_eq!(
        result("1.. 2.. 3..", "last alive", "URR URD"),
        (Outcome::Won, Some(1))
    );
    assert_eq!(result("1.2", "last alive", "RL"), (Outcome::Draw, None));
    assert_eq!(result("1..", "last alive", "R U"), (Outcome::Crashed, None));
}

#[test]
fn the_first_to_enough_apples_wins_unless_they_get_there_together() {
    assert_eq!(
        result("1*.*. 2**..", "2 apples", "RR RR"),
        (Outcome::Won, Some(1))
    );
    assert_eq!(
        result("1**. 2**.", "2 apples", "RR RR"),
        (Outcome::Draw, None)
    );
    assert_eq!(
        result("1.. 2*.", "2 apples", "RR RD"),
        (Outcome::Won, Some(0))
    );
    assert_eq!(result("1*..", "1 apple", "R"), (Outcome::Won, Some(0)));
}

#[test]
fn in_a_duel_no_tail_moves() {
    let mut world = game("1... ...2", "apples = 0, goal = 'duel'", 0);
    play(&mut world, "RL RL");
    assert_eq!(cells(&world, 0), [[2, 0], [1, 0], [0, 0]]);
    play(&mut world, "RU");
    assert_eq!(world.winner(), Some(0));
}

#[test]
fn no_apple_stays_where_a_crashed_snake_has_cut_it_off() {
    for seed in 0..20 {
        let mut world = game("*3..1.. *^..2..", "apples = 2, goal = '9 apples'", seed);
        play(&mut world, "RRU");
        assert!(world.apples().len() == 2 && world.apples().iter().all(|apple| apple.x > 1));
    }
}
