//! The speeds that a player can choose.

use super::Level;
use super::rule_keys::{MAX_SPEEDUP_MS, MAX_STEP_MS};
use crate::rules::Rules;

/// A step's time at the slow and fast speeds, in percent. Stored replays are recognised by these
/// numbers, so they may never change.
const SLOW_PERCENT: u32 = 140;
const FAST_PERCENT: u32 = 70;

/// How fast a game runs, relative to the times in its rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    /// One cell for each press.
    Step,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Step];

    pub fn name(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Normal => "normal",
            Self::Fast => "fast",
            Self::Step => "step",
        }
    }

    /// `rules` with their times scaled to this speed, within what a file may hold.
    pub fn scale(self, rules: Rules) -> Rules {
        let percent = match self {
            Self::Slow => SLOW_PERCENT,
            Self::Fast => FAST_PERCENT,
            Self::Normal | Self::Step => 100,
        };
        // Scaling takes no time below 10 ms, so a small speed-up is never rounded away.
        let scale = |ms: u32, most: u32| ((ms * percent + 50) / 100).clamp(ms.min(10), most);
        Rules {
            step_ms: scale(rules.step_ms, MAX_STEP_MS),
            min_step_ms: scale(rules.min_step_ms, MAX_STEP_MS),
            speedup_ms: scale(rules.speedup_ms, MAX_SPEEDUP_MS),
            ..rules
        }
    }
}

impl Level {
    /// This level with the times in its rules scaled to `speed`.
    pub fn at_speed(&self, speed: Speed) -> Self {
        Self {
            rules: speed.scale(self.rules),
            ..self.clone()
        }
    }
}
