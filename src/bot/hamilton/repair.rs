//! Routes that align the body again, wherever the next apples appear.
//!
//! A meal delays the tail, and so can spoil a route. A repair plan therefore holds several routes,
//! such that one of them misses the next apple.

use super::visit_log::VisitLog;
use crate::bot::budget::Budget;
use crate::rules::Cell;

/// The longest repair time to search for. It bounds the depth of the recursion and its work.
const MAX_REPAIR_TIME: u32 = 1000;
/// The effort after which to give up, because a longer search seldom finds a plan.
const MAX_EFFORT: u64 = 700;
const TICKS_PER_MOVE: usize = 4;

/// Proof that an unaligned body survives, given one apple at a time and a growth of one cell.
#[derive(Clone, Debug, Default)]
pub struct RepairPlan {
    pub stages: Vec<RepairStage>,
}

/// The part of a repair plan that answers one apple, wherever it appears.
#[derive(Clone, Debug, Default)]
pub struct RepairStage {
    /// Each route aligns the body, unless the apple is on it.
    pub routes: Vec<Vec<Cell>>,
    /// The path to the first cell that all the routes share. The next stage allows for a meal on
    /// that cell. It is empty in the last stage, whose routes share no cell.
    pub prefix: Vec<Cell>,
}

impl RepairPlan {
    pub fn find(visits: &mut VisitLog, budget: &mut Budget) -> Option<Self> {
        visits.attempt(|visits| {
            let mut stages = Vec::new();
            let limit = budget.effort() + MAX_EFFORT;
            while budget.effort() < limit {
                let stage = RepairStage::find(visits, budget)?;
                let steps = stage.prefix.len() as u64;
                for &cell in &stage.prefix {
                    visits.push(cell);
                }
                stages.push(stage);
                if steps == 0 {
                    return Some(Self { stages });
                }
                visits.set_tail(visits.tail() + steps - 1);
            }
            None
        })
    }

    /// Removes and returns the moves that answer `apple`. They either align the body, or end in a
    /// meal after which the remaining stages are valid.
    pub fn take(&mut self, apple: Cell) -> Option<Vec<Cell>> {
        let mut cells = Vec::new();
        while cells.last() != Some(&apple) {
            if self.stages.is_empty() {
                return None;
            }
            let stage = self.stages.remove(0);
            if let Some(route) = stage.routes.iter().find(|route| !route.contains(&apple)) {
                self.stages.clear();
                cells.extend(route);
                break;
            }
            cells.extend(stage.prefix);
        }
        Some(cells)
    }
}

impl RepairStage {
    fn find(visits: &mut VisitLog, budget: &mut Budget) -> Option<Self> {
        budget.spend(TICKS_PER_MOVE);
        let prefix: Vec<Cell> = visits.open_successors(0).into_iter().flatten().collect();
        if prefix.len() == 1 && visits.repair_time() > 0 {
            // The move is forced, so routes would prove nothing that the next stage does not.
            let routes = Vec::new();
            return Some(Self { routes, prefix });
        }
        let mut routes = vec![route_avoiding(&[], visits, budget)?];
        let mut shared = routes[0].clone();
        while !shared.is_empty()
            && let Some(route) = route_avoiding(&shared, visits, budget)
        {
            budget.spend(route.len() * shared.len() / 16);
            shared.retain(|cell| route.contains(cell));
            routes.push(route);
        }
        let meal = routes[0]
            .iter()
            .position(|cell| shared.first() == Some(cell));
        let prefix = routes[0][..meal.map_or(0, |meal| meal + 1)].to_vec();
        (!budget.is_spent()).then_some(Self { routes, prefix })
    }
}

/// A repair route that avoids the first of `cells`, and prefers to avoid the others.
fn route_avoiding(cells: &[Cell], visits: &mut VisitLog, budget: &mut Budget) -> Option<Vec<Cell>> {
    let search = RepairSearch {
        is_blocked: |cell| cells.first() == Some(&cell),
        avoided: cells,
        delay: 0,
        tries: if budget.is_spent() {
            0
        } else {
            3 * visits.repair_time() + 30
        },
        route: Vec::new(),
    };
    search.find(visits, budget)
}

/// A depth-first search on the grid for a route that lasts until the body is aligned.
pub struct RepairSearch<'a, F> {
    is_blocked: F,
    /// Cells to try last.
    avoided: &'a [Cell],
    /// The steps before the tail starts to move.
    delay: u32,
    /// How many more moves the search may try.
    tries: u32,
    route: Vec<Cell>,
}

impl<F: Fn(Cell) -> bool> RepairSearch<'_, F> {
    pub fn avoiding(is_blocked: F, delay: u32) -> Self {
        Self {
            is_blocked,
            avoided: &[],
            delay,
            tries: MAX_REPAIR_TIME + 100,
            route: Vec::new(),
        }
    }

    pub fn find(mut self, visits: &mut VisitLog, budget: &mut Budget) -> Option<Vec<Cell>> {
        let tries = self.tries;
        let found = visits.repair_time() + self.delay <= MAX_REPAIR_TIME && self.extend(visits);
        budget.spend((tries - self.tries) as usize * (TICKS_PER_MOVE + self.avoided.len() / 64));
        found.then_some(self.route)
    }

    fn extend(&mut self, visits: &mut VisitLog) -> bool {
        let tail_moves = (self.route.len() as u32).saturating_sub(self.delay);
        if tail_moves >= visits.repair_time() {
            return true;
        }
        let mut successors = visits.open_successors(tail_moves);
        if let [Some(first), Some(_)] = successors
            && self.avoided.contains(&first)
        {
            successors.reverse();
        }
        for to in successors.into_iter().flatten() {
            if self.tries == 0 || (self.is_blocked)(to) {
                continue;
            }
            self.tries -= 1;
            self.route.push(to);
            if visits.attempt(|visits| {
                visits.push_open(to);
                self.extend(visits)
            }) {
                return true;
            }
            self.route.pop();
        }
        false
    }
}
