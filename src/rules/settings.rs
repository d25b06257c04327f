//! The rules that a level can set: its numbers, its goal and its twists.

use super::{Layout, MAX_APPLES, RulesError, Twists};

/// What wins a game. In a match, outliving all the other seats wins too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Cover the floor.
    #[default]
    Fill,
    LastAlive,
    /// Be the first to eat this number of apples.
    Apples(u32),
    /// Be the last alive, while no tail ever moves.
    Duel,
    /// Eat this number of apples, then enter the burrow. Only the first seat can win, and the
    /// others are its rivals.
    Burrow(u32),
}

impl Goal {
    /// Whether several seats would compete for this goal.
    pub fn is_contested(self) -> bool {
        !matches!(self, Self::Fill | Self::Burrow(_))
    }
}

/// The `[rules]` table of a level. `docs/format.md` has the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// Edges lead to the opposite side.
    pub wrap: bool,
    /// Apples kept on the board.
    pub apples: u32,
    /// Cells gained for an apple, the first on the step that eats it.
    pub growth: u32,
    /// Score for an apple.
    pub points: u32,
    /// Time for a step, before any speeding up.
    pub step_ms: u32,
    /// Each time the score gains this many points, one more apple is kept; 0 for never.
    pub extra_apple_points: u32,
    /// The chance of one more apple after each step.
    pub extra_apple_percent: u32,
    /// How much shorter each apple eaten makes a step.
    pub speedup_ms: u32,
    /// The shortest step that speeding up leads to.
    pub min_step_ms: u32,
    /// The number of apples eaten between bonuses; 0 for no bonus.
    pub bonus_every: u32,
    /// The number of steps for which a bonus stays.
    pub bonus_steps: u32,
    /// What a fresh bonus is worth.
    pub bonus_points: u32,
    pub goal: Goal,
    pub twists: Twists,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            wrap: false,
            apples: 1,
            growth: 1,
            points: 1,
            step_ms: 135,
            extra_apple_points: 0,
            extra_apple_percent: 0,
            speedup_ms: 0,
            min_step_ms: 10,
            bonus_every: 0,
            bonus_steps: 20,
            bonus_points: 10,
            goal: Goal::Fill,
            twists: Twists::default(),
        }
    }
}

impl Rules {
    /// Checks that the twists, the goal and `layout` all go together.
    pub fn check(mut self, layout: &Layout) -> Result<(), RulesError> {
        if let Some((one, other)) = self.twists.conflict() {
            return Err(RulesError::TwistsConflict(one, other));
        }
        let mut adapted = None;
        for twist in self.twists.iter() {
            (twist.hooks().prepare)(adapted.get_or_insert_with(|| layout.clone()), &mut self)?;
        }
        self.check_burrow(adapted.as_ref().unwrap_or(layout))
    }

    fn check_burrow(&self, layout: &Layout) -> Result<(), RulesError> {
        let heads = layout.snakes.iter().take(1).map(|body| body[0].cell);
        match (self.goal, layout.burrow) {
            (Goal::Burrow(_), Some(burrow)) => {
                let floor = layout.board(self.wrap).reachable_from(heads);
                if floor.contains(&burrow) {
                    Ok(())
                } else {
                    Err(RulesError::BurrowUnreachable)
                }
            }
            (Goal::Burrow(_), None) => Err(RulesError::GoalWithoutBurrow),
            (_, Some(_)) => Err(RulesError::BurrowWithoutGoal),
            (_, None) => Ok(()),
        }
    }

    pub(super) fn step_ms_after(&self, meals: u32) -> u32 {
        let shortened = self
            .step_ms
            .saturating_sub(self.speedup_ms.saturating_mul(meals));
        shortened.max(self.min_step_ms).min(self.step_ms)
    }

    /// Whether an apple might ever appear or move.
    pub(super) fn places_apples(&self) -> bool {
        self.apples > 0
            || self.extra_apple_points > 0
            || self.extra_apple_percent > 0
            || matches!(self.goal, Goal::Burrow(_))
            || !self.twists.is_empty()
    }

    /// The number of apples that are kept on the board at that total score.
    pub fn apples_kept_at(&self, score: u64) -> usize {
        let extra = score
            .checked_div(self.extra_apple_points.into())
            .unwrap_or(0);
        (u64::from(self.apples) + extra).min(MAX_APPLES.into()) as usize
    }

    /// The value is rounded up, so that a bonus is still worth points on its last step.
    pub(super) fn bonus_value(&self, steps_left: u32) -> u32 {
        (self.bonus_points * steps_left).div_ceil(self.bonus_steps)
    }
}
