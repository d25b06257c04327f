//! What all the planners need to know about the current step.

use super::budget::Budget;
use crate::rules::{Cell, Goal, Snake, World};

/// The input to a planner for one step.
pub struct StepContext<'a> {
    pub world: &'a World,
    pub seat: usize,
    pub snake: &'a Snake,
    pub steps_since_progress: u64,
    /// Whether the snake plays alone and should no longer go for food.
    pub has_given_up: bool,
    pub budget: &'a mut Budget,
}

impl StepContext<'_> {
    /// Whether a meal is so late that the bot should stop taking shortcuts.
    pub fn is_overdue(&self) -> bool {
        self.steps_since_progress > 2 * max_meal_steps(self.world, self.snake)
    }

    /// The bonus, if the head might reach it before it expires.
    pub fn bonus_in_reach(&self) -> Option<Cell> {
        let bonus = self.world.bonus()?;
        (self.distance(self.snake.head(), bonus.cell) < bonus.steps_left).then_some(bonus.cell)
    }

    pub fn nearest_apple(&mut self) -> Option<Cell> {
        let apples = self.world.apples();
        self.budget.spend(apples.len());
        let head = self.snake.head();
        apples
            .iter()
            .copied()
            .min_by_key(|&apple| self.distance(head, apple))
    }

    /// The Manhattan distance, which allows for wrapping but not for obstacles.
    pub fn distance(&self, from: Cell, to: Cell) -> u32 {
        let board = self.world.board();
        let apart = (to - from).abs();
        let wrapped = board.size() - apart;
        let shortest = if board.wraps() {
            apart.min(wrapped)
        } else {
            apart
        };
        shortest.element_sum() as u32
    }
}

/// About the most steps that a meal should take: for the tail to clear the path, and for the head
/// to cross the board.
pub fn max_meal_steps(world: &World, snake: &Snake) -> u64 {
    snake.len() as u64 + world.board().size().element_sum() as u64
}

/// Whether the game has no twists, no portals and the default goal.
pub fn is_plain(world: &World) -> bool {
    let rules = world.rules();
    rules.twists.is_empty() && rules.goal == Goal::Fill && !world.board().has_portals()
}

/// Whether a lone snake needs food, while there is none in reach and none will appear.
pub fn is_out_of_food(world: &World) -> bool {
    let rules = world.rules();
    let spawns = rules.apples > 0 || rules.extra_apple_percent > 0 || rules.extra_apple_points > 0;
    let needs_food = rules.goal != Goal::Duel && world.burrow().is_none();
    let is_empty = || world.crates().is_empty() && world.goals().next().is_none();
    world.seats() == 1 && needs_food && !spawns && world.snakes()[0].growing() == 0 && is_empty()
}

/// A number that rises as the snake gets nearer to the end of the game.
pub fn progress(world: &World, snake: &Snake) -> usize {
    match world.rules().goal {
        Goal::Apples(_) | Goal::Burrow(_) => snake.meals() as usize,
        _ => snake.len(),
    }
}
