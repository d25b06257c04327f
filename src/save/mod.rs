//! What outlasts a game: settings, records, runs and levels. `docs/saves.md` describes the files.

mod change;
mod document;
mod entry_file;
mod eviction;
mod export;
mod fields;
mod history;
mod journal;
mod level_summary;
mod names;
mod notice;
mod pending;
mod progress;
mod recovery;
mod run;
mod settings;
mod store;
mod stored_level;
mod sync;
mod syntax;
mod totals;

use std::collections::BTreeMap;

use crate::level::{CustomGame, Day, ScoreKey};
use document::Document;

pub use crate::level::Speed;
pub use change::SaveChange;
pub use export::{Export, ExportError};
pub use history::RunHistory;
pub use journal::Journal;
pub use level_summary::LevelSummary;
pub use notice::{Damage, SaveNotice, SaveProblem};
pub use pending::{LevelStoreOp, StoreOp};
pub use progress::CampaignProgress;
pub use run::{Run, Splits, StoredStandings};
pub use settings::{Dpad, ModeChoice, Settings};
pub use store::{Collection, Store};
pub use stored_level::StoredLevel;
pub use sync::SaveSync;
pub use totals::Totals;

/// The newest `format` that this version reads, and the one that it writes.
pub const FORMAT: u64 = 1;
/// The size limit of a stored save, run or level.
pub const MAX_BYTES: usize = 1 << 20;
/// The size limit of an export, which is the largest file that the game opens.
pub const MAX_EXPORT_BYTES: usize = 64 << 20;

/// The tables of a save file.
const SECTIONS: [&str; 5] = ["settings", "custom", "totals", "campaign", "best"];
/// A player who has played fewer games has little to lose.
const GAMES_OF_REAL_PROGRESS: u64 = 5;

/// The best scores, by score key and then by speed.
pub type BestScores = BTreeMap<ScoreKey, BTreeMap<Speed, u64>>;

/// The player's settings and records. Scores and totals only ever rise.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Save {
    pub settings: Settings,
    pub totals: Totals,
    pub best: BestScores,
    pub campaign: CampaignProgress,
    /// What `totals.games` was at the last export, or at the last reminder to export.
    pub exported_games: u64,
    /// The part of `totals` that [`Self::absorb`] added from other windows. It is stored already.
    pub absorbed: Totals,
}

impl Save {
    /// The best score, which is 0 until a game has scored.
    pub fn best(&self, key: ScoreKey, speed: Speed) -> u64 {
        let score = self.best.get(&key).and_then(|scores| scores.get(&speed));
        score.copied().unwrap_or(0)
    }

    /// Keeps `score` if it beats the best.
    pub fn raise_best(&mut self, key: ScoreKey, speed: Speed, score: u64) {
        if score > self.best(key, speed) {
            let scores = self.best.entry(key).or_default();
            scores.insert(speed, score);
        }
    }

    /// The days in a row with a score in the daily challenge, up to today or yesterday.
    pub fn streak(&self, today: Day) -> u32 {
        let scored = |day: Day| self.best.contains_key(&ScoreKey::Daily(day));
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

    /// Whether the player has come far enough to be asked about keeping the save safe.
    pub fn has_real_progress(&self) -> bool {
        self.totals.games >= GAMES_OF_REAL_PROGRESS
    }

    /// Adds what other windows have played, from an answer of this save's [`SaveSync`].
    /// Answers may come late, twice, out of order or not at all.
    pub fn absorb(&mut self, answer: &Self) {
        let added = answer.absorbed.since(self.absorbed);
        self.totals = self.totals.plus(added);
        self.absorbed = self.absorbed.plus(added);
        self.merge_records(answer);
    }

    /// Merges a save from another device. Each total becomes the higher of the two and not their
    /// sum, because both may count the same games.
    pub fn import(&mut self, other: &Self) {
        self.totals = self.totals.at_least(other.totals);
        self.merge_records(other);

        let with_own_settings = Document::of(other).with_changes(&Self::default(), self);
        let has_own_custom_game = self.settings.custom != CustomGame::default();
        let custom_source = if has_own_custom_game { &*self } else { other };
        self.settings = Settings {
            full_screen: self.settings.full_screen,
            custom: custom_source.settings.custom,
            ..with_own_settings.save().settings.clone()
        };
    }

    /// The totals without what other windows have added.
    fn own_totals(&self) -> Totals {
        self.totals.since(self.absorbed)
    }

    /// The best scores for each key under which `other` has different ones.
    fn bests_unlike(&self, other: &Self) -> BestScores {
        (self.best.iter())
            .filter(|&(key, scores)| other.best.get(key) != Some(scores))
            .map(|(&key, scores)| (key, scores.clone()))
            .collect()
    }

    /// Keeps the better of each best score and each campaign time, and the later export.
    fn merge_records(&mut self, other: &Self) {
        self.exported_games = self.exported_games.max(other.exported_games);
        self.campaign.merge(&other.campaign);
        for (&key, scores) in &other.best {
            for (&speed, &score) in scores {
                self.raise_best(key, speed, score);
            }
        }
    }
}
