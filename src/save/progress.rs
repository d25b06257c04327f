//! How far the player has come in the campaign. It all follows from the best time on each level.

use crate::level::{CAMPAIGN_LEVELS, CampaignLevel};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CampaignProgress {
    pub(super) times_ms: [Option<u64>; CAMPAIGN_LEVELS],
}

impl CampaignProgress {
    pub fn best_ms(&self, stop: CampaignLevel) -> Option<u64> {
        self.times_ms[stop.index()]
    }

    /// Keeps `time_ms` if it beats the best.
    pub fn finish(&mut self, stop: CampaignLevel, time_ms: u64) {
        let best = &mut self.times_ms[stop.index()];
        *best = Some(best.map_or(time_ms, |best| best.min(time_ms)));
    }

    pub fn stars(&self, stop: CampaignLevel) -> usize {
        self.best_ms(stop).map_or(0, |time| stop.stars(time))
    }

    pub fn total_stars(&self) -> usize {
        CampaignLevel::all().map(|stop| self.stars(stop)).sum()
    }

    /// The first level that has not been finished.
    pub fn next_unfinished(&self) -> Option<CampaignLevel> {
        CampaignLevel::all().find(|&stop| self.best_ms(stop).is_none())
    }

    /// A link may have led to a level out of turn. Once finished, that one is open too.
    pub fn is_open(&self, stop: CampaignLevel) -> bool {
        self.best_ms(stop).is_some() || self.next_unfinished() == Some(stop)
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        for stop in CampaignLevel::all() {
            if let Some(time) = other.best_ms(stop) {
                self.finish(stop, time);
            }
        }
    }
}
