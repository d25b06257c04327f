//! What the snake is heading for on this step, expressed as the cost of ending a route on a cell.

use super::night_memory::NightMemory;
use super::terrain::{CandidateMove, Encounter, Terrain};
use crate::bot::StepContext;
use crate::rules::Cell;

/// The cost of ending on an unexplored cell at night. It exceeds any route to food that was seen.
const EXPLORE_COST: u32 = 10_000;
/// The cost of only getting near the fallback target, which is the last resort.
const FALLBACK_COST: u32 = 2 * EXPLORE_COST;
/// The cost of each step that then remains to the fallback target, ignoring obstacles.
const DISTANCE_COST: u32 = 3;

/// The snake's targets on this step. In order, they are the open burrow or food, unexplored cells,
/// and the fallback target.
pub struct Objective<'a> {
    pub context: &'a StepContext<'a>,
    pub terrain: Terrain<'a>,
    pub night_memory: Option<&'a NightMemory>,
    pub wants_food: bool,
    /// A cell to approach if no food can be reached.
    pub fallback_target: Option<Cell>,
}

impl<'a> Objective<'a> {
    pub fn new(
        context: &'a StepContext<'a>,
        night_memory: Option<&'a NightMemory>,
        wants_food: bool,
    ) -> Self {
        Self {
            context,
            terrain: Terrain::new(context),
            night_memory,
            wants_food,
            fallback_target: None,
        }
    }

    /// The cost, in steps, of ending a route with `candidate` on the step `time`. It is 0 for food
    /// or the burrow, and `None` if the move achieves nothing.
    pub fn cost(&self, candidate: &CandidateMove, time: u32) -> Option<u32> {
        let world = self.context.world;
        if self.terrain.enters_burrow(candidate) {
            return Some(0);
        }
        if self.wants_food && self.terrain.burrow.is_none() {
            let is_late = world
                .bonus()
                .is_some_and(|bonus| bonus.cell == candidate.enters && bonus.steps_left < time);
            let mut cells =
                std::iter::once(candidate.enters).chain(self.terrain.mirror_cell(candidate.enters));
            if candidate.encounter >= Encounter::Subgoal
                && !is_late
                && cells.any(|cell| self.knows_of(cell))
            {
                return Some(0);
            }
            if self
                .night_memory
                .is_some_and(|night_memory| night_memory.is_unexplored(world, candidate.enters))
            {
                return Some(EXPLORE_COST);
            }
        }
        let left = self
            .context
            .distance(candidate.lands, self.fallback_target?);
        Some(FALLBACK_COST + DISTANCE_COST * left)
    }

    /// Whether the snake has nothing to head for.
    pub fn is_empty(&self) -> bool {
        !self.wants_food && self.fallback_target.is_none()
    }

    /// The open burrow, or else the nearest goal that the bot knows of.
    pub fn nearest_goal(&self) -> Option<Cell> {
        let goals = self
            .context
            .world
            .goals()
            .filter(|&cell| self.knows_of(cell));
        let nearest =
            goals.min_by_key(|&cell| self.context.distance(self.context.snake.head(), cell));
        self.terrain.burrow.or(nearest)
    }

    fn knows_of(&self, cell: Cell) -> bool {
        self.night_memory
            .is_none_or(|night_memory| night_memory.has_seen_item(self.context.world, cell))
    }

    /// Whether a route of that cost neither reaches food nor explores.
    pub fn is_fallback(route_cost: u32) -> bool {
        route_cost >= FALLBACK_COST
    }
}
