//! `portals`: apples come in pairs, and a head that eats one comes out at the other.

use super::{Hooks, Twist};
use crate::rules::World;
use crate::rules::collision::PlannedMove;

pub const HOOKS: Hooks = Hooks {
    adjust_move,
    on_apple_spawn,
    ..Hooks::NONE
};

fn adjust_move(world: &World, plan: &mut PlannedMove) {
    if let Some(partner) = world
        .apple_state(plan.meets)
        .and_then(|state| state.partner)
    {
        plan.target = Some(partner);
        plan.trigger(Twist::Portals);
    }
}

fn on_apple_spawn(world: &mut World, slot: usize) {
    let Some(cell) = world.random_apple_cell(world.apple_random(Twist::Portals)) else {
        return;
    };
    let partner = world.put_apple(cell);
    world.food.pair(slot, partner);
}
