//! The burrow. It is plain floor until the first seat has eaten enough, and then entering it wins.

use crate::rules::{Cell, Event, Goal, World};

impl World {
    pub fn burrow(&self) -> Option<Cell> {
        self.burrow
    }

    pub fn open_burrow(&self) -> Option<Cell> {
        self.burrow.filter(|_| self.apples_to_go() == Some(0))
    }

    /// The apples that the first seat must still eat to open the burrow; `None` without a burrow.
    #[inline]
    pub fn apples_to_go(&self) -> Option<u32> {
        let (Goal::Burrow(enough), Some(_)) = (self.rules.goal, self.burrow) else {
            return None;
        };
        Some(enough.saturating_sub(self.snakes[0].meals))
    }

    pub fn has_rivals(&self) -> bool {
        self.burrow.is_some() && self.seats > 1
    }

    /// Whether that snake is an opponent on a burrow level. A rival that crashes leaves the board.
    pub fn is_rival(&self, snake: usize) -> bool {
        self.burrow.is_some() && self.seat(snake) > 0
    }

    /// Whether that snake has won by entering the burrow.
    pub fn is_home(&self, snake: usize) -> bool {
        let body = &self.snakes[snake];
        body.alive && !self.is_rival(snake) && self.open_burrow() == Some(body.head())
    }

    pub(super) fn update_burrow(&mut self) {
        let mut meals_before = self.snakes[0].meals;
        for index in 0..self.plans.len() {
            let plan = self.plans[index];
            if !self.is_rival(plan.snake) {
                meals_before -= u32::from(plan.eats());
            } else if !self.snakes[plan.snake].alive {
                // Its body could block the only path to the burrow.
                self.remove_snake(plan.snake);
            }
        }
        if let Goal::Burrow(enough) = self.rules.goal
            && meals_before < enough
            && let Some(cell) = self.open_burrow()
        {
            self.events.push(Event::BurrowOpened(cell));
        }
    }
}
