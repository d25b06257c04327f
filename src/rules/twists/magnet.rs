use super::{Hooks, Twist};
use crate::rules::{Cell, Snake, World};

pub const HOOKS: Hooks = Hooks {
    tend: |world| (world.food.in_reach()).for_each(|slot| drift(world, slot)),
    ..Hooks::NONE
};

/// In moves of a snake.
const REACH: i32 = 4;

fn drift(world: &mut World, slot: usize) {
    let cell = world.food.apples[slot];
    let pull = puller(world, cell).map(|snake| snake.head() + snake.heading().offset() - cell);
    let was_pulled = std::mem::replace(&mut world.food.fruits[slot].is_pulled, pull.is_some());
    let Some(way) = pull.map(Cell::signum) else {
        return;
    };
    let mut ways = [way, way.with_y(0), way.with_x(0)].into_iter();
    if ways.any(|way| world.move_apple(slot, cell + way)) && !was_pulled {
        world.announce(Twist::Magnet, cell);
    }
}

/// The nearest snake within reach. Two that are as near cancel out.
fn puller(world: &World, cell: Cell) -> Option<&Snake> {
    let distance = |snake: &&Snake| (snake.head() - cell).abs().element_sum();
    let living = || world.snakes.iter().filter(|snake| snake.alive);
    let least = living().map(|snake| distance(&snake)).min()?;
    let mut nearest = living().filter(|snake| distance(snake) == least);
    (nearest.next()).filter(|_| least <= REACH && nearest.next().is_none())
}
