//! The weights and limits of the search. Costs are in steps, and were fitted by self-play.

use crate::rules::World;

/// The steps to search past the first safe meal. A longer path often leaves a more compact body.
pub const EXTRA_STEPS: u32 = 28;
/// The cost of each step that the next apple is expected to take.
pub const NEXT_APPLE_COST: f32 = 0.96;
/// The cost of a move that leaves the one-way grid.
pub const OFF_GRID_COST: f32 = 0.54;
/// The cost of a move that closes a loop, which walls some cells in.
pub const LOOP_COST: f32 = 0.4;

// The rewards for covering a cell keep the free cells connected. `compactness` scales them.
// The *life* of a body segment is the share of its time on the board that is still to come.

/// The reward for each wall next to the cell.
pub const WALL_REWARD: f32 = 0.34;
/// The reward for each neighbour that is on the path itself.
pub const PATH_REWARD: f32 = 0.51;
/// The reward for the mean life of the body within a few steps of the cell.
pub const DENSITY_REWARD: f32 = 0.33;
/// The reward for the squared distance from the centre, which is 1 at the middle of an edge.
pub const EDGE_REWARD: f32 = 0.16;
/// Offsets the other rewards, so that the snake makes no detours to collect them.
pub const REWARD_OFFSET: f32 = -0.4;
/// The life that a wall counts as, for [`DENSITY_REWARD`].
pub const WALL_LIFE: f32 = 0.6;

/// The reward for lying next to a segment with that `life`. A segment near the head gives the
/// most, because both cells will then become free at about the same time.
pub fn body_reward(life: f32) -> f32 {
    life * (0.35 + 0.77 * life)
}

/// For how long the rules let the body safely stay unaligned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViolationPolicy {
    /// Never, because an apple may appear on the path at any step.
    Never,
    /// Until the next meal, which may bring more growth or apples than a repair plan allows for.
    UntilMeal,
    /// Past the next meal, if there is a repair plan.
    PastMeal,
}

impl ViolationPolicy {
    pub fn of(world: &World) -> Self {
        let rules = world.rules();
        let one_apple = rules.apples == 1 && world.apples().len() == 1;
        if rules.extra_apple_percent > 0 {
            Self::Never
        } else if one_apple && rules.growth == 1 && rules.extra_apple_points == 0 {
            Self::PastMeal
        } else {
            Self::UntilMeal
        }
    }
}

/// The parameters of one search, which depend on the rules and on the snake's length.
#[derive(Clone, Copy, Debug)]
pub struct SearchParams {
    pub policy: ViolationPolicy,
    /// The longest repair time allowed at a meal. A longer one seldom has a repair plan.
    pub max_repair_time: u32,
    /// Leaving the grid takes a whole body length to repair, so only a short snake may do it.
    pub may_leave_grid: bool,
    /// The weight of the rewards for a compact body.
    pub compactness: f32,
}

impl SearchParams {
    pub fn new(world: &World, length: usize) -> Self {
        let policy = ViolationPolicy::of(world);
        let area = world.board().area() as f32;
        let fill = length as f32 / area;
        let max_repair_time = match policy {
            ViolationPolicy::PastMeal => (38.0 + 0.11 * area).min(160.0),
            ViolationPolicy::Never | ViolationPolicy::UntilMeal => 0.0,
        };
        Self {
            policy,
            max_repair_time: max_repair_time as u32,
            may_leave_grid: (length as f32) < 0.98 * max_repair_time,
            // Compactness matters most on a board that is about half full.
            compactness: 0.23 + fill * (2.9 - 2.9 * fill),
        }
    }

    /// The cost of having `repair_time` left at the meal. Exceeding the limit is costly rather than
    /// forbidden, because a longer path may still get below it.
    pub fn repair_cost(&self, repair_time: u32) -> f32 {
        let excess = repair_time.saturating_sub(self.max_repair_time) as f32;
        let repair_time = repair_time as f32;
        repair_time * (0.016 + 0.00038 * repair_time) + 0.5 * excess
    }
}
