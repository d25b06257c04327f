//! How far the player has come in the campaign. It all follows from the best time on each level.

use crate::level::{STOPS, Stop};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub(super) times_ms: [Option<u64>; STOPS],
}

impl Progress {
    pub fn best_ms(&self, stop: Stop) -> Option<u64> {
        self.times_ms[stop.index()]
    }

    /// Keeps `time_ms` if it beats the best.
    pub fn finish(&mut self, stop: Stop, time_ms: u64) {
        let best = &mut self.times_ms[stop.index()];
        *best = Some(best.map_or(time_ms, |best| best.min(time_ms)));
    }

    pub fn stars(&self, stop: Stop) -> usize {
        self.best_ms(stop).map_or(0, |time| stop.stars(time))
    }

    pub fn all_stars(&self) -> usize {
        Stop::all().map(|stop| self.stars(stop)).sum()
    }

    /// The first level that has not been finished.
    pub fn frontier(&self) -> Option<Stop> {
        Stop::all().find(|&stop| self.best_ms(stop).is_none())
    }

    /// A link may have led to a level out of turn. Once finished, that one is open too.
    pub fn is_open(&self, stop: Stop) -> bool {
        self.best_ms(stop).is_some() || self.frontier() == Some(stop)
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        for stop in Stop::all() {
            if let Some(time) = other.best_ms(stop) {
                self.finish(stop, time);
            }
        }
    }
}
