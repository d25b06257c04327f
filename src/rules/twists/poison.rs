use super::{Hooks, Twist};
use crate::rules::collision::PlannedMove;
use crate::rules::grid::Tile;
use crate::rules::{Direction, World};

pub const HOOKS: Hooks = Hooks {
    steer,
    moved,
    tend,
    on_apple_spawn,
    ..Hooks::NONE
};

const DIZZY_STEPS: u32 = 5;
/// How far from its apple the double lies: near enough to be in the way.
const SPREAD: i32 = 2;

fn on_apple_spawn(world: &mut World, slot: usize) {
    let (dice, apple) = (world.apple_dice(Twist::Poison), world.food.apples[slot]);
    let is_fair = |cell| !world.is_near_head(cell, 1);
    if let Some(cell) = world.draw_near(dice, apple, SPREAD, &is_fair) {
        world.put(cell, Tile::Poison);
        for slot in world.food.with_partner(slot) {
            world.food.fruits[slot].double = Some(cell);
        }
    }
}

fn moved(world: &mut World, plan: &PlannedMove) {
    if plan.meets == Tile::Poison {
        for snake in world.team(plan.snake) {
            // One more, as this step is about to be counted off.
            world.snakes[snake].dizzy = DIZZY_STEPS + 1;
        }
        world.forget(plan.enters);
        world.announce(Twist::Poison, plan.enters);
    }
}

fn tend(world: &mut World) {
    for snake in &mut world.snakes {
        snake.dizzy = snake.dizzy.saturating_sub(1);
    }
}

fn steer(world: &World, snake: usize, wanted: Direction) -> Direction {
    if world.snakes[snake].dizzy == 0 {
        return wanted;
    }
    let ahead = world.snakes[snake].heading();
    let mut ways = [ahead.left(), ahead, ahead.right()];
    ways.rotate_left(world.dice(Twist::Poison, !world.steps).below(3));
    let best = (ways.into_iter()).max_by_key(|&way| safety(world, snake, way));
    best.unwrap_or(wanted)
}

/// A crash is worst, and then a cell with no way on.
fn safety(world: &World, snake: usize, way: Direction) -> Option<bool> {
    let cell = world.landing(snake, way)?;
    let onward = [way.left(), way, way.right()].into_iter();
    let mut onward = onward.filter_map(|way| world.board.neighbour(cell, way));
    Some(onward.any(|next| matches!(world.tile(next), Tile::Free | Tile::Burrow)))
}
