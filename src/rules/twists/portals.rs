use super::{Hooks, Twist};
use crate::rules::World;
use crate::rules::collision::Plan;

pub const HOOKS: Hooks = Hooks {
    about: "Eat one apple, come out of the other.",
    aim,
    dress,
    ..Hooks::NONE
};

fn aim(world: &World, plan: &mut Plan) {
    if let Some(partner) = world.fruit(plan.meets).and_then(|fruit| fruit.partner) {
        plan.target = Some(partner);
        plan.show(Twist::Portals);
    }
}

fn dress(world: &mut World, slot: usize) {
    let Some(cell) = world.draw_for_apple(world.apple_dice(Twist::Portals)) else {
        return;
    };
    // The lowest number not in use, so that a few colours tell the pairs apart.
    let paired = (world.food.fruits.iter()).filter(|fruit| fruit.partner.is_some());
    let used = paired.fold(0_u64, |used, fruit| used | 1 << (fruit.pair % 64));
    let partner = world.put_apple(cell);
    world.food.pair(slot, partner, used.trailing_ones() as u8);
}
