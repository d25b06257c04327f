//! Several snakes, which all step at once.

use grass_snake::rules::{Cell, Outcome, Snake};

use crate::{cells, game, play};

fn alive_after(map: &str, steps: &str) -> Vec<bool> {
    let mut world = game(map, "apples = 0", 0);
    play(&mut world, steps);
    world.snakes().iter().map(Snake::alive).collect()
}

#[test]
fn heads_that_meet_or_swap_all_crash() {
    assert_eq!(alive_after("1.2", "RL"), [false; 2]);
    assert_eq!(alive_after("12.", "RL"), [false; 2]);
    assert_eq!(alive_after("1.2 .3.", "RLU"), [false; 3]);
}

#[test]
fn an_apple_that_two_heads_meet_on_stays() {
    let mut world = game("1*2", "", 0);
    play(&mut world, "RL");
    assert_eq!(
        (world.outcome(), world.apples()),
        (Outcome::Crashed, &[Cell::X][..])
    );
}

#[test]
fn snakes_follow_tails_even_in_a_ring() {
    assert_eq!(alive_after(">1>2.", "RR"), [true; 2]);
    assert_eq!(alive_after(">2>1.", "RR"), [true; 2]);
    assert_eq!(alive_after("12 43", "RDLU DLUR"), [true; 4]);
}

#[test]
fn a_tail_stays_when_its_snake_eats() {
    assert_eq!(alive_after(">1>2*.", "RR"), [false, true]);
}

#[test]
fn a_crash_stops_the_snakes_that_follow() {
    assert_eq!(alive_after(">1>2>3#", "RRR"), [false; 3]);
    assert_eq!(alive_after(">3>2>1#", "RRR"), [false; 3]);
}

#[test]
fn a_crashed_snake_is_an_obstacle_until_the_last_one_crashes() {
    let mut world = game("1..>2", "apples = 0", 0);
    play(&mut world, "RU RU");
    assert_eq!(world.outcome(), Outcome::Playing);
    play(&mut world, "RU");
    assert_eq!(
        (world.outcome(), cells(&world, 1)),
        (Outcome::Crashed, vec![[4, 0], [3, 0]])
    );
}

#[test]
fn the_last_snake_wins_by_covering_what_is_left() {
    let mut world = game("1..2", "apples = 2", 0);
    play(&mut world, "RU RU");
    assert_eq!(world.outcome(), Outcome::Won);
}
