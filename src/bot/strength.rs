//! The three difficulty levels of the bot.

use crate::rules::{Goal, World};

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Often ignores food, and soon traps itself.
    Easy,
    /// Goes for the nearest food, and avoids small traps.
    Medium,
    /// Plays as well as it can.
    Hard,
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The default strength. A rival on a burrow level should be beatable, so it is medium.
    pub fn of(world: &World, snake: usize) -> Self {
        if world.is_rival(snake) {
            Self::Medium
        } else {
            Self::Hard
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// How many steps it looks ahead. Duels get more, or they would be over in seconds.
    pub(super) fn max_depth(self, goal: Goal) -> usize {
        match (self, goal) {
            (Self::Easy, Goal::Duel) => 12,
            (Self::Easy, _) => 2,
            (Self::Medium, Goal::Duel) => 70,
            (Self::Medium, _) => 16,
            (Self::Hard, _) => usize::MAX,
        }
    }

    /// The share of the time in which it wanders and ignores food.
    pub(super) fn wander_percent(self) -> u32 {
        match self {
            Self::Easy => 50,
            Self::Medium => 12,
            Self::Hard => 0,
        }
    }
}
