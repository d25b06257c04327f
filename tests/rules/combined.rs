//! Every pair of twists and random larger sets, under random and greedy moves.

use std::collections::{HashMap, HashSet, VecDeque};

use grass_snake::level::{self, Level, Moves, Replay};
use grass_snake::rules::{
    Cell, Direction, Event, Goal, Item, Outcome, Rules, Twist, Twists, World,
};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::against_model::{random_layout, random_rules};

const MAP: &str = "map = '''
    ...........
    .>>1....#..
    ..A.....#..
    ...........
    ...........
    ...........
    ..#.....A..
    ..#......*.
    ...........'''";

fn random_twists(random: &mut Random) -> Twists {
    let count = random.random_range(1..12);
    let mut all = Twist::ALL;
    all.shuffle(random);
    let mut twists: Twists = all.into_iter().take(count).collect();
    while let Some((one, other)) = twists.conflict() {
        twists = twists.without(if random.random() { one } else { other });
    }
    twists
}

/// Each twist alone, each pair, and some larger sets.
fn sets() -> Vec<Twists> {
    let random = &mut Random::seed_from_u64(0);
    let pairs = (0..Twist::ALL.len())
        .flat_map(|one| (0..=one).map(move |other| [Twist::ALL[one], Twist::ALL[other]]));
    pairs
        .map(Twists::from_iter)
        .chain((0..60).map(|_| random_twists(random)))
        .filter(|twists| twists.conflict().is_none())
        .collect()
}

/// Whether a head could enter `cell` in that direction if there were no living snake.
fn is_open(world: &World, cell: Cell, direction: Direction) -> bool {
    let is_open = |cell: Cell, direction: Direction| match world.item(cell) {
        Some(Item::Apple {
            locked, shielded, ..
        }) => !locked && !shielded[direction.opposite() as usize],
        item => item != Some(Item::Stone) && !world.board().is_wall(cell),
    };
    let is_mirrored = world.seats() < world.snakes().len();
    is_open(cell, direction)
        && (!is_mirrored || is_open(world.board().size() - 1 - cell, direction.opposite()))
}

/// A distance map from `start`. Bodies are obstacles unless `through_bodies` is set.
fn distances(world: &World, start: Cell, through_bodies: bool) -> HashMap<Cell, u32> {
    let mut found = HashMap::from([(start, 0)]);
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        for direction in Direction::ALL {
            if let Some(next) = world.board().neighbour(cell, direction)
                && is_open(world, next, direction)
                && (through_bodies || world.occupant(next).is_none())
                && !found.contains_key(&next)
            {
                found.insert(next, found[&cell] + 1);
                // Going over a crate would push it in the wrong direction.
                if through_bodies || world.item(next) != Some(Item::Crate) {
                    queue.push_back(next);
                }
            }
        }
    }
    found
}

/// A move toward the nearest goal if `is_greedy`, and a random one otherwise. It avoids crashes.
fn turn(random: &mut Random, world: &World, seat: usize, is_greedy: bool) -> Direction {
    let mut directions = Direction::ALL;
    directions.shuffle(random);
    let cost = |&direction: &Direction| {
        let Some(cell) = world.destination(seat, direction) else {
            return u32::MAX;
        };
        let is_goal = |cell| world.goals().any(|goal| goal == cell);
        if !is_greedy || is_goal(cell) {
            return 0;
        }
        let found = distances(world, cell, false);
        let nearest = world.goals().filter_map(|goal| found.get(&goal)).min();
        nearest.unwrap_or(&999) + 99 * u32::from(world.item(cell) == Some(Item::Crate))
    };
    directions.into_iter().min_by_key(cost).unwrap()
}

fn items(world: &World) -> HashSet<Cell> {
    let cells = world.board().cells();
    cells.filter(|&cell| world.item(cell).is_some()).collect()
}

/// Checks that the grid agrees with the lists, and that the events report every change of an item.
fn assert_consistent(before: &World, after: &World) {
    let mut held = HashSet::new();
    for (snake, body) in after.snakes().iter().enumerate() {
        for (index, segment) in body.body().enumerate() {
            if !after.is_gap(snake, index) {
                assert!(
                    held.insert(segment.cell) || after.rules().twists.contains(Twist::Peaceful)
                );
                assert!(after.item(segment.cell).is_none());
            }
        }
    }
    for cell in after.board().cells() {
        let occupied = after
            .occupant(cell)
            .map(|(snake, at)| after.snakes()[snake].body_cell(at).cell);
        assert_eq!(occupied, held.get(&cell).copied());
        assert_eq!(after.has_apple(cell), after.apples().contains(&cell));
        let is_listed = after.crates().iter().any(|it| it.cell == cell);
        assert_eq!(after.item(cell) == Some(Item::Crate), is_listed);
        if let Some(partner) = after.partner(cell) {
            assert_eq!(after.partner(partner), Some(cell));
        }
    }
    let mut reported = items(before);
    for &event in after.events() {
        match event {
            Event::AppleAppeared(cell) | Event::ItemAppeared(cell) => {
                assert!(reported.insert(cell))
            }
            Event::ItemVanished(cell)
            | Event::Ate {
                cell, bonus: false, ..
            } => assert!(reported.remove(&cell)),
            Event::ItemMoved { from, to } => {
                assert!(reported.remove(&from) && reported.insert(to));
                assert_eq!((to - from).abs().max_element(), 1);
            }
            _ => {}
        }
    }
    assert_eq!(reported, items(after));
}

/// Nothing but a body is ever between the snake and a meal, and no floor is sealed off.
fn assert_all_in_reach(world: &World) {
    let found = distances(world, world.snakes()[0].head(), true);
    let is_solid = |cell| {
        Direction::ALL
            .iter()
            .any(|&direction| !is_open(world, cell, direction))
    };
    let mut floor = world
        .board()
        .cells()
        .filter(|&cell| world.board().portal(cell).is_none());
    assert!(floor.all(|cell| found.contains_key(&cell) || is_solid(cell)));
    // With a mirror, one apple may have to wait for another's key.
    let mut goals = world.goals().map(|goal| found.contains_key(&goal));
    assert!(if world.snakes().len() > 1 {
        goals.any(|it| it)
    } else {
        goals.all(|it| it)
    });
    assert!(world.goals().next().is_some());
}

/// Plays a game, checks every step and the replay, and returns the final world.
fn play_out(level: &Level, seed: u64, steps: u64, is_greedy: bool) -> World {
    println!("seed {seed} of\n{}", level.to_toml());
    let random = &mut Random::seed_from_u64(seed);
    let mut world = level.world(seed);
    let mut moves = Moves::default();
    while world.outcome() == Outcome::Playing && world.steps() < steps {
        assert_all_in_reach(&world);
        let before = world.clone();
        let direction = turn(random, &world, 0, is_greedy);
        world.step(&[direction]);
        moves.push(direction);
        assert_consistent(&before, &world);
        assert_eq!(before.would_crash(0, direction), !world.snakes()[0].alive());
        if let [one, other] = world.snakes() {
            let image = other
                .body()
                .map(|segment| world.board().size() - 1 - segment.cell);
            assert!(
                one.body().map(|segment| segment.cell).eq(image) && one.alive() == other.alive()
            );
        }
    }
    let mut played = level.clone();
    played.replay = Some(Replay {
        seed,
        moves: vec![moves],
        avoid_dead_ends: world.avoids_dead_ends(),
        ..Replay::default()
    });
    assert!(Level::parse_and_play(&played.to_toml()).unwrap() == (played, world.clone()));
    world
}

#[test]
fn every_set_can_be_played_and_replayed() {
    let garden = level::mode("garden").unwrap();
    let mut busy = Level::parse(MAP).unwrap();
    busy.rules.apples = 3;
    busy.rules.bonus_every = 2;
    for (seed, twists) in (0..).zip(sets()) {
        let end = play_out(&garden.with_twists(twists).unwrap(), seed, 120, true);
        assert!(end.snakes()[0].meals() > 0);
        for is_greedy in [false, true] {
            play_out(&busy.with_twists(twists).unwrap(), seed, 80, is_greedy);
        }
    }
}

#[test]
fn a_peaceful_board_can_be_filled_whatever_else_is_on() {
    let level = Level::empty(Cell::new(9, 7), Rules::default());
    for (seed, twists) in (0..).zip(sets()) {
        if twists.contains(Twist::Peaceful) {
            let end = play_out(&level.with_twists(twists).unwrap(), seed, 5000, true);
            assert_eq!(end.winner(), Some(0));
        }
    }
}

#[test]
fn permuting_the_seats_permutes_the_result() {
    let goals = [Goal::Fill, Goal::LastAlive, Goal::Apples(2), Goal::Duel];
    let mut outcomes = HashSet::new();
    for seed in 0..3000 {
        println!("game {seed}");
        let random = &mut Random::seed_from_u64(seed);
        let twists = random_twists(random);
        let goal = *goals.choose(random).unwrap();
        let rules = Rules {
            twists,
            goal,
            ..random_rules(random)
        };
        let mut layout = random_layout(random, rules.wrap);
        // Crowded in one corner, with room for the twists in the rest.
        layout.size += random.random_range(0..2) * 5;
        let mut order: Vec<_> = (0..layout.snakes.len()).collect();
        order.shuffle(random);
        let mut world = World::new(&layout, rules, seed);
        layout.snakes = order
            .iter()
            .map(|&seat| layout.snakes[seat].clone())
            .collect();
        let mut permuted = World::new(&layout, rules, seed);
        while world.outcome() == Outcome::Playing && world.steps() < 40 {
            let before = world.clone();
            let turns: Vec<_> = (0..order.len())
                .map(|seat| turn(random, &world, seat, false))
                .collect();
            world.step(&turns);
            permuted.step(&order.iter().map(|&seat| turns[seat]).collect::<Vec<_>>());
            assert_consistent(&before, &world);
            assert!(
                order
                    .iter()
                    .zip(permuted.snakes())
                    .all(|(&seat, it)| world.snakes()[seat] == *it)
            );
            assert_eq!(items(&world), items(&permuted));
        }
        assert_eq!(world.outcome(), permuted.outcome());
        assert_eq!(world.winner(), permuted.winner().map(|seat| order[seat]));
        outcomes.insert(world.outcome() as u8);
    }
    assert_eq!(outcomes.len(), 4, "the games should reach every outcome");
}
