//! What outlasts a game: settings, records, runs and levels. `docs/saves.md` describes the files.

mod design;
mod design_keeper;
mod document;
mod keeper;
mod progress;
mod run;
mod run_keeper;
mod settings;
mod sheet;
mod shelf;
mod slots;
mod store;
mod totals;
mod value;

use std::collections::BTreeMap;

use crate::level::Day;

pub use crate::level::Speed;
pub use design::StoredLevel;
pub use design_keeper::LevelStoreOp;
pub use keeper::SaveSync;
pub use progress::CampaignProgress;
pub use run::{Run, Splits};
pub use settings::{Custom, Dpad, Settings};
pub use shelf::RunHistory;
pub use store::{Collection, Store};
pub use totals::Totals;

/// The newest `format` that this version reads, and the one that it writes.
pub const FORMAT: u64 = 1;
/// The size of the largest save, run and design.
pub const MAX_BYTES: usize = 1 << 20;

/// Scores and totals only ever rise.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Save {
    pub settings: Settings,
    pub totals: Totals,
    /// By mode, then by speed.
    pub best: BTreeMap<String, BTreeMap<Speed, u64>>,
    pub campaign: CampaignProgress,
    /// The part of `totals` that [`Self::absorb`] brought in, and that is stored already.
    pub absorbed: Totals,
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

    /// The days in a row with a score in the daily challenge, up to today or yesterday.
    pub fn streak(&self, today: Day) -> u32 {
        let scored = |day: Day| self.best.contains_key(&day.key());
        let mut day = if scored(today) {
            today
        } else {
            today.previous()
        };
        let mut streak = 0;
        while scored(day) && day != day.previous() {
            streak += 1;
            day = day.previous();
        }
        streak
    }

    /// Takes in what other windows have played, from an answer of this save's [`SaveSync`].
    /// Answers may come late, twice, out of order or not at all.
    pub fn absorb(&mut self, answer: &Self) {
        let news = answer.absorbed.since(self.absorbed);
        self.totals = self.totals.plus(news);
        self.absorbed = self.absorbed.plus(news);
        self.raise_all_best(answer);
    }

    fn own_totals(&self) -> Totals {
        self.totals.since(self.absorbed)
    }

    fn raise_all_best(&mut self, other: &Self) {
        self.campaign.absorb(&other.campaign);
        for (mode, speed, score) in other.scores() {
            self.raise_best(mode, speed, score);
        }
    }

    fn scores(&self) -> impl Iterator<Item = (&str, Speed, u64)> {
        self.best.iter().flat_map(|(mode, scores)| {
            (scores.iter()).map(move |(&speed, &score)| (mode.as_str(), speed, score))
        })
    }
}
