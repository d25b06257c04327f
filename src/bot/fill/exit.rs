//! Ways to pay a debt, whatever the next apples do.

use super::trail::Trail;
use crate::bot::budget::Budget;
use crate::rules::Cell;

/// Bounds the depth of the recursion, and its work.
const MAX_DEBT: u32 = 1000;
const TICKS_PER_MOVE: usize = 8;

/// Proof that a body in debt survives, with one apple at a time that adds one cell.
///
/// Every `forced` cell may hold an apple in turn. Past them no cell lies on all of the `routes`,
/// so one of those pays the debt without a meal.
#[derive(Clone, Debug, Default)]
pub struct Exit {
    pub forced: Vec<Cell>,
    pub routes: Vec<Vec<Cell>>,
}

impl Exit {
    pub fn find(trail: &mut Trail, budget: &mut Budget) -> Option<Self> {
        trail.attempt(|trail| {
            let mut exit = Self::default();
            while !exit.branch_out(trail, budget) {
                // Some cell cannot be dodged, so allow for a meal on the next one.
                let next = *exit.routes.first()?.first()?;
                trail.push(next);
                exit.forced.push(next);
                exit.routes.clear();
            }
            Some(exit)
        })
    }

    /// Adds routes until they have no cell in common, if it can.
    fn branch_out(&mut self, trail: &mut Trail, budget: &mut Budget) -> bool {
        let mut shared: Vec<Cell> = Vec::new();
        while !budget.is_spent() {
            let escape = Escape {
                barred: &|cell| shared.first() == Some(&cell),
                disliked: &shared,
                delay: 0,
                tries: 2 * trail.debt() + 40,
                route: Vec::new(),
            };
            let Some(route) = escape.find(trail, budget) else {
                break;
            };
            budget.spend(route.len() * shared.len() / 8);
            if self.routes.is_empty() {
                shared.clone_from(&route);
            } else {
                shared.retain(|cell| route.contains(cell));
            }
            self.routes.push(route);
            if shared.is_empty() {
                return true;
            }
        }
        false
    }

    /// The moves up to a forced meal, which leaves the rest of the exit good, or else out of debt.
    pub fn take(&mut self, apple: Cell) -> Option<Vec<Cell>> {
        if let Some(meal) = self.forced.iter().position(|&cell| cell == apple) {
            return Some(self.forced.drain(..=meal).collect());
        }
        let Self { mut forced, routes } = std::mem::take(self);
        forced.extend(routes.iter().find(|route| !route.contains(&apple))?);
        Some(forced)
    }
}

/// A depth-first search along the streets for a route that outlasts the debt.
pub struct Escape<'a> {
    barred: &'a dyn Fn(Cell) -> bool,
    /// Cells to try last.
    disliked: &'a [Cell],
    /// Steps before the tail starts to move.
    delay: u32,
    tries: u32,
    route: Vec<Cell>,
}

impl<'a> Escape<'a> {
    pub fn avoiding(barred: &'a dyn Fn(Cell) -> bool, delay: u32) -> Self {
        Self {
            barred,
            disliked: &[],
            delay,
            tries: MAX_DEBT + 100,
            route: Vec::new(),
        }
    }

    pub fn find(mut self, trail: &mut Trail, budget: &mut Budget) -> Option<Vec<Cell>> {
        let tries = self.tries;
        let found = trail.debt() + self.delay <= MAX_DEBT && self.extend(trail);
        budget.spend((tries - self.tries) as usize * (TICKS_PER_MOVE + self.disliked.len() / 16));
        found.then_some(self.route)
    }

    fn extend(&mut self, trail: &mut Trail) -> bool {
        let tail_moves = (self.route.len() as u32).saturating_sub(self.delay);
        if tail_moves >= trail.debt() {
            return true;
        }
        let mut exits = trail.streets.exits(trail.head());
        let mut exits = [exits.next(), exits.next()];
        if exits[0].is_some_and(|first| self.disliked.contains(&first)) {
            exits.reverse();
        }
        for to in exits.into_iter().flatten() {
            let is_open = trail.rank(to) <= tail_moves && !(self.barred)(to);
            if !is_open || self.tries == 0 || trail.owed(to) > trail.debt() {
                continue;
            }
            self.tries -= 1;
            self.route.push(to);
            if trail.attempt(|trail| {
                trail.push(to);
                self.extend(trail)
            }) {
                return true;
            }
            self.route.pop();
        }
        false
    }
}
