use super::{Hooks, Twist};
use crate::rules::World;
use crate::rules::collision::PlannedMove;

pub const HOOKS: Hooks = Hooks {
    // It would pull the shields into the snake's face.
    clashes: &[Twist::Magnet],
    needs_room: true,
    aim,
    tend,
    on_apple_spawn,
    ..Hooks::NONE
};

fn on_apple_spawn(world: &mut World, slot: usize) {
    let mut dice = world.apple_dice(Twist::Shield);
    for slot in world.food.with_partner(slot) {
        if world.may_be_solid(slot) {
            // The same side twice leaves only that one open.
            let open = [dice.below(4), dice.below(4)];
            world.food.fruits[slot].shielded = [0, 1, 2, 3].map(|side| !open.contains(&side));
        }
    }
}

fn aim(world: &World, plan: &mut PlannedMove) {
    let Some(fruit) = world.fruit(plan.meets) else {
        return;
    };
    if fruit.shielded[plan.toward.opposite() as usize] {
        plan.target = None;
    } else if fruit.shielded.contains(&true) {
        plan.show(Twist::Shield);
    }
}

/// A crashed snake might block the open sides for good.
fn tend(world: &mut World) {
    if world.has_new_wreck() {
        for slot in world.food.in_reach() {
            if !world.is_ringed_by_floor(world.food.apples[slot]) {
                world.food.fruits[slot].shielded = [false; 4];
            }
        }
    }
}
