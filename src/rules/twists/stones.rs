//! `stones`: every second apple eaten drops a stone on the board.

use super::{Hooks, Twist};
use crate::rules::World;
use crate::rules::grid::Tile;

pub const HOOKS: Hooks = Hooks {
    update,
    ..Hooks::NONE
};

/// No stone falls within this many cells of a head.
const CLEARANCE: i32 = 3;

fn update(world: &mut World) {
    let meals = world.meals();
    let fresh = world.plans.iter().filter(|plan| plan.eats()).count() as u32;
    for number in (meals - fresh) / 2..meals / 2 {
        let random = world.twist_random(Twist::Stones, number.into());
        let Some(cell) = world.random_solid_cell(random, CLEARANCE) else {
            continue;
        };
        for cell in world.with_mirror_cell(cell) {
            world.put(cell, Tile::Stone);
            world.grid.floor_in_play -= 1;
        }
        world.announce(Twist::Stones, cell);
    }
}
