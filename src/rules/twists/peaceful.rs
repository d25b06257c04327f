use super::{Hooks, Twist};
use crate::rules::RulesError;
use crate::rules::collision::PlannedMove;
use crate::rules::grid::Tile;
use crate::rules::{Direction, Goal, Layout, Rules, World};

pub const HOOKS: Hooks = Hooks {
    // Gaps mean nothing to a snake that passes over everything.
    clashes: &[Twist::Dotted],
    prepare,
    start,
    steer,
    aim,
    ..Hooks::NONE
};

fn prepare(_: &mut Layout, rules: &mut Rules) -> Result<(), RulesError> {
    if matches!(rules.goal, Goal::LastAlive | Goal::Duel) {
        return Err(RulesError::PeacefulNeedsAnotherGoal);
    }
    rules.wrap = true;
    Ok(())
}

fn start(world: &mut World) {
    world.is_deadly = false;
    world.grid.allow_piles();
}

/// In a dead end the snake turns back over itself, or it would wait for ever.
fn steer(world: &World, snake: usize, wanted: Direction) -> Direction {
    let ahead = world.snakes[snake].heading();
    let is_shut = |way| world.landing(snake, way).is_none();
    if [ahead, ahead.left(), ahead.right()]
        .into_iter()
        .all(is_shut)
    {
        ahead.opposite()
    } else {
        wanted
    }
}

fn aim(_: &World, plan: &mut PlannedMove) {
    if matches!(plan.meets, Tile::Body { .. }) && plan.target.is_none() {
        plan.show(Twist::Peaceful);
    }
    // An item cannot be shared, so heads that meet on one still stop each other.
    if matches!(plan.meets, Tile::Free | Tile::Burrow | Tile::Body { .. }) {
        plan.pass_over();
    }
}
