//! Tests of the bot, through its public interface and through `grass-snake bot`.

mod boards;
mod burrow;
mod cli;
mod filling;
mod giving_up;
mod handover;
mod matches;
mod routes;
mod survival;
mod textbook;
mod twists;
mod walls;

use grass_snake::bot::Bot;
use grass_snake::level::{self, Level};
use grass_snake::rules::{BodyCell, Cell, Direction, Layout, Outcome, Rules, World};

/// The most effort that one choice may take, which is about 3 ms.
const MAX_EFFORT: u64 = 3200;

fn mode(name: &str, seed: u64) -> World {
    level::mode(name).unwrap().world(seed)
}

fn world(level: &str, seed: u64) -> World {
    Level::parse(level).unwrap().world(seed)
}

/// An empty board with a snake of length 1.
fn lone_head(size: Cell, cell: Cell) -> Layout {
    let entered = Direction::Right;
    Layout {
        size,
        snakes: vec![vec![BodyCell { cell, entered }]],
        ..Layout::default()
    }
}

/// The start of the public benchmark, on a cell that depends on the seed.
fn benchmark(size: Cell, seed: u64) -> World {
    let start = Cell::new(seed as i32, seed as i32 / size.x) % size;
    World::new(&lone_head(size, start), Rules::default(), seed)
}

fn choose_within(max_effort: u64, bot: &mut Bot, world: &World) -> Direction {
    let before = bot.effort();
    let turn = bot.choose(world);
    assert!(bot.effort() - before <= max_effort);
    turn
}

/// Lets a new bot play until the end, or until it is stuck or has made `steps` moves.
fn play_for(mut world: World, steps: u64) -> World {
    let mut bot = Bot::new(&world, 0);
    for _ in 0..steps {
        if world.outcome() != Outcome::Playing || bot.is_stuck() {
            break;
        }
        let turn = choose_within(MAX_EFFORT, &mut bot, &world);
        world.step(&[turn]);
    }
    world
}

fn play(world: World) -> World {
    play_for(world, u64::MAX)
}

fn length(world: &World) -> usize {
    world.snakes()[0].len()
}
