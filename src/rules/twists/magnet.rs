//! `magnet`: apples near a head drift toward the cell in front of it.

use super::{Hooks, Twist};
use crate::rules::{Cell, Snake, World, work};

pub const HOOKS: Hooks = Hooks {
    update,
    ..Hooks::NONE
};

/// The Manhattan distance within which a head attracts an apple.
const REACH: i32 = 4;

fn update(world: &mut World) {
    world.extra_work += work::ATTRACTION * world.snakes.len() as u64;
    let living = world.snakes.iter().filter(|snake| snake.alive);
    let mut slots = Vec::new();
    for head in living.map(Snake::head) {
        for y in -REACH..=REACH {
            let width = REACH - y.abs();
            let row = (-width..=width).map(|x| head + Cell::new(x, y));
            slots.extend(row.filter_map(|cell| world.tile(cell).slot()));
        }
    }
    slots.retain(|slot| world.food.reachable_slots().contains(slot));
    // An apple can take the cell that another wants, so the order is part of the rules.
    slots.sort_unstable();
    slots.dedup();
    for slot in slots {
        drift(world, slot);
    }
}

fn drift(world: &mut World, slot: usize) {
    world.extra_work += work::FLIGHT;
    let cell = world.food.apples[slot];
    let Some(snake) = puller(world, cell) else {
        return;
    };
    let offset = (snake.head() + snake.heading().offset() - cell).signum();
    let state = &mut world.food.apple_states[slot];
    let was_pulled = state.pulled_until == world.steps;
    state.pulled_until = world.steps + 1;
    let mut offsets = [offset, offset.with_y(0), offset.with_x(0)].into_iter();
    if offsets.any(|offset| world.move_apple(slot, cell + offset)) && !was_pulled {
        world.announce(Twist::Magnet, cell);
    }
}

/// The nearest snake within reach. Two at the same distance cancel out.
fn puller(world: &World, cell: Cell) -> Option<&Snake> {
    let distance = |snake: &&Snake| (snake.head() - cell).abs().element_sum();
    let living = || world.snakes.iter().filter(|snake| snake.alive);
    let least = living().map(|snake| distance(&snake)).min()?;
    let mut nearest = living().filter(|snake| distance(snake) == least);
    nearest
        .next()
        .filter(|_| least <= REACH && nearest.next().is_none())
}
