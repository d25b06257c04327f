//! What makes one safe path better than another. Costs are in steps, and fitted by self-play.

use crate::rules::World;

/// Steps to search on past the first safe meal: a longer path often leaves a tidier body.
pub const SLACK: u32 = 28;
/// For each step that the next apple is expected to take.
pub const OUTLOOK_COST: f32 = 0.96;
pub const OFF_STREET_COST: f32 = 0.54;
/// For a move that closes a loop, which walls some cells in.
pub const LOOP_COST: f32 = 0.4;

// Rewards for covering a cell, which keep the free cells in one piece. Tidiness scales them.
pub const HUG_WALL: f32 = 0.34;
pub const HUG_PATH: f32 = 0.51;
/// For the mean life of the body within a few steps.
pub const HUG_CROWD: f32 = 0.33;
/// For the square of the distance from the middle, which is 1 at the middle of an edge.
pub const HUG_RIM: f32 = 0.16;
/// Evens the others out, so that a snake does not dawdle to collect them.
pub const HUG_OFFSET: f32 = -0.4;
/// What a wall counts for in a crowd.
pub const WALL_LIFE: f32 = 0.6;

/// The reward for lying beside body that has the share `life` of its stay still to come. Young
/// body pays most, as both will then go at about one time.
pub fn hug_body(life: f32) -> f32 {
    life * (0.35 + 0.77 * life)
}

/// How much debt the rules leave room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Credit {
    /// An apple may fall on the path at any step.
    None,
    /// A meal may bring more growth or more apples than an exit allows for.
    UntilMeal,
    PastMeal,
}

impl Credit {
    pub fn of(world: &World) -> Self {
        let rules = world.rules();
        let one_apple = rules.apples == 1 && world.apples().len() == 1;
        if rules.extra_apple_percent > 0 {
            Self::None
        } else if one_apple && rules.growth == 1 && rules.extra_apple_points == 0 {
            Self::PastMeal
        } else {
            Self::UntilMeal
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub credit: Credit,
    /// The most debt to owe at a meal. More seldom has an exit.
    pub max_debt: u32,
    /// Leaving the streets owes the whole length, which only a short snake can afford.
    pub roams: bool,
    pub tidiness: f32,
}

impl Style {
    pub fn new(world: &World, length: usize) -> Self {
        let (credit, area) = (Credit::of(world), world.board().area() as f32);
        let fill = length as f32 / area;
        let max_debt = match credit {
            Credit::PastMeal => (38.0 + 0.11 * area).min(160.0),
            Credit::None | Credit::UntilMeal => 0.0,
        };
        Self {
            credit,
            max_debt: max_debt as u32,
            roams: (length as f32) < 0.98 * max_debt,
            // It pays most on a board that is about half full.
            tidiness: 0.23 + fill * (2.9 - 2.9 * fill),
        }
    }

    /// The cost of owing `debt` at the meal. A path may still pay off any that is over the limit.
    pub fn debt_cost(&self, debt: u32) -> f32 {
        let (excess, debt) = (debt.saturating_sub(self.max_debt) as f32, debt as f32);
        debt * (0.016 + 0.00038 * debt) + 0.5 * excess
    }
}
