//! The move that is always there: on along some Hamiltonian cycle.
//!
//! With the tail held still, any free street moves that add no debt trace such a cycle, so none
//! has to be built. The tail may in truth move, or wait for any amount of growth.

use super::trail::{Stamp, Trail};
use crate::bot::Turn;
use crate::rules::Cell;

/// How far to go before the search gets another try.
const LEG: usize = 48;
const TICKS_PER_MOVE: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Tour {
    /// Where the tail is held. While it stays, the legs join up into one cycle.
    anchor: Option<Stamp>,
}

impl Tour {
    pub fn abandon(&mut self) {
        self.anchor = None;
    }

    /// Moves for a body with no debt, which stop at the first apple.
    pub fn leg(&mut self, trail: &mut Trail, turn: &mut Turn) -> Vec<Cell> {
        // Letting the tail go opens short cuts, but only a whole cycle is sure to pass the apple.
        if !turn.is_overdue() {
            self.abandon();
        }
        let goal = turn.nearest_apple().unwrap_or_default();
        let mut leg = self.walk(trail, turn, goal);
        if leg.is_empty() {
            self.abandon();
            leg = self.walk(trail, turn, goal);
        }
        if leg.is_empty() {
            // The body is the whole cycle of an odd board, and turns until it passes the apple.
            leg.push(turn.snake.body_cell(turn.snake.len() - 1).cell);
        }
        if leg.last().is_some_and(|&end| turn.world.has_apple(end)) {
            self.abandon();
        }
        turn.budget.spend(leg.len() * TICKS_PER_MOVE);
        leg
    }

    fn walk(&mut self, trail: &mut Trail, turn: &Turn, goal: Cell) -> Vec<Cell> {
        let anchor = *self.anchor.get_or_insert(trail.tail());
        trail.attempt(|trail| {
            trail.set_tail(anchor);
            let mut leg = Vec::with_capacity(LEG);
            while leg.len() < LEG
                && let Some(to) = next_move(trail, turn, goal)
            {
                trail.push_open(to);
                leg.push(to);
                if turn.world.has_apple(to) {
                    break;
                }
            }
            leg
        })
    }
}

fn next_move(trail: &Trail, turn: &Turn, goal: Cell) -> Option<Cell> {
    let exits = trail.open_exits(0).into_iter().flatten();
    exits.min_by_key(|&to| (!turn.world.has_apple(to), to.distance_squared(goal)))
}
