//! What makes one safe path better than another. Costs are in steps.

use crate::rules::World;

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
    /// The most debt to owe at a meal.
    pub max_debt: u32,
    /// Steps to search on past the first safe meal: a longer path often leaves a tidier body.
    pub slack: u32,
    pub debt_cost: f32,
    pub excess_cost: f32,
    pub off_street_cost: f32,
    /// For each step that the next apple is expected to take.
    pub outlook_cost: f32,
    /// Rewards for lying beside something, which keeps the free cells in one piece.
    pub hug_wall: f32,
    pub hug_body: f32,
    pub hug_path: f32,
}

impl Style {
    pub fn new(world: &World, length: usize) -> Self {
        let (credit, area) = (Credit::of(world), world.board().area() as f32);
        let fill = length as f32 / area;
        // Tidiness pays most on a half-full board.
        let tidiness = 0.4 + 4.0 * fill * (1.0 - fill);
        let max_debt = (0.167 * area).min(200.0) as u32;
        Self {
            credit,
            max_debt: if credit == Credit::PastMeal {
                max_debt
            } else {
                0
            },
            slack: 28,
            debt_cost: 0.02,
            excess_cost: 0.5,
            off_street_cost: 0.45,
            outlook_cost: 0.6,
            hug_wall: 0.35 * tidiness,
            hug_body: 0.5 * tidiness,
            hug_path: 0.4 * tidiness,
        }
    }
}
