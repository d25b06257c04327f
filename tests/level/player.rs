//! A stand-in for a human player. It heads for the food with many needless turns, and avoids traps.

use grass_snake::level::{Level, MAX_SEED, Moves, Replay};
use grass_snake::rules::{Board, Cell, Direction, World};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// `level` with a game that ends on its `meals`th apple; `None` if the snake does not get there.
pub fn play(level: &Level, meals: u32, attempt: u64) -> Option<Level> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(attempt);
    let seed = level.seed().unwrap_or(random.next_u64() & MAX_SEED);
    let mut world = level.world(seed);
    let mut moves = Moves::default();
    while world.snakes()[0].meals() < meals && moves.len() < 10_000 {
        let turn = (Direction::ALL.into_iter())
            .filter(|&direction| {
                world.snakes()[0].steer(direction) == direction && !world.would_crash(0, direction)
            })
            .min_by_key(|&direction| cost(&world, direction) + random.next_u32() % 14)?;
        world.step(&[turn]);
        moves.push(turn);
    }
    let mut played = level.clone();
    played.replay = Some(Replay {
        seed,
        moves: vec![moves],
        ..Replay::default()
    });
    (world.snakes()[0].meals() == meals).then_some(played)
}

fn cost(world: &World, direction: Direction) -> u32 {
    let board = world.board();
    let snake = &world.snakes()[0];
    let next = board.neighbour(snake.head(), direction).unwrap();
    let body = snake
        .body()
        .take(snake.len() - 1)
        .map(|body_cell| body_cell.cell);
    let blocked: Vec<Cell> = (board.cells().filter(|&cell| board.is_wall(cell)))
        .chain(body)
        .collect();
    let room = Board::new(board.size(), board.wraps(), &blocked).reachable_from([next]);
    let is_trap = !room.contains(&snake.body_cell(snake.len() - 1).cell);
    let distance = |&apple: &Cell| (apple - next).abs().element_sum() as u32;
    let distance = world.apples().iter().map(distance).min().unwrap();
    10_000 * u32::from(is_trap) + 10 * distance + 8 * u32::from(direction != snake.heading())
}
