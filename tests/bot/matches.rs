//! Bots against each other.

use grass_snake::bot::Strength::{self, Easy, Hard, Medium};
use grass_snake::rules::{Goal, Twist, Twists};

use super::*;

const GAMES: [Goal; 3] = [Goal::LastAlive, Goal::Apples(10), Goal::Duel];
/// The most effort for one choice in a match, which is about half a millisecond.
const MAX_MATCH_EFFORT: u64 = 500;

/// Plays a match to its end, and fails if it does not end.
fn play_match(level: &Level, goal: Goal, seats: &[Strength], seed: u64) -> World {
    let mut world = level.party(seats.len(), goal).unwrap().world(seed);
    let bot = |(seat, &strength)| Bot::with_strength(&world, seat, strength);
    let mut bots: Vec<Bot> = seats.iter().enumerate().map(bot).collect();
    while world.outcome() == Outcome::Playing {
        assert!(world.steps() < 20_000, "{goal:?}, {seats:?}, seed {seed}");
        let choose = |bot| choose_within(MAX_MATCH_EFFORT, bot, &world);
        let turns: Vec<_> = bots.iter_mut().map(choose).collect();
        world.step(&turns);
    }
    world
}

/// How many of 50 matches on Garden `seat` wins.
fn wins(goal: Goal, seats: [Strength; 2], seat: usize) -> usize {
    let garden = level::mode("garden").unwrap();
    let seeds = (0..50).map(|game| 50 * seat as u64 + game);
    let ends = seeds.map(|seed| play_match(&garden, goal, &seats, seed));
    ends.filter(|end| end.winner() == Some(seat)).count()
}

#[test]
fn hard_beats_easy_nine_times_in_ten_from_either_seat() {
    for goal in GAMES {
        let wins = [wins(goal, [Hard, Easy], 0), wins(goal, [Easy, Hard], 1)];
        assert!(wins.iter().all(|&wins| wins >= 45), "{goal:?}: {wins:?}");
    }
}

#[test]
fn medium_lies_between_them() {
    for goal in [Goal::Apples(10), Goal::Duel] {
        let wins = [wins(goal, [Hard, Medium], 0), wins(goal, [Medium, Easy], 0)];
        assert!(wins.iter().all(|&wins| wins > 25), "{goal:?}: {wins:?}");
    }
}

#[test]
fn easy_eats_and_crashes_only_when_it_has_no_choice() {
    let mut meals = 0;
    for seed in 0..10 {
        let mut world = mode("garden", seed);
        let mut bot = Bot::with_strength(&world, 0, Easy);
        while world.outcome() == Outcome::Playing {
            let turn = bot.choose(&world);
            let is_fatal = |direction| world.would_crash(0, direction);
            assert!(!is_fatal(turn) || Direction::ALL.into_iter().all(is_fatal));
            world.step(&[turn]);
        }
        meals += world.snakes()[0].meals();
    }
    assert!((100..400).contains(&meals), "{meals}");
}

#[test]
fn nobody_races_into_a_head_for_an_apple() {
    let level = "rules.goal = 'last alive'\nmap = '''
        .........
        .>>1*2<<.
        .........'''";
    let world = world(level, 0);
    for strength in Strength::ALL {
        let turn = Bot::with_strength(&world, 0, strength).choose(&world);
        assert_ne!(turn, Direction::Right, "{}", strength.name());
    }
}

#[test]
fn a_match_ends_even_where_nobody_can_get_ahead() {
    let barren = ["apples = 0", "growth = 0", "growth = 0\nrules.wrap = true"];
    for (seed, rules) in (0..).zip(barren) {
        let level = Level::parse(&format!("size = '12x10'\nrules.{rules}")).unwrap();
        for seats in [&[Hard; 2][..], &[Hard, Medium, Easy], &[Hard; 4]] {
            let end = play_match(&level, Goal::LastAlive, seats, seed);
            assert!(matches!(end.outcome(), Outcome::Won | Outcome::Draw));
        }
    }
}

#[test]
fn a_match_under_any_twist_ends_and_is_the_same_each_time() {
    let level = Level::parse("size = '12x10'").unwrap();
    for (seed, twist) in (0..).zip(Twist::ALL) {
        let level = level.with_twists(Twists::default().with(twist)).unwrap();
        for goal in GAMES
            .into_iter()
            .filter(|&goal| level.party(3, goal).is_ok())
        {
            let play = || play_match(&level, goal, &Strength::ALL, seed);
            assert_eq!(play(), play(), "{twist:?}, {goal:?}");
        }
    }
}

#[test]
fn a_large_board_takes_no_more_work_for_a_step() {
    let level = Level::parse("size = '200x200'").unwrap();
    let end = play_match(&level, Goal::Apples(3), &[Hard; 4], 0);
    assert_eq!(end.snakes()[end.winner().unwrap()].meals(), 3);
}
