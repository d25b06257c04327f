//! Ways to pay a debt, whatever the next apples do.

use super::trail::Trail;
use crate::bot::budget::Budget;
use crate::rules::Cell;

/// Bounds the depth of the recursion, and its work.
const MAX_DEBT: u32 = 1000;
/// An exit that takes longer to find is seldom there.
const MAX_EFFORT: u64 = 700;
const TICKS_PER_MOVE: usize = 4;

/// Proof that a body in debt survives, with one apple at a time that adds one cell.
#[derive(Clone, Debug, Default)]
pub struct Exit {
    pub stages: Vec<Stage>,
}

/// An answer to one apple, wherever it is.
#[derive(Clone, Debug, Default)]
pub struct Stage {
    /// Each pays the debt, if the apple is not on it.
    pub routes: Vec<Vec<Cell>>,
    /// The way to the first cell that is on all the routes. The next stage allows for a meal
    /// there. In the last stage there is no such cell.
    pub lead: Vec<Cell>,
}

impl Exit {
    pub fn find(trail: &mut Trail, budget: &mut Budget) -> Option<Self> {
        trail.attempt(|trail| {
            let mut stages = Vec::new();
            let limit = budget.effort() + MAX_EFFORT;
            while budget.effort() < limit {
                let stage = Stage::find(trail, budget)?;
                let steps = stage.lead.len() as u64;
                stage.lead.iter().for_each(|&cell| trail.push(cell));
                stages.push(stage);
                if steps == 0 {
                    return Some(Self { stages });
                }
                trail.set_tail(trail.tail() + steps - 1);
            }
            None
        })
    }

    /// The moves out of debt, or up to a meal that leaves the rest of the exit good.
    pub fn take(&mut self, apple: Cell) -> Option<Vec<Cell>> {
        let mut cells = Vec::new();
        while cells.last() != Some(&apple) {
            let stage = (!self.stages.is_empty()).then(|| self.stages.remove(0))?;
            if let Some(route) = stage.routes.iter().find(|route| !route.contains(&apple)) {
                self.stages.clear();
                cells.extend(route);
                break;
            }
            cells.extend(stage.lead);
        }
        Some(cells)
    }
}

impl Stage {
    fn find(trail: &mut Trail, budget: &mut Budget) -> Option<Self> {
        budget.spend(TICKS_PER_MOVE);
        let lead: Vec<Cell> = trail.open_exits(0).into_iter().flatten().collect();
        if lead.len() == 1 && trail.debt() > 0 {
            // With no choice to make, routes would prove nothing that the next stage does not.
            let routes = Vec::new();
            return Some(Self { routes, lead });
        }
        let mut routes = vec![dodge(&[], trail, budget)?];
        let mut shared = routes[0].clone();
        while !shared.is_empty()
            && let Some(route) = dodge(&shared, trail, budget)
        {
            budget.spend(route.len() * shared.len() / 16);
            shared.retain(|cell| route.contains(cell));
            routes.push(route);
        }
        let meal = routes[0]
            .iter()
            .position(|cell| shared.first() == Some(cell));
        let lead = routes[0][..meal.map_or(0, |meal| meal + 1)].to_vec();
        (!budget.is_spent()).then_some(Self { routes, lead })
    }
}

/// A route that misses the first of `cells`, and as many of the others as comes easily.
fn dodge(cells: &[Cell], trail: &mut Trail, budget: &mut Budget) -> Option<Vec<Cell>> {
    let escape = Escape {
        barred: &|cell| cells.first() == Some(&cell),
        disliked: cells,
        delay: 0,
        tries: if budget.is_spent() {
            0
        } else {
            3 * trail.debt() + 30
        },
        route: Vec::new(),
    };
    escape.find(trail, budget)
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
        budget.spend((tries - self.tries) as usize * (TICKS_PER_MOVE + self.disliked.len() / 64));
        found.then_some(self.route)
    }

    fn extend(&mut self, trail: &mut Trail) -> bool {
        let tail_moves = (self.route.len() as u32).saturating_sub(self.delay);
        if tail_moves >= trail.debt() {
            return true;
        }
        let mut exits = trail.open_exits(tail_moves);
        if let [Some(first), Some(_)] = exits
            && self.disliked.contains(&first)
        {
            exits.reverse();
        }
        for to in exits.into_iter().flatten() {
            if self.tries == 0 || (self.barred)(to) {
                continue;
            }
            self.tries -= 1;
            self.route.push(to);
            if trail.attempt(|trail| {
                trail.push_open(to);
                self.extend(trail)
            }) {
                return true;
            }
            self.route.pop();
        }
        false
    }
}
