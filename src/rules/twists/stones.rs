use super::{Hooks, Twist};
use crate::rules::World;
use crate::rules::grid::Tile;

pub const HOOKS: Hooks = Hooks {
    tend,
    ..Hooks::NONE
};

/// No stone falls within this many cells of a head.
const BERTH: i32 = 3;

fn tend(world: &mut World) {
    let meals = world.meals();
    let fresh = world.plans.iter().filter(|plan| plan.eats()).count() as u32;
    for number in (meals - fresh) / 2..meals / 2 {
        let dice = world.dice(Twist::Stones, number.into());
        let Some(cell) = world.draw_roomy(dice, BERTH) else {
            continue;
        };
        for cell in world.with_image(cell) {
            world.put(cell, Tile::Stone);
            world.grid.room -= 1;
        }
        world.announce(Twist::Stones, cell);
    }
}
