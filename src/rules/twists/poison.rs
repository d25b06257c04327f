//! `poison`: a poisoned apple lies near each real one. A snake that eats it steers itself for a
//! few steps.

use super::{Hooks, Twist};
use crate::rules::collision::PlannedMove;
use crate::rules::grid::Tile;
use crate::rules::{Direction, World};

pub const HOOKS: Hooks = Hooks {
    steer,
    on_move,
    update,
    on_apple_spawn,
    ..Hooks::NONE
};

const DIZZY_STEPS: u32 = 5;
/// The greatest distance from the real apple, which is near enough to be in the way.
const SPAWN_RADIUS: i32 = 2;

fn on_apple_spawn(world: &mut World, slot: usize) {
    let random = world.apple_random(Twist::Poison);
    let apple = world.food.apples[slot];
    let is_fair = |cell| !world.is_near_head(cell, 1);
    if let Some(cell) = world.random_cell_near(random, apple, SPAWN_RADIUS, is_fair) {
        world.put(cell, Tile::Poison);
        for slot in world.food.with_partner(slot) {
            world.food.apple_states[slot].poison = Some(cell);
        }
    }
}

fn on_move(world: &mut World, plan: &PlannedMove) {
    if plan.meets == Tile::Poison {
        for snake in world.seat_snakes(plan.snake) {
            // Add one, because `update` counts down later in this same step.
            world.snakes[snake].dizzy = DIZZY_STEPS + 1;
        }
        world.detach_item(plan.enters);
        world.announce(Twist::Poison, plan.enters);
    }
}

fn update(world: &mut World) {
    for snake in &mut world.snakes {
        snake.dizzy = snake.dizzy.saturating_sub(1);
    }
}

fn steer(world: &World, snake: usize, wanted: Direction) -> Direction {
    if world.snakes[snake].dizzy == 0 {
        return wanted;
    }
    let ahead = world.snakes[snake].heading();
    let mut directions = [ahead.left(), ahead, ahead.right()];
    directions.rotate_left(world.twist_random(Twist::Poison, !world.steps).below(3));
    let best = directions
        .into_iter()
        .max_by_key(|&direction| safety(world, snake, direction));
    best.unwrap_or(wanted)
}

/// Ranks a direction: `None` for a crash, `Some(false)` for a dead end, and else `Some(true)`.
fn safety(world: &World, snake: usize, direction: Direction) -> Option<bool> {
    let cell = world.landing(snake, direction)?;
    let onward = [direction.left(), direction, direction.right()].into_iter();
    let mut onward = onward.filter_map(|direction| world.board.neighbour(cell, direction));
    Some(onward.any(|next| matches!(world.tile(next), Tile::Free | Tile::Burrow)))
}
