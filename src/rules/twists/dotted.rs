use super::{Hooks, Twist};
use crate::rules::collision::PlannedMove;
use crate::rules::{Cell, Direction, World};

pub const HOOKS: Hooks = Hooks {
    start,
    aim,
    moved,
    ..Hooks::NONE
};

fn start(world: &mut World) {
    for snake in 0..world.snakes.len() {
        world.lift(snake);
        world.snakes[snake].dot();
        world.lay(snake);
    }
}

fn aim(world: &World, plan: &mut PlannedMove) {
    // Another snake's head is no obstacle if it is about to leave a gap behind.
    if let Some((other, 0)) = world.occupant(plan.enters)
        && other != plan.snake
        && world.snakes[other].alive
        && world.snakes[other].is_laid_as_gap(0)
    {
        plan.follow_head(other);
    }
    if has_gap(world, plan.enters) {
        plan.show(Twist::Dotted);
    }
}

/// The grid knows nothing of gaps, but the link in front of one is next to it.
fn has_gap(world: &World, cell: Cell) -> bool {
    (Direction::ALL.into_iter())
        .filter_map(|way| world.occupant(world.board.neighbour(cell, way)?))
        .any(|(snake, index)| {
            let snake = &world.snakes[snake];
            index + 2 < snake.len() && snake.body_cell(index + 1).cell == cell
        })
}

fn moved(world: &mut World, plan: &PlannedMove) {
    if world.is_gap(plan.snake, 1) {
        let (cell, tile) = world.footprint(plan.snake, 1);
        world.grid.lift(cell, tile);
    }
}
