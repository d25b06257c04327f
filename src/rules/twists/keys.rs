use super::{Hooks, Twist};
use crate::rules::World;
use crate::rules::collision::Plan;
use crate::rules::grid::Tile;

pub const HOOKS: Hooks = Hooks {
    about: "Fetch the key to unlock the apple.",
    needs_room: true,
    aim,
    moved,
    dress,
    ..Hooks::NONE
};

fn dress(world: &mut World, slot: usize) {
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

fn aim(world: &World, plan: &mut Plan) {
    if (world.fruit(plan.meets)).is_some_and(|fruit| fruit.key.is_some()) {
        plan.target = None;
    }
}

fn moved(world: &mut World, plan: &Plan) {
    if plan.meets == Tile::Key {
        for slot in world.food.in_reach() {
            if world.food.fruits[slot].key == Some(plan.enters) {
                world.announce(Twist::Keys, world.food.apples[slot]);
            }
        }
        world.forget(plan.enters);
    }
}
