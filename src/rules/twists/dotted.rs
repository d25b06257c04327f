//! `dotted`: every second segment is a gap, through which heads can pass.

use super::{Hooks, Twist};
use crate::rules::collision::PlannedMove;
use crate::rules::{Cell, Direction, World};

pub const HOOKS: Hooks = Hooks {
    on_start,
    adjust_move,
    on_move,
    ..Hooks::NONE
};

fn on_start(world: &mut World) {
    for snake in 0..world.snakes.len() {
        world.remove_snake(snake);
        world.snakes[snake].make_dotted();
        world.put_snake(snake);
    }
}

fn adjust_move(world: &World, plan: &mut PlannedMove) {
    // Another snake's head is no obstacle if it is about to leave a gap behind.
    if let Some((other, 0)) = world.occupant(plan.enters)
        && other != plan.snake
        && world.snakes[other].alive
        && world.snakes[other].has_gap_parity(0)
    {
        plan.follow_head(other);
    }
    if has_gap(world, plan.enters) {
        plan.trigger(Twist::Dotted);
    }
}

/// Whether a gap lies on `cell`. The grid stores no gaps, so this looks for the adjacent segment
/// that comes before one.
fn has_gap(world: &World, cell: Cell) -> bool {
    Direction::ALL
        .into_iter()
        .filter_map(|direction| world.occupant(world.board.neighbour(cell, direction)?))
        .any(|(snake, index)| {
            let snake = &world.snakes[snake];
            index + 2 < snake.len() && snake.body_cell(index + 1).cell == cell
        })
}

fn on_move(world: &mut World, plan: &PlannedMove) {
    if world.is_gap(plan.snake, 1) {
        let (cell, tile) = world.segment_tile(plan.snake, 1);
        world.grid.remove(cell, tile);
    }
}
