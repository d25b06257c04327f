use crate::rules::{Goal, World};

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Dawdles, and soon ties itself in a knot.
    Easy,
    /// Makes for the nearest food, and sees small traps.
    Medium,
    Hard,
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// A rival on the way to a burrow is there to be beaten. Any other snake gets the best.
    pub fn of(world: &World, snake: usize) -> Self {
        if world.is_rival(snake) {
            Self::Medium
        } else {
            Self::Hard
        }
    }

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// How many steps ahead it makes sure of. A duel would be over in seconds with as few.
    pub(super) fn foresight(self, goal: Goal) -> usize {
        let [easy, medium] = if goal == Goal::Duel {
            [12, 70]
        } else {
            [2, 16]
        };
        [easy, medium, usize::MAX][self as usize]
    }

    /// For how much of the time it pays no heed to food.
    pub(super) fn dawdle_percent(self) -> u32 {
        [50, 12, 0][self as usize]
    }
}
