//! The fallback that always works for an aligned body: follow some Hamiltonian cycle.
//!
//! If the tail is treated as frozen, any free grid moves that cause no violation trace such a
//! cycle, so none has to be built. The real tail may move, or wait for any amount of growth.

use super::visit_log::{VisitLog, VisitTime};
use crate::bot::StepContext;
use crate::rules::Cell;

/// The most moves to plan before the search gets another try.
const MAX_MOVES: usize = 48;
const TICKS_PER_MOVE: usize = 8;

/// Follows a Hamiltonian cycle, a few moves at a time.
#[derive(Clone, Debug, Default)]
pub struct CycleFollower {
    /// The time at which the tail is frozen. While it is set, successive paths follow one cycle.
    frozen_tail: Option<VisitTime>,
}

impl CycleFollower {
    pub fn reset(&mut self) {
        self.frozen_tail = None;
    }

    /// The next moves for an aligned body. They stop at the first apple.
    pub fn next_moves(&mut self, visits: &mut VisitLog, context: &mut StepContext) -> Vec<Cell> {
        // Unfreezing the tail opens shortcuts, but only a whole cycle is sure to pass the apple.
        if !context.is_overdue() {
            self.reset();
        }
        let goal = context.nearest_apple().unwrap_or_default();
        let mut moves = self.walk(visits, context, goal);
        if moves.is_empty() {
            self.reset();
            moves = self.walk(visits, context, goal);
        }
        if moves.is_empty() {
            // The body is the whole cycle of an odd board. Chase the tail around to the apple.
            moves.push(context.snake.body_cell(context.snake.len() - 1).cell);
        }
        if moves
            .last()
            .is_some_and(|&end| context.world.has_apple(end))
        {
            self.reset();
        }
        context.budget.spend(moves.len() * TICKS_PER_MOVE);
        moves
    }

    fn walk(&mut self, visits: &mut VisitLog, context: &StepContext, goal: Cell) -> Vec<Cell> {
        let frozen_tail = *self.frozen_tail.get_or_insert(visits.tail());
        visits.attempt(|visits| {
            visits.set_tail(frozen_tail);
            let mut moves = Vec::with_capacity(MAX_MOVES);
            while moves.len() < MAX_MOVES
                && let Some(to) = next_move(visits, context, goal)
            {
                visits.push_open(to);
                moves.push(to);
                if context.world.has_apple(to) {
                    break;
                }
            }
            moves
        })
    }
}

fn next_move(visits: &VisitLog, context: &StepContext, goal: Cell) -> Option<Cell> {
    let successors = visits.open_successors(0).into_iter().flatten();
    successors.min_by_key(|&to| (!context.world.has_apple(to), to.distance_squared(goal)))
}
