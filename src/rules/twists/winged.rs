//! `winged`: apples fly diagonally, and bounce off everything.

use super::{Hooks, Twist};
use crate::rules::{Cell, World, work};

pub const HOOKS: Hooks = Hooks {
    update,
    on_apple_spawn,
    ..Hooks::NONE
};

/// A snake needs two steps for a diagonal, so at this rate it catches up with an apple.
pub const STEPS_PER_FLIGHT: u64 = 3;

/// The factors by which a bounce multiplies the flight vector, with the smallest change first.
const BOUNCES: [Cell; 4] = [Cell::ONE, Cell::new(-1, 1), Cell::new(1, -1), Cell::NEG_ONE];

fn on_apple_spawn(world: &mut World, slot: usize) {
    let mut random = world.apple_random(Twist::Winged);
    for slot in world.food.with_partner(slot) {
        world.food.apple_states[slot].flight = random.pick(&BOUNCES);
    }
}

fn update(world: &mut World) {
    if world.steps.is_multiple_of(STEPS_PER_FLIGHT) {
        world.count_apple_scan();
        for slot in world.food.reachable_slots() {
            fly(world, slot);
        }
    }
}

fn fly(world: &mut World, slot: usize) {
    let cell = world.food.apples[slot];
    let flight = world.food.apple_states[slot].flight;
    // An apple next to a head holds still, so that it never dodges at the last moment.
    if flight == Cell::ZERO || world.is_near_head(cell, 1) {
        return;
    }
    world.extra_work += work::FLIGHT;
    let mut offsets = BOUNCES.into_iter().map(|bounce| flight * bounce);
    if let Some(offset) = offsets.find(|&offset| world.move_apple(slot, cell + offset))
        && offset != flight
    {
        world.food.apple_states[slot].flight = offset;
        world.announce(Twist::Winged, cell);
    }
}
