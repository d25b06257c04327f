//! Searches for a path to food that is short, leaves a compact body and keeps the invariant.
//!
//! The states are (cell, time). The search adds one layer for each step, as the tail frees cells.

use super::area::{AreaId, SearchArea};
use super::cost_model::CostModel;
use super::layer::{Backtrace, Layer, PartialPath};
use super::params::{EXTRA_STEPS, NEXT_APPLE_COST, ViolationPolicy};
use super::repair::RepairPlan;
use super::visit_log::VisitLog;
use crate::bot::StepContext;
use crate::rules::Cell;

const TICKS_PER_PATH: usize = 4;
const TICKS_PER_NODE: usize = 5;
/// After this much effort on repair plans, only a path that ends aligned is accepted.
const MAX_REPAIR_EFFORT: u64 = 1200;

/// A path that keeps the invariant, and the repair plan for its end if it needs one.
pub struct SafePath {
    pub cells: Vec<Cell>,
    pub repair: RepairPlan,
}

/// The state of one search.
pub struct Search<'a, 'b> {
    costs: CostModel<'a>,
    visits: &'a mut VisitLog,
    context: &'a mut StepContext<'b>,
    backtrace: Backtrace,
    /// The last step on which a path may eat.
    horizon: u32,
    /// The steps to search past the first safe meal.
    extra_steps: u32,
    repair_effort: u64,
    /// The first path to a meal that was proved safe, and its score.
    safe: Option<(f32, SafePath)>,
    /// Later paths with a better score, best first. Verifying is costly, so it waits until the end.
    candidates: Vec<(f32, Vec<AreaId>)>,
}

impl<'a, 'b> Search<'a, 'b> {
    /// A search for `bonus`, or else for any apple. `None` if that is out of reach.
    pub fn new(
        area: &'a mut SearchArea,
        visits: &'a mut VisitLog,
        context: &'a mut StepContext<'b>,
        bonus: Option<Cell>,
    ) -> Option<Self> {
        let goal = bonus.or_else(|| context.nearest_apple())?;
        if context.budget.is_spent() {
            return None;
        }
        let ticks = area.cover(
            context.world.board(),
            &visits.grid,
            context.snake.head(),
            goal,
        )?;
        context
            .budget
            .spend(ticks + area.nodes.len() * TICKS_PER_NODE);
        let (horizon, extra_steps) = match bonus.and(context.world.bonus()) {
            Some(bonus) => (bonus.steps_left, 0),
            None => (area.nodes.len() as u32, EXTRA_STEPS),
        };
        Some(Self {
            costs: CostModel::new(area, visits, context, bonus)?,
            backtrace: Backtrace::default(),
            repair_effort: 0,
            safe: None,
            candidates: Vec::new(),
            visits,
            context,
            horizon,
            extra_steps,
        })
    }

    /// Returns the best safe path to a meal or, if the budget ran out first, part of a path.
    pub fn run(mut self) -> Option<SafePath> {
        let costs = &self.costs;
        let repair_time = self.visits.repair_time();
        let start = PartialPath {
            end: costs.area.id(self.visits.head()),
            aligned_at: repair_time + self.context.snake.growing() * repair_time.min(1),
            ..PartialPath::default()
        };
        let mut layer = Layer::new(costs.waits.len(), start);
        let mut next = Layer::new(costs.waits.len(), start);
        let mut time = 0;
        while time < self.horizon && !layer.paths.is_empty() && !self.context.budget.is_spent() {
            time += 1;
            self.costs.advance(&layer, &mut next, time, self.horizon);
            // Each path copies a bit set that grows with the area. Off the grid, there are twice
            // as many moves.
            let copying = self.costs.area.nodes.len() / 1000;
            let ticks = (TICKS_PER_PATH + copying) << usize::from(self.costs.params.may_leave_grid);
            self.context.budget.spend((layer.paths.len() + 1) * ticks);
            std::mem::swap(&mut layer, &mut next);
            self.backtrace.record(&layer);
            let meal = layer.best(|path| self.costs.is_goal(path.end).then_some(path.score));
            if let Some(meal) = meal {
                self.consider(self.backtrace.trace(meal), layer.paths[meal].score);
            }
        }
        let candidates = std::mem::take(&mut self.candidates);
        let best = candidates.iter().find_map(|(_, path)| self.verify(path));
        let best = best.or_else(|| Some(self.safe.take()?.1));
        best.or_else(|| self.first_half_of_best(&layer))
    }

