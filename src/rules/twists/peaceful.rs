//! `peaceful`: nothing kills. Edges wrap, snakes pass over snakes, and a blocked snake waits.

use super::{Hooks, Twist};
use crate::rules::RulesError;
use crate::rules::collision::PlannedMove;
use crate::rules::grid::Tile;
use crate::rules::{Direction, Goal, Layout, Rules, World};

pub const HOOKS: Hooks = Hooks {
    // Gaps mean nothing to a snake that passes over everything.
    conflicts: &[Twist::Dotted],
    prepare,
    on_start,
    steer,
    adjust_move,
    ..Hooks::NONE
};

fn prepare(_: &mut Layout, rules: &mut Rules) -> Result<(), RulesError> {
    if matches!(rules.goal, Goal::LastAlive | Goal::Duel) {
        return Err(RulesError::PeacefulNeedsAnotherGoal);
    }
    rules.wrap = true;
    Ok(())
}

fn on_start(world: &mut World) {
    world.is_deadly = false;
    world.grid.allow_overlap();
}

/// In a dead end the snake turns back over itself, because otherwise it would wait forever.
fn steer(world: &World, snake: usize, wanted: Direction) -> Direction {
    let ahead = world.snakes[snake].heading();
    let is_blocked = |direction| world.landing(snake, direction).is_none();
    if [ahead, ahead.left(), ahead.right()]
        .into_iter()
        .all(is_blocked)
    {
        ahead.opposite()
    } else {
        wanted
    }
}

fn adjust_move(_: &World, plan: &mut PlannedMove) {
    if matches!(plan.meets, Tile::Body { .. }) && plan.target.is_none() {
        plan.trigger(Twist::Peaceful);
    }
    // An item cannot be shared, so heads that meet on one still stop each other.
    if matches!(plan.meets, Tile::Free | Tile::Burrow | Tile::Body { .. }) {
        plan.pass_over();
    }
}
