//! Random games on small, crowded boards, compared with the naive model at every step.

use std::collections::HashSet;

use grass_snake::rules::{
    Board, BodyCell, Cell, Direction, Event, Layout, Outcome, PortalPair, Rules, World,
};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::cells;
use crate::model::Model;

const GAMES: u64 = 5000;
const MAX_STEPS: u64 = 80;

pub fn random_rules(random: &mut Random) -> Rules {
    Rules {
        wrap: random.random(),
        apples: random.random_range(0..4),
        growth: random.random_range(0..4),
        points: random.random_range(0..4),
        extra_apple_points: random.random_range(0..3) * 4,
        speedup_ms: random.random_range(0..30),
        min_step_ms: 60,
        bonus_every: random.random_range(0..4),
        bonus_steps: random.random_range(1..8),
        ..Rules::default()
    }
}

pub fn random_layout(random: &mut Random, wraps: bool) -> Layout {
    let size = Cell::new(random.random_range(1..8), random.random_range(1..8));
    let board = Board::new(size, wraps, &[]);
    let mut free: Vec<_> = board.cells().collect();
    free.shuffle(random);
    let count = random.random_range(1..=6);
    let snakes = (0..count)
        .filter_map(|_| random_snake(random, &board, &mut free))
        .collect();
    let walls = free.split_off(free.len() - random.random_range(0..=free.len() / 3));
    let portals = (0..random.random_range(0..4)).filter_map(|pair| {
        Some(PortalPair {
            pair,
            entrance: free.pop()?,
            exit: free.pop()?,
            is_two_way: random.random(),
        })
    });
    let portals = portals.collect();
    free.truncate(random.random_range(0..3));
    Layout {
        size,
        walls,
        apples: free,
        portals,
        burrow: None,
        snakes,
    }
}

fn random_snake(random: &mut Random, board: &Board, free: &mut Vec<Cell>) -> Option<Vec<BodyCell>> {
    let mut body = vec![BodyCell {
        cell: free.pop()?,
        entered: Direction::Right,
    }];
    for _ in 0..random.random_range(0..7) {
        let entered = *Direction::ALL.choose(random)?;
        let next = board.neighbour(body[0].cell, entered);
        if let Some(index) = free.iter().position(|&cell| Some(cell) == next) {
            body.insert(
                0,
                BodyCell {
                    cell: free.swap_remove(index),
                    entered,
                },
            );
        }
    }
    Some(body)
}

/// Mostly turns that look safe, or few games would get past their first steps.
fn random_turns(random: &mut Random, world: &World) -> Vec<Direction> {
    let turn = |snake| {
        let mut directions = Direction::ALL;
        directions.shuffle(random);
        let safe = directions
            .into_iter()
            .find(|&direction| !world.would_crash(snake, direction));
        safe.filter(|_| random.random_ratio(29, 30))
            .unwrap_or(directions[0])
    };
    (0..world.snakes().len()).map(turn).collect()
}

fn assert_same(world: &World, model: &Model) {
    for (index, (snake, naive)) in world.snakes().iter().zip(&model.snakes).enumerate() {
        assert_eq!(
            cells(world, index),
            naive.body.iter().map(Cell::to_array).collect::<Vec<_>>()
        );
        assert_eq!(
            (snake.alive(), snake.score()),
            (!naive.crashed, naive.score)
        );
        assert_eq!(snake.heading().offset(), naive.heading);
    }
    for cell in world
        .board()
        .cells()
        .chain([Cell::NEG_ONE, world.board().size()])
    {
        let mut snakes = model.snakes.iter().enumerate();
        let occupant = snakes.find_map(|(snake, naive)| {
            Some((snake, naive.body.iter().position(|&at| at == cell)?))
        });
        assert_eq!(world.occupant(cell), occupant);
        assert_eq!(world.has_apple(cell), model.apples.contains(&cell));
        assert_eq!(world.apples().contains(&cell), model.apples.contains(&cell));
    }
    assert_eq!(world.apples().len(), model.apples.len());
    assert_eq!(
        world.bonus().map(|bonus| (bonus.cell, bonus.steps_left)),
        model.bonus
    );
    assert_eq!(
        (world.outcome(), world.time_ms()),
        (model.outcome(), model.time_ms)
    );
}

