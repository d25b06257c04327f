use super::{Hooks, Twist};
use crate::rules::{Cell, World};

pub const HOOKS: Hooks = Hooks {
    tend,
    on_apple_spawn,
    ..Hooks::NONE
};

/// A diagonal is two moves for a snake, so one that chases an apple gains on it.
const STEPS_A_FLAP: u64 = 3;

/// What a bounce may do to a flight, the gentlest first.
const BOUNCES: [Cell; 4] = [Cell::ONE, Cell::new(-1, 1), Cell::new(1, -1), Cell::NEG_ONE];

fn on_apple_spawn(world: &mut World, slot: usize) {
    let mut dice = world.apple_dice(Twist::Winged);
    for slot in world.food.with_partner(slot) {
        world.food.fruits[slot].flight = dice.pick(&BOUNCES);
    }
}

fn tend(world: &mut World) {
    if world.steps.is_multiple_of(STEPS_A_FLAP) {
        (world.food.in_reach()).for_each(|slot| fly(world, slot));
    }
}

fn fly(world: &mut World, slot: usize) {
    let (cell, flight) = (world.food.apples[slot], world.food.fruits[slot].flight);
    // It never dodges at the last moment.
    if flight == Cell::ZERO || world.is_near_head(cell, 1) {
        return;
    }
    let mut ways = BOUNCES.into_iter().map(|bounce| flight * bounce);
    if let Some(way) = ways.find(|&way| world.move_apple(slot, cell + way))
        && way != flight
    {
        world.food.fruits[slot].flight = way;
        world.announce(Twist::Winged, cell);
    }
}