    /// Records a path that ends in a meal.
    fn consider(&mut self, path: Vec<AreaId>, score: f32) {
        if let Some((to_beat, _)) = self.safe {
            let score = score + self.next_apple_cost(&path);
            if score < to_beat {
                let index = self
                    .candidates
                    .partition_point(|candidate| candidate.0 <= score);
                self.candidates.insert(index, (score, path));
            }
        } else if let Some(found) = self.verify(&path) {
            self.safe = Some((score + self.next_apple_cost(&path), found));
            self.horizon = self.horizon.min(path.len() as u32 + self.extra_steps);
        }
    }

    /// The cost of reaching the apple after the one that `path` eats. It is 0 if there may be
    /// several apples, or if the next one may appear outside the area.
    fn next_apple_cost(&mut self, path: &[AreaId]) -> f32 {
        let cells = self.costs.area.nodes.len();
        if self.costs.params.policy != ViolationPolicy::PastMeal || cells < self.visits.grid.area()
        {
            return 0.0;
        }
        self.context.budget.spend(cells);
        NEXT_APPLE_COST * self.costs.next_apple_time(path)
    }

    /// Tries `path` on the visit log, and returns it if the invariant holds after its meal.
    fn verify(&mut self, path: &[AreaId]) -> Option<SafePath> {
        let cells = self.costs.area.cells(path);
        let tail_moves = (path.len() as u32 - 1).saturating_sub(self.context.snake.growing());
        let may_end_unaligned = self.costs.params.policy == ViolationPolicy::PastMeal
            && self.repair_effort < MAX_REPAIR_EFFORT;
        let budget = &mut *self.context.budget;
        budget.spend(path.len() * TICKS_PER_PATH);
        let before = budget.effort();
        let repair = self.visits.attempt(|visits| {
            for &cell in &cells {
                visits.push(cell);
            }
            visits.set_tail(visits.tail() + u64::from(tail_moves));
            match visits.repair_time() {
                0 => Some(RepairPlan::default()),
                _ if may_end_unaligned => RepairPlan::find(visits, budget),
                _ => None,
            }
        });
        self.repair_effort += budget.effort() - before;
        Some(SafePath {
            cells,
            repair: repair?,
        })
    }

    /// When the budget is spent, returns about half of the most promising path, up to a point at
    /// which the body is aligned. The next search then starts nearer to the goal.
    fn first_half_of_best(&mut self, layer: &Layer) -> Option<SafePath> {
        if !self.context.budget.is_spent() || self.context.is_overdue() || self.backtrace.is_empty()
        {
            return None;
        }
        let remaining = |path: &PartialPath| self.costs.remaining[usize::from(path.end)] as f32;
        let best =
            layer.best(|path| (remaining(path) > 0.0).then(|| path.score + remaining(path)))?;
        let mut cells = self.costs.area.cells(&self.backtrace.trace(best));
        let growing = self.context.snake.growing() as usize;
        let mut stop = None;
        self.visits.attempt(|visits| {
            for (step, &cell) in (1..).zip(&cells) {
                visits.push(cell);
                visits.set_tail(visits.tail() + u64::from(step > growing));
                if visits.repair_time() == 0 && stop.is_none_or(|_| 2 * step <= cells.len()) {
                    stop = Some(step);
                }
            }
        });
        cells.truncate(stop?);
        let repair = RepairPlan::default();
        Some(SafePath { cells, repair })
    }
}
