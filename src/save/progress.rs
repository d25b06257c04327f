//! How far the player has come in the campaign. It all follows from the best time on each level.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::level::{CAMPAIGN_LEVELS, CampaignLevel};

/// The best time on each campaign level that has been finished.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CampaignProgress {
    times_ms: [Option<u64>; CAMPAIGN_LEVELS],
}

impl CampaignProgress {
    pub fn best_ms(&self, level: CampaignLevel) -> Option<u64> {
        self.times_ms[level.index()]
    }

    /// Keeps `time_ms` if it beats the best.
    pub fn finish(&mut self, level: CampaignLevel, time_ms: u64) {
        let best = &mut self.times_ms[level.index()];
        *best = Some(best.map_or(time_ms, |best| best.min(time_ms)));
    }

    pub fn stars(&self, level: CampaignLevel) -> usize {
        self.best_ms(level).map_or(0, |time| level.stars(time))
    }

    pub fn total_stars(&self) -> usize {
        CampaignLevel::all().map(|level| self.stars(level)).sum()
    }

    /// The first level that has not been finished.
    pub fn next_unfinished(&self) -> Option<CampaignLevel> {
        CampaignLevel::all().find(|&level| self.best_ms(level).is_none())
    }

    /// Whether the level is unlocked. A level that was finished out of order, from a link, is too.
    pub fn is_open(&self, level: CampaignLevel) -> bool {
        self.best_ms(level).is_some() || self.next_unfinished() == Some(level)
    }

    /// Keeps the better time on each level.
    pub(super) fn merge(&mut self, other: &Self) {
        for level in CampaignLevel::all() {
            if let Some(time) = other.best_ms(level) {
                self.finish(level, time);
            }
        }
    }
}

/// A table from the key of each finished level to its time.
impl Serialize for CampaignProgress {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let times =
            CampaignLevel::all().filter_map(|level| Some((level.key(), self.best_ms(level)?)));
        serializer.collect_map(times)
    }
}

/// Levels that this version does not know are skipped.
impl<'de> Deserialize<'de> for CampaignProgress {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut times = toml::Table::deserialize(deserializer)?;
        let mut progress = Self::default();
        for level in CampaignLevel::all() {
            if let Some(time) = times.remove(level.key()) {
                progress.finish(level, time.try_into().map_err(D::Error::custom)?);
            }
        }
        Ok(progress)
    }
}
