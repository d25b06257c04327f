//! What outlasts a game: settings, best scores and totals.

mod settings;

use std::collections::BTreeMap;

pub use settings::{Custom, Dpad, Settings, Speed};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Save {
    pub settings: Settings,
    pub totals: Totals,
    /// By mode, then by speed.
    pub best: BTreeMap<String, BTreeMap<Speed, u64>>,
}

impl Save {
    /// 0 until a game has scored.
    pub fn best(&self, mode: &str, speed: Speed) -> u64 {
        let score = self.best.get(mode).and_then(|scores| scores.get(&speed));
        score.copied().unwrap_or(0)
    }

    /// Keeps `score` if it beats the best.
    pub fn raise_best(&mut self, mode: &str, speed: Speed, score: u64) {
        if score > self.best(mode, speed) {
            let scores = self.best.entry(mode.into()).or_default();
            scores.insert(speed, score);
        }
    }

    /// Takes in the records of other windows.
    pub fn absorb(&mut self, other: &Self) {
        for (mode, scores) in &other.best {
            for (&speed, &score) in scores {
                self.raise_best(mode, speed, score);
            }
        }
    }
}

/// Over all games ever played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: u64,
    pub wins: u64,
    pub apples: u64,
    pub steps: u64,
    pub play_ms: u64,
    /// The longest snake, in cells.
    pub longest: u64,
}
