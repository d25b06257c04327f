//! `keys`: an apple is solid until its key is eaten.

use super::{Hooks, Twist};
use crate::rules::World;
use crate::rules::collision::PlannedMove;
use crate::rules::grid::Tile;

pub const HOOKS: Hooks = Hooks {
    has_solid_apples: true,
    adjust_move,
    on_move,
    on_apple_spawn,
    ..Hooks::NONE
};

fn on_apple_spawn(world: &mut World, slot: usize) {
    let mut slots = world.food.with_partner(slot);
    if slots.clone().all(|slot| world.may_be_solid(slot))
        && let Some(key) = world.random_solid_cell(world.apple_random(Twist::Keys), 0)
    {
        world.put(key, Tile::Key);
        for slot in &mut slots {
            world.food.apple_states[slot].key = Some(key);
        }
    }
}

fn adjust_move(world: &World, plan: &mut PlannedMove) {
    if world
        .apple_state(plan.meets)
        .is_some_and(|state| state.key.is_some())
    {
        plan.target = None;
    }
}

fn on_move(world: &mut World, plan: &PlannedMove) {
    if plan.meets == Tile::Key {
        world.count_apple_scan();
        for slot in world.food.reachable_slots() {
            if world.food.apple_states[slot].key == Some(plan.enters) {
                world.announce(Twist::Keys, world.food.apples[slot]);
            }
        }
        world.detach_item(plan.enters);
    }
}
