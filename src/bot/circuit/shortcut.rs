//! Searches the whole board for a new circuit.

use rand::RngExt;

use super::CircuitPlanner;
use super::apple_distances::AppleDistances;
use super::flood::MAX_CELLS;
use super::ground::{Ground, Trail};
use super::search::Search;
use crate::bot::StepContext;
use crate::rules::{Cell, Goal};

/// The longest snake whose body can be copied to a circuit in one step.
const MAX_LENGTH: usize = 50_000;

impl CircuitPlanner {
    /// Looks for a new circuit to food, and returns the steps to that food. If there is none and
    /// the present circuit is not safe, it changes to any circuit that is.
    pub(super) fn find_shortcut(
        &mut self,
        context: &mut StepContext,
        is_safe: bool,
    ) -> Option<usize> {
        if context.snake.len() > MAX_LENGTH {
            return None;
        }
        let world = context.world;
        let side_target = side_target(context);
        let is_large = self.floor - context.snake.len() > MAX_CELLS;
        let is_retry = self.hungry_steps > 0;
        let mut search = Search {
            ground: Ground::random(world, Trail::Body, is_retry, &mut self.workspace.random),
            min_slack: 0,
            spare: self.spare_cells(context),
            maximises: self.is_crowded(context) && self.workspace.random.random(),
            workspace: &mut self.workspace,
            budget: context.budget,
        };
        let through_side_target = side_target
            .and_then(|(cell, max_steps)| Some((search.through(cell, max_steps)?, Some(cell))));
        let mut found =
            through_side_target.or_else(|| Some((search.through_apple(is_retry)?, None)));
        if found.is_none() && is_large {
            let distances = self
                .distances
                .get_or_insert_with(|| AppleDistances::new(world));
            if !distances.is_pending(world)
                && let Some((route, cell)) = search.through_best(|it| distances.get(world, it))
            {
                if distances.get(world, cell) < distances.nearest {
                    distances.nearest = distances.get(world, cell);
                    self.hungry_steps = 0;
                }
                found = Some((route, Some(cell)));
            }
        }
        if let Some((route, target)) = found {
            let is_target = |&cell: &Cell| Some(cell) == target || world.has_apple(cell);
            let steps = route.cells.iter().position(is_target).unwrap_or(0) + 1;
            self.adopt(&route, false, context);
            return Some(steps);
        }
        if !is_safe {
            let route = search.anywhere()?;
            self.adopt(&route, false, context);
        }
        None
    }
}

/// A key or a bonus to fetch before any apple, and the most steps that this may take.
fn side_target(context: &StepContext) -> Option<(Cell, usize)> {
    let world = context.world;
    if world.rules().twists.is_empty() {
        let bonus = world.bonus().filter(|_| world.rules().goal == Goal::Fill)?;
        Some((context.bonus_in_reach()?, bonus.steps_left as usize))
    } else {
        let key = world.goals().find(|&cell| !world.has_apple(cell))?;
        Some((key, usize::MAX))
    }
}
