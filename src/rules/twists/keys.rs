use super::{Hooks, Twist};
use crate::rules::World;
use crate::rules::collision::PlannedMove;
use crate::rules::grid::Tile;

pub const HOOKS: Hooks = Hooks {
    needs_room: true,
    aim,
    moved,
    on_apple_spawn,
    ..Hooks::NONE
};

fn on_apple_spawn(world: &mut World, slot: usize) {
    let mut slots = world.food.with_partner(slot);
    if slots.clone().all(|slot| world.may_be_solid(slot))
        && let Some(key) = world.draw_roomy(world.apple_dice(Twist::Keys), 0)
    {
        world.put(key, Tile::Key);
        for slot in &mut slots {
            world.food.fruits[slot].key = Some(key);
        }
    }
}

fn aim(world: &World, plan: &mut PlannedMove) {
    if (world.fruit(plan.meets)).is_some_and(|fruit| fruit.key.is_some()) {
        plan.target = None;
    }
}

fn moved(world: &mut World, plan: &PlannedMove) {
    if plan.meets == Tile::Key {
        for slot in world.food.in_reach() {
            if world.food.fruits[slot].key == Some(plan.enters) {
                world.announce(Twist::Keys, world.food.apples[slot]);
            }
        }
        world.forget(plan.enters);
    }
}
