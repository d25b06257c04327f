use super::{Hooks, Twist};
use crate::rules::collision::PlannedMove;
use crate::rules::grid::Tile;
use crate::rules::{Event, World};

pub const HOOKS: Hooks = Hooks {
    moved,
    ..Hooks::NONE
};

fn moved(world: &mut World, plan: &PlannedMove) {
    let team = world.team(plan.snake);
    let has_eaten = |other: &PlannedMove| team.contains(&other.snake) && other.eats();
    if plan.snake == team.start
        && world.plans.iter().any(has_eaten)
        && team.clone().all(|snake| has_room(world, snake))
    {
        team.for_each(|snake| swap(world, snake));
    }
}

/// A tail that is a gap may have something else on its cell.
fn has_room(world: &World, snake: usize) -> bool {
    let last = world.snakes[snake].len() - 1;
    let (cell, _) = world.footprint(snake, last);
    !world.is_gap(snake, last) || matches!(world.tile(cell), Tile::Free | Tile::Burrow)
}

fn swap(world: &mut World, snake: usize) {
    world.lift(snake);
    world.snakes[snake].reverse();
    world.lay(snake);
    world.events.push(Event::Swapped { snake });
    world.announce(Twist::Twin, world.snakes[snake].head());
}
