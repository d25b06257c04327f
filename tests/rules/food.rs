//! Where and when apples and bonuses appear.

use std::collections::HashMap;

use grass_snake::level::{Level, MAX_SEED};
use grass_snake::rules::{Cell, Event, MAX_APPLES, Rules, World};

use crate::{game, play};

fn bare(width: i32, height: i32, rules: Rules, seed: u64) -> World {
    Level::empty(Cell::new(width, height), rules).world(seed)
}

/// If this fails, every replay that players have stored is broken.
#[test]
fn the_random_sequence_never_changes() {
    let rules = Rules {
        apples: 5,
        ..Rules::default()
    };
    let apples = |seed| bare(17, 15, rules, seed).apples().to_vec();
    assert_eq!(
        apples(0),
        [[10, 2], [4, 0], [4, 2], [2, 5], [1, 13]].map(Cell::from)
    );
    assert_eq!(
        apples(MAX_SEED),
        [[0, 11], [8, 1], [8, 0], [3, 11], [7, 10]].map(Cell::from)
    );
}

#[test]
fn five_apples_on_two_free_cells_are_two() {
    let mut apples = game(".>1.", "apples = 5", 0).apples().to_vec();
    apples.sort_by_key(|cell| cell.x);
    assert_eq!(apples, [Cell::new(0, 0), Cell::new(3, 0)]);
}

#[test]
fn the_apples_of_the_map_count_unless_they_are_sealed_off() {
    assert_eq!(game("1.*...", "", 0).apples(), [Cell::new(2, 0)]);
    assert_eq!(
        game("1.#*..", "", 0).apples(),
        [Cell::new(3, 0), Cell::new(1, 0)]
    );
}

#[test]
fn apples_are_uniform_over_the_floor_in_reach() {
    let mut counts = HashMap::new();
    for seed in 0..4000 {
        *counts
            .entry(game(">1.#. ...#.", "", seed).apples()[0])
            .or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 4);
    assert!(
        counts
            .iter()
            .all(|(cell, count)| cell.x < 3 && (900..1100).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn two_games_with_one_seed_agree_unless_a_cell_is_taken() {
    for seed in 0..200 {
        let mut games = ["U", "D"].map(|turn| {
            let mut world = game("..*.. >>1.. ..*..", "apples = 2", seed);
            (play(&mut world, turn), world)
        });
        let [first, second] = games.each_mut().map(|(events, _)| match events.pop() {
            Some(Event::AppleAppeared(cell)) => cell,
            other => panic!("expected an apple, found {other:?}"),
        });
        let taken = |world: &World, cell| world.has_apple(cell) || world.occupant(cell).is_some();
        assert!(
            taken(&games[1].1, first) || taken(&games[0].1, second),
            "seed {seed}"
        );
    }
}

#[test]
fn points_earn_more_apples() {
    let mut world = game(
        "1*** .... ....",
        "apples = 3, points = 10, extra_apple_points = 20",
        0,
    );
    for expected in [3, 4, 4] {
        play(&mut world, "R");
        assert_eq!(world.apples().len(), expected);
    }
}

#[test]
fn extra_apples_come_at_their_rate_up_to_the_limit() {
    let rules = Rules {
        apples: 0,
        growth: 0,
        extra_apple_percent: 10,
        ..Rules::default()
    };
    let mut world = bare(100, 100, rules, 0);
    play(&mut world, &"U L D R ".repeat(1250));
    assert!((440..560).contains(&world.apples().len()));
    play(&mut world, &"U L D R ".repeat(2500));
    assert_eq!(world.apples().len(), MAX_APPLES as usize);
}

const BONUS: &str = "apples = 0, growth = 0, bonus_every = 2, bonus_steps = 4, bonus_points = 10";

#[test]
fn a_bonus_loses_value_and_expires() {
    let mut world = game(&format!("**1{}", ".".repeat(99)), BONUS, 0);
    play(&mut world, "L");
    assert_eq!(world.bonus(), None);
    let mut seen = Vec::new();
    let mut events = Vec::new();
    for turn in ["L", "R", "L", "R", "L"] {
        events.extend(play(&mut world, turn).pop());
        seen.extend(world.bonus());
    }
    let worth: Vec<_> = seen
        .iter()
        .map(|bonus| (bonus.steps_left, bonus.value))
        .collect();
    assert_eq!(worth, [(4, 10), (3, 8), (2, 5), (1, 3)]);
    assert_eq!(events[0], Event::BonusAppeared(seen[0].cell));
    assert_eq!(events[4], Event::BonusExpired(seen[0].cell));
}

#[test]
fn a_bonus_gives_the_value_that_it_shows() {
    let mut world = game("1**", BONUS, 0);
    play(&mut world, "R R L L");
    let snake = &world.snakes()[0];
    assert_eq!((world.bonus(), snake.meals(), snake.len()), (None, 2, 1));
    assert!([2 + 10, 2 + 8].contains(&snake.score()));
}
