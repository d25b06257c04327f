use super::{Hooks, Twist};
use crate::rules::World;
use crate::rules::collision::PlannedMove;

pub const HOOKS: Hooks = Hooks {
    start,
    moved,
    tend,
    ..Hooks::NONE
};

// Radii, in tenths of a cell.
const DIMMEST: u32 = 30;
const AT_START: u32 = 50;
const BRIGHTEST: u32 = 80;
const FOR_A_MEAL: u32 = 12;

/// The light wanes by a tenth, or the night would be over after a few meals.
const STEPS_TO_WANE: u64 = 2;

fn start(world: &mut World) {
    for snake in &mut world.snakes {
        snake.light = Some(AT_START);
    }
}

fn moved(world: &mut World, plan: &PlannedMove) {
    if plan.eats() {
        for snake in world.team(plan.snake) {
            let light = &mut world.snakes[snake].light;
            *light = light.map(|radius| (radius + FOR_A_MEAL).min(BRIGHTEST));
        }
        world.announce(Twist::Night, plan.enters);
    }
}

fn tend(world: &mut World) {
    if world.steps.is_multiple_of(STEPS_TO_WANE) {
        for snake in &mut world.snakes {
            snake.light = snake.light.map(|radius| (radius - 1).max(DIMMEST));
        }
    }
}
