//! Which runs are worth keeping: the latest ones, and every personal best.

use std::cmp::Reverse;

use super::{Run, Speed, Splits};
use crate::level::ScoreKey;

const KEPT_FINISHED: usize = 20;
/// Each game that the player leaves for another waits to be continued, up to this many.
const KEPT_UNFINISHED: usize = 20;

/// The stored runs, finished or not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RunHistory {
    /// Newest first.
    runs: Vec<Run>,
}

impl RunHistory {
    pub fn new(runs: Vec<Run>) -> Self {
        let mut runs: Vec<Run> = runs.into_iter().map(Run::with_order).collect();
        // Of runs from the same second, the one that comes later in the list counts as newer.
        runs.sort_by_key(Run::recency);
        runs.reverse();
        Self { runs }
    }

    /// Adds `run`, in place of any with its id. Returns the ids of the runs that are no longer kept.
    ///
    /// A run with no [`Run::order`] becomes the newest, whatever the clock says. Any other, such as
    /// an imported one, keeps its place. It may thus be too old to be kept, and it replaces neither
    /// a finished game nor a later state of itself. Store what [`Self::get`] gives afterwards.
    pub fn put(&mut self, mut run: Run) -> Vec<u64> {
        let supersedes = |kept: &Run| !kept.unfinished || kept.recency() > run.recency();
        if run.order.is_some() && self.get(run.id).is_some_and(supersedes) {
            return Vec::new();
        }
        // A game that is the newest already keeps its place, so storing it again changes nothing.
        let lowest_order = match self.runs.first() {
            Some(newest) if newest.id == run.id => newest.recency(),
            Some(newest) => newest.recency().saturating_add(1),
            None => 0,
        };
        run.order.get_or_insert(run.unix_seconds.max(lowest_order));
        self.remove(run.id);
        self.insert(run);
        let stale = self.unfinished().into_iter().skip(KEPT_UNFINISHED);
        let old = (self.finished().into_iter().skip(KEPT_FINISHED))
            .chain(stale.filter(|run| !self.leads(run)));
        let dropped = self.without_bests(old);
        self.runs.retain(|run| !dropped.contains(&run.id));
        dropped
    }

    pub fn remove(&mut self, id: u64) {
        self.runs.retain(|run| run.id != id);
    }

    pub fn get(&self, id: u64) -> Option<&Run> {
        self.runs.iter().find(|run| run.id == id)
    }

    /// The finished runs, newest first.
    pub fn finished(&self) -> Vec<&Run> {
        self.runs.iter().filter(|run| !run.unfinished).collect()
    }

    /// The games that can be continued, newest first.
    pub fn unfinished(&self) -> Vec<&Run> {
        self.runs.iter().filter(|run| run.unfinished).collect()
    }

    /// The run with the top score.
    pub fn best(&self, key: ScoreKey, speed: Speed) -> Option<&Run> {
        top_score(&self.competitors(key, speed))
    }

    pub fn best_splits(&self, key: ScoreKey, speed: Speed) -> Splits {
        let competitors = self.competitors(key, speed);
        std::array::from_fn(|split| fastest(&competitors, split)?.splits[split])
    }

    /// Whether the run holds the top score or a fastest split, and so is kept for good.
    pub fn is_best(&self, run: &Run) -> bool {
        let competitors = run.key.map(|key| self.competitors(key, run.speed));
        bests(&competitors.unwrap_or_default()).any(|id| id == run.id)
    }

    /// The ids of the finished runs that hold no best, newest first.
    pub(super) fn evictable(&self) -> Vec<u64> {
        self.without_bests(self.finished().into_iter())
    }

    /// Whether an unfinished run is already ahead of every other run in its category.
    fn leads(&self, run: &Run) -> bool {
        // On a tie, the record is that of a finished run, and then of the earlier one.
        let rank = |run: &Run| (run.score, !run.unfinished, Reverse(run.recency()));
        let mut others = (self.runs.iter()).filter(|other| {
            other.id != run.id && is_ranked(other) && category(other) == category(run)
        });
        is_ranked(run) && run.score > 0 && others.all(|other| rank(other) <= rank(run))
    }

    fn insert(&mut self, run: Run) {
        let place = (self.runs).partition_point(|other| other.recency() > run.recency());
        self.runs.insert(place, run);
    }

    /// The runs that can hold a best. Oldest first, since a record stands until it is beaten.
    fn ranked(&self) -> impl Iterator<Item = &Run> {
        self.runs
            .iter()
            .rev()
            .filter(|run| is_ranked(run) && !run.unfinished)
    }

    fn competitors(&self, key: ScoreKey, speed: Speed) -> Vec<&Run> {
        self.ranked()
            .filter(|run| category(run) == (Some(key), speed))
            .collect()
    }

    /// The ids of those `runs` that hold no best. It groups all runs once, since every daily
    /// challenge is a category of its own.
    fn without_bests<'a>(&self, runs: impl Iterator<Item = &'a Run>) -> Vec<u64> {
        let mut by_category: Vec<&Run> = self.ranked().collect();
        by_category.sort_by_key(|run| category(run));
        let categories = by_category.chunk_by(|a, b| category(a) == category(b));
        let bests: Vec<u64> = categories.flat_map(bests).collect();
        runs.map(|run| run.id)
            .filter(|id| !bests.contains(id))
            .collect()
    }
}

/// Whether the run may set a record.
fn is_ranked(run: &Run) -> bool {
    run.key.is_some() && !run.flags.practice && !run.flags.assisted
}

/// Runs compete for records only within one score key and speed.
fn category(run: &Run) -> (Option<ScoreKey>, Speed) {
    (run.key, run.speed)
}

/// The ids of the runs with the top score and with each fastest split.
fn bests(competitors: &[&Run]) -> impl Iterator<Item = u64> {
    let splits = (0..Splits::default().len()).filter_map(|split| fastest(competitors, split));
    splits.chain(top_score(competitors)).map(|run| run.id)
}

/// Of equal scores, the quicker game wins.
fn top_score<'a>(competitors: &[&'a Run]) -> Option<&'a Run> {
    let scored = competitors.iter().copied().filter(|run| run.score > 0);
    scored.min_by_key(|run| (Reverse(run.score), run.time_ms))
}

/// The step speed has no splits, because the snake waits for each press.
fn fastest<'a>(competitors: &[&'a Run], split: usize) -> Option<&'a Run> {
    (competitors.iter().copied())
        .filter(|run| run.speed != Speed::Step && run.splits[split].is_some())
        .min_by_key(|run| run.splits[split])
}
