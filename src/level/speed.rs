use super::Level;
use super::rule_keys::{MAX_SPEEDUP_MS, MAX_STEP_MS};

/// A step's time at the slow and fast speeds, in percent. Stored replays are recognised by these
/// numbers, so they may never change.
const SLOW_PERCENT: u32 = 140;
const FAST_PERCENT: u32 = 70;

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
}

impl Level {
    /// This level with the times in its rules scaled, within what a file may hold.
    pub fn at_speed(&self, speed: Speed) -> Self {
        let percent = match speed {
            Speed::Slow => SLOW_PERCENT,
            Speed::Fast => FAST_PERCENT,
            Speed::Normal | Speed::Step => 100,
        };
        // No time falls below 10 ms, and a smaller one stays, so that speeding up never stops.
        let scale = |time: &mut u32, most: u32| {
            *time = ((*time * percent + 50) / 100).clamp((*time).min(10), most);
        };
        let mut level = self.clone();
        scale(&mut level.rules.step_ms, MAX_STEP_MS);
        scale(&mut level.rules.min_step_ms, MAX_STEP_MS);
        scale(&mut level.rules.speedup_ms, MAX_SPEEDUP_MS);
        level
    }
}
