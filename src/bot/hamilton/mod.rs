//! Fills a board that has no walls and no other snake, by way of Hamiltonian cycles.
//!
//! - The *grid* is a [`OneWayGrid`], which allows at most two moves from each cell.
//! - A body is *aligned* if it is part of some Hamiltonian cycle of the grid.
//! - A *violation* is a move that breaks the alignment: it leaves the grid or closes a loop.
//! - The *repair time* is the number of moves that the tail needs to pass the last violation.
//!   The body is then aligned again.
//!
//! The invariant is that whenever a path ends, the body is aligned or has a [`RepairPlan`]. Either
//! gives a next path without any search, so the search only ever saves steps.

mod area;
mod arrival;
mod cost_model;
mod follower;
mod layer;
mod one_way_grid;
mod params;
mod repair;
mod search;
#[cfg(test)]
mod tests;
mod visit_log;

use super::{BotPath, StepContext, is_plain};
use crate::rules::{Cell, Snake, World};
use area::SearchArea;
use follower::CycleFollower;
use one_way_grid::OneWayGrid;
use params::ViolationPolicy;
use repair::{RepairPlan, RepairSearch};
use search::Search;
use visit_log::VisitLog;

/// The most body segments to log in one step. A longer snake is logged over several steps.
const SEGMENTS_PER_STEP: usize = 20_000;
/// The longest snake for which the mirror images of the grid are tried.
const MAX_FLIP_LENGTH: usize = 1500;
const TICKS_PER_SEGMENT: usize = 4;

/// The planner that fills an open board.
#[derive(Clone, Debug)]
pub struct HamiltonPlanner {
    visits: VisitLog,
    /// How many segments at the head's end are not logged yet; `None` for all of them.
    unlogged: Option<usize>,
    /// Valid from the end of the current path.
    repair: RepairPlan,
    follower: CycleFollower,
    area: SearchArea,
}

impl HamiltonPlanner {
    /// `None` unless one snake plays a plain game on a board without walls.
    pub fn new(world: &World) -> Option<Self> {
        let board = world.board();
        let is_open =
            board.size().min_element() >= 2 && !board.cells().any(|cell| board.is_wall(cell));
        if !is_open || world.snakes().len() != 1 || !is_plain(world) {
            return None;
        }
        Some(Self {
            visits: VisitLog::new(OneWayGrid::new(board.size())),
            unlogged: None,
            repair: RepairPlan::default(),
            follower: CycleFollower::default(),
            area: SearchArea::default(),
        })
    }

    /// Notes that the snake has changed. `stepped` is true if it made exactly one step, and
    /// `followed_plan` if that step was the planned one.
    pub fn observe(&mut self, snake: &Snake, stepped: bool, followed_plan: bool) {
        let unlogged = self.unlogged.map(|unlogged| unlogged + 1);
        self.unlogged = unlogged.filter(|&unlogged| stepped && unlogged <= snake.len());
        if !followed_plan {
            self.repair = RepairPlan::default();
            self.follower.reset();
        }
    }

    /// Makes `plan` a proven path. Returns false if the body is too tangled for that.
    pub fn steer(&mut self, context: &mut StepContext, plan: &mut BotPath) -> bool {
        if !self.log_body(context) {
            return false;
        }
        let cells = if plan.is_empty() {
            self.search(context)
                .or_else(|| self.fall_back(context))
                .or_else(|| self.flip(context))
        } else if plan.is_proven() {
            None
        } else {
            self.fall_back(context)
        };
        if let Some(cells) = cells {
            *plan = BotPath::new(context, &cells, true);
        }
        plan.is_proven()
    }

    /// Adds new body segments to the visit log, and returns whether it is now up to date.
    fn log_body(&mut self, context: &mut StepContext) -> bool {
        let snake = context.snake;
        let unlogged = self.unlogged.unwrap_or(snake.len());
        let left = unlogged.saturating_sub(SEGMENTS_PER_STEP);
        for index in (left..unlogged).rev() {
            self.visits.extend(snake.body_cell(index).cell);
        }
        self.visits.trim(snake.len());
        self.unlogged = Some(left);
        context.budget.spend((unlogged - left) * TICKS_PER_SEGMENT);
        left == 0
    }

    /// Searches for a short, safe path to the bonus or else to an apple.
    fn search(&mut self, context: &mut StepContext) -> Option<Vec<Cell>> {
        if context.snake.len() + 1 == self.visits.grid.area() {
            return last_move(context).map(|apple| vec![apple]);
        }
        let bonus = context.bonus_in_reach();
        let mut search =
            |bonus| Search::new(&mut self.area, &mut self.visits, context, bonus)?.run();
        let found = bonus.and_then(|_| search(bonus)).or_else(|| search(None))?;
        self.repair = found.repair;
        self.follower.reset();
        Some(found.cells)
    }

    /// The path that the invariant guarantees. A body that a player steered may have one too.
    fn fall_back(&mut self, context: &mut StepContext) -> Option<Vec<Cell>> {
        if self.visits.repair_time() == 0 {
            self.repair = RepairPlan::default();
            return Some(self.follower.next_moves(&mut self.visits, context));
        }
        self.follower.reset();
        let world = context.world;
        if ViolationPolicy::of(world) == ViolationPolicy::PastMeal {
            if self.repair.stages.is_empty() {
                self.repair =
                    RepairPlan::find(&mut self.visits, context.budget).unwrap_or_default();
            }
            if let Some(cells) = self.repair.take(world.apples()[0]) {
                return Some(cells);
            }
        }
        let has_apple = |cell| world.has_apple(cell);
        RepairSearch::avoiding(has_apple, context.snake.growing())
            .find(&mut self.visits, context.budget)
    }

    /// Tries each mirror image of the grid, for a body that runs against the current one.
    fn flip(&mut self, context: &mut StepContext) -> Option<Vec<Cell>> {
        if context.snake.len() > MAX_FLIP_LENGTH {
            return None;
        }
        self.area = SearchArea::default();
        // The fourth flip restores the original grid.
        (0..4).find_map(|_| {
            self.visits.grid = self.visits.grid.flipped();
            self.unlogged = None;
            self.log_body(context);
            self.fall_back(context)
        })
    }
}

/// The last apple, if it is next to the head. That move wins, so it may leave the grid.
fn last_move(context: &StepContext) -> Option<Cell> {
    let apple = *context.world.apples().first()?;
    (context.distance(context.snake.head(), apple) == 1).then_some(apple)
}
