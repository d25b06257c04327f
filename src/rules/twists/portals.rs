use super::{Hooks, Twist};
use crate::rules::World;
use crate::rules::collision::PlannedMove;

pub const HOOKS: Hooks = Hooks {
    aim,
    on_apple_spawn,
    ..Hooks::NONE
};

fn aim(world: &World, plan: &mut PlannedMove) {
    if let Some(partner) = world.fruit(plan.meets).and_then(|fruit| fruit.partner) {
        plan.target = Some(partner);
        plan.show(Twist::Portals);
    }
}

fn on_apple_spawn(world: &mut World, slot: usize) {
    let Some(cell) = world.draw_for_apple(world.apple_dice(Twist::Portals)) else {
        return;
    };
    // The lowest number not in use, so that a few colours tell the pairs apart.
    let paired = (world.food.fruits.iter()).filter(|fruit| fruit.partner.is_some());
    let used = paired.fold(0_u64, |used, fruit| used | 1 << (fruit.pair % 64));
    let partner = world.put_apple(cell);
    world.food.pair(slot, partner, used.trailing_ones() as u8);
}
