//! `magnet`: apples near a head drift toward the cell in front of it.

use super::{Hooks, Twist};
use crate::rules::{Cell, Snake, World};

pub const HOOKS: Hooks = Hooks {
    update,
    ..Hooks::NONE
};

/// The Manhattan distance within which a head attracts an apple.
const REACH: i32 = 4;

fn update(world: &mut World) {
    for slot in world.food.reachable_slots() {
        drift(world, slot);
    }
}

fn drift(world: &mut World, slot: usize) {
    let cell = world.food.apples[slot];
    let pull = puller(world, cell).map(|snake| snake.head() + snake.heading().offset() - cell);
    let was_pulled =
        std::mem::replace(&mut world.food.apple_states[slot].is_pulled, pull.is_some());
    let Some(offset) = pull.map(Cell::signum) else {
        return;
    };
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
