//! Lifetime totals, and the arithmetic that merges those of several windows.

use serde::{Deserialize, Serialize};

/// Counts over all games ever played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Totals {
    pub games: u64,
    pub wins: u64,
    pub apples: u64,
    pub steps: u64,
    pub play_ms: u64,
    /// The longest snake, in cells. It is a record, where the others are sums.
    pub longest: u64,
}

impl Totals {
    pub fn plus(self, more: Self) -> Self {
        self.combine(more, u64::saturating_add, u64::max)
    }

    /// What must be added to `earlier` to reach these totals. A field that is not behind gives 0.
    pub fn since(self, earlier: Self) -> Self {
        let if_beaten = |now, then| if now > then { now } else { 0 };
        self.combine(earlier, u64::saturating_sub, if_beaten)
    }

    pub(super) fn at_least(self, floor: Self) -> Self {
        self.combine(floor, u64::max, u64::max)
    }

    fn combine(self, other: Self, sums: fn(u64, u64) -> u64, record: fn(u64, u64) -> u64) -> Self {
        Self {
            games: sums(self.games, other.games),
            wins: sums(self.wins, other.wins),
            apples: sums(self.apples, other.apples),
            steps: sums(self.steps, other.steps),
            play_ms: sums(self.play_ms, other.play_ms),
            longest: record(self.longest, other.longest),
        }
    }
}
