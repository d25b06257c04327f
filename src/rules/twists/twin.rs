//! `twin`: head and tail swap after each meal.

use super::{Hooks, Twist};
use crate::rules::collision::PlannedMove;
use crate::rules::grid::Tile;
use crate::rules::{Event, World, work};

pub const HOOKS: Hooks = Hooks {
    meal_leaves_dead_end: true,
    on_move,
    ..Hooks::NONE
};

fn on_move(world: &mut World, plan: &PlannedMove) {
    let seat_snakes = world.seat_snakes(plan.snake);
    let has_eaten = |other: &PlannedMove| seat_snakes.contains(&other.snake) && other.eats();
    if plan.snake == seat_snakes.start
        && world.plans.iter().any(has_eaten)
        && seat_snakes.clone().all(|snake| can_swap(world, snake))
    {
        for snake in seat_snakes {
            swap(world, snake);
        }
    }
}

/// Whether the tail can become the head. A tail that is a gap may have something else on its cell.
fn can_swap(world: &World, snake: usize) -> bool {
    let last = world.snakes[snake].len() - 1;
    let (cell, _) = world.segment_tile(snake, last);
    !world.is_gap(snake, last) || matches!(world.tile(cell), Tile::Free | Tile::Burrow)
}

fn swap(world: &mut World, snake: usize) {
    world.extra_work += work::SWAP * world.snakes[snake].len() as u64;
    world.remove_snake(snake);
    world.snakes[snake].reverse();
    world.put_snake(snake);
    world.events.push(Event::Swapped { snake });
    world.announce(Twist::Twin, world.snakes[snake].head());
}
