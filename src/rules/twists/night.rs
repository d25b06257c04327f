//! `night`: only a circle around each head is lit. It shrinks with time and grows with each meal.

use super::{Hooks, Twist};
use crate::rules::World;
use crate::rules::collision::PlannedMove;

pub const HOOKS: Hooks = Hooks {
    on_start,
    on_move,
    update,
    ..Hooks::NONE
};

// Radii, in tenths of a cell.
const MIN_RADIUS: u32 = 30;
const START_RADIUS: u32 = 50;
const MAX_RADIUS: u32 = 80;
const RADIUS_PER_MEAL: u32 = 12;

/// The steps in which the radius shrinks by a tenth of a cell. If it never shrank, a few meals
/// would end the darkness.
const STEPS_PER_SHRINK: u64 = 2;

fn on_start(world: &mut World) {
    for snake in &mut world.snakes {
        snake.light = Some(START_RADIUS);
    }
}

fn on_move(world: &mut World, plan: &PlannedMove) {
    if plan.eats() {
        for snake in world.seat_snakes(plan.snake) {
            let light = &mut world.snakes[snake].light;
            *light = light.map(|radius| (radius + RADIUS_PER_MEAL).min(MAX_RADIUS));
        }
        world.announce(Twist::Night, plan.enters);
    }
}

fn update(world: &mut World) {
    if world.steps.is_multiple_of(STEPS_PER_SHRINK) {
        for snake in &mut world.snakes {
            snake.light = snake.light.map(|radius| (radius - 1).max(MIN_RADIUS));
        }
    }
}
