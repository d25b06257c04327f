//! `shield`: an apple has only one or two open sides, and the others are solid.

use super::{Hooks, Twist};
use crate::rules::World;
use crate::rules::collision::PlannedMove;

pub const HOOKS: Hooks = Hooks {
    // It would pull the shields into the snake's face.
    conflicts: &[Twist::Magnet],
    has_solid_apples: true,
    adjust_move,
    update,
    on_apple_spawn,
    ..Hooks::NONE
};

fn on_apple_spawn(world: &mut World, slot: usize) {
    let mut random = world.apple_random(Twist::Shield);
    for slot in world.food.with_partner(slot) {
        if world.may_be_solid(slot) {
            // The same side twice leaves only that one open.
            let open = [random.below(4), random.below(4)];
            world.food.apple_states[slot].shielded = [0, 1, 2, 3].map(|side| !open.contains(&side));
        }
    }
}

fn adjust_move(world: &World, plan: &mut PlannedMove) {
    let Some(state) = world.apple_state(plan.meets) else {
        return;
    };
    if state.shielded[plan.toward.opposite() as usize] {
        plan.target = None;
    } else if state.shielded.contains(&true) {
        plan.trigger(Twist::Shield);
    }
}

/// Removes the shields of apples whose open sides a crashed snake might block forever.
fn update(world: &mut World) {
    if world.has_new_crashed_body() {
        for slot in world.food.reachable_slots() {
            if !world.is_surrounded_by_floor(world.food.apples[slot]) {
                world.food.apple_states[slot].shielded = [false; 4];
            }
        }
    }
}