/// Checks each event against the worlds before and after it, and hands the new food to the model.
fn follow_events(events: &[Event], before: &World, after: &World, model: &mut Model) {
    let mut apples = Vec::new();
    let mut new_bonus = None;
    let mut acted = Vec::new();
    for &event in events {
        match event {
            Event::Moved { snake, vacated } => {
                let old = &before.snakes()[snake];
                let new = &after.snakes()[snake];
                assert_eq!(
                    vacated,
                    old.body().next_back().filter(|_| old.len() == new.len())
                );
                assert!(!before.would_crash(snake, new.heading()));
                acted.push(snake);
            }
            Event::Crashed { snake, toward } => {
                assert!(!after.snakes()[snake].alive());
                assert!(after.snakes().len() > 1 || before.would_crash(snake, toward));
                acted.push(snake);
            }
            Event::Ate {
                snake,
                cell,
                points,
                bonus,
            } => {
                let old = &before.snakes()[snake];
                let new = &after.snakes()[snake];
                assert_eq!(
                    (cell, u64::from(points)),
                    (new.head(), new.score() - old.score())
                );
                assert_eq!(bonus, !before.has_apple(cell));
            }
            Event::AppleAppeared(cell) => apples.push(cell),
            Event::BonusAppeared(cell) => new_bonus = Some(cell),
            Event::BonusExpired(cell) => assert_eq!(before.bonus().unwrap().cell, cell),
            Event::Won { .. } => assert_eq!(after.outcome(), Outcome::Won),
            Event::Warped { snake, from, to } => {
                assert!(after.board().portal(from).is_some());
                assert_eq!(to, after.snakes()[snake].head());
            }
            _ => panic!("{event:?} without a twist"),
        }
    }
    let living = (0..before.snakes().len()).filter(|&snake| before.snakes()[snake].alive());
    assert_eq!(acted, living.collect::<Vec<_>>());
    model.supply(&apples, new_bonus);
}

#[test]
fn the_rules_agree_with_a_naive_model() {
    let mut outcomes = HashSet::new();
    for seed in 0..GAMES {
        println!("game {seed}");
        let random = &mut Random::seed_from_u64(seed);
        let rules = random_rules(random);
        let layout = random_layout(random, rules.wrap);
        let mut world = World::new(&layout, rules, seed);
        let mut model = Model::new(&layout, rules);
        let mut added = world.apples().to_vec();
        added.retain(|apple| !layout.apples.contains(apple));
        model.supply(&added, None);
        assert_same(&world, &model);
        while world.outcome() == Outcome::Playing && world.steps() < MAX_STEPS {
            let before = world.clone();
            let turns = random_turns(random, &world);
            let events = world.step(&turns).to_vec();
            model.step(&turns);
            follow_events(&events, &before, &world, &mut model);
            assert_same(&world, &model);
        }
        outcomes.insert(world.outcome() as u8);
    }
    assert_eq!(outcomes.len(), 3, "the games should reach every outcome");
}

#[test]
fn no_seat_has_an_advantage() {
    for seed in 0..GAMES {
        let random = &mut Random::seed_from_u64(seed);
        let rules = Rules {
            extra_apple_percent: 20,
            ..random_rules(random)
        };
        let mut layout = random_layout(random, rules.wrap);
        let mut world = World::new(&layout, rules, seed);
        layout.snakes.reverse();
        let mut reversed = World::new(&layout, rules, seed);
        while world.outcome() == Outcome::Playing && world.steps() < MAX_STEPS {
            let mut turns = random_turns(random, &world);
            world.step(&turns);
            turns.reverse();
            reversed.step(&turns);
            assert!(
                world.snakes().iter().eq(reversed.snakes().iter().rev()),
                "game {seed}"
            );
        }
    }
}
