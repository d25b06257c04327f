//! Which runs are worth keeping: the latest ones, and every personal best.

use std::cmp::Reverse;

use super::{Run, Speed, Splits};

const KEPT_FINISHED: usize = 20;
/// More than one, since several windows may each close on a game.
const KEPT_UNFINISHED: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RunHistory {
    /// Newest first.
    runs: Vec<Run>,
}

impl RunHistory {
    pub fn new(runs: Vec<Run>) -> Self {
        let mut shelf = Self::default();
        runs.into_iter().for_each(|run| shelf.insert(run));
        shelf
    }

    /// Adds `run`, in place of any with its id. Gives the ids of the runs that made way.
    pub fn put(&mut self, run: Run) -> Vec<u64> {
        let id = run.id;
        self.remove(id);
        self.insert(run);
        let stale = self.unfinished().into_iter().skip(KEPT_UNFINISHED);
        let old = (self.finished().into_iter().skip(KEPT_FINISHED))
            .chain(stale.filter(|run| !self.leads(run)));
        let mut dropped = self.without_bests(old);
        // It looks old if the clock has been set back.
        dropped.retain(|&dropped| dropped != id);
        self.runs.retain(|run| !dropped.contains(&run.id));
        dropped
    }

    pub fn remove(&mut self, id: u64) {
        self.runs.retain(|run| run.id != id);
    }

    /// Newest first.
    pub fn finished(&self) -> Vec<&Run> {
        self.runs.iter().filter(|run| !run.unfinished).collect()
    }

    /// Newest first.
    pub fn unfinished(&self) -> Vec<&Run> {
        self.runs.iter().filter(|run| run.unfinished).collect()
    }

    /// The run with the top score.
    pub fn best(&self, key: &str, speed: Speed) -> Option<&Run> {
        top_score(&self.rivals(key, speed))
    }

    pub fn best_splits(&self, key: &str, speed: Speed) -> Splits {
        let rivals = self.rivals(key, speed);
        std::array::from_fn(|split| fastest(&rivals, split)?.splits[split])
    }

    /// Whether it holds the top score or a fastest split, and so is kept for good.
    pub fn is_best(&self, run: &Run) -> bool {
        let rivals = run.key.as_ref().map(|key| self.rivals(key, run.speed));
        bests(&rivals.unwrap_or_default()).any(|id| id == run.id)
    }

    /// The ids of the finished runs that hold no best, newest first.
    pub(super) fn spare(&self) -> Vec<u64> {
        self.without_bests(self.finished().into_iter())
    }

    /// Whether an unfinished run is already ahead of every other of its kind.
    fn leads(&self, run: &Run) -> bool {
        // On a tie, the record is that of a finished run, and then of the earlier one.
        let rank = |run: &Run| (run.score, !run.unfinished, Reverse(run.unix_seconds));
        let mut others = (self.runs.iter())
            .filter(|other| other.id != run.id && counts(other) && contest(other) == contest(run));
        counts(run) && run.score > 0 && others.all(|other| rank(other) <= rank(run))
    }

    fn insert(&mut self, run: Run) {
        let place = (self.runs).partition_point(|other| other.unix_seconds > run.unix_seconds);
        self.runs.insert(place, run);
    }

    /// Oldest first, since a record stands until it is beaten.
    fn contenders(&self) -> impl Iterator<Item = &Run> {
        self.runs
            .iter()
            .rev()
            .filter(|run| counts(run) && !run.unfinished)
    }

    fn rivals(&self, key: &str, speed: Speed) -> Vec<&Run> {
        (self
            .contenders()
            .filter(|run| contest(run) == (Some(key), speed)))
        .collect()
    }

    /// Goes through the contests once, since every daily challenge is one of its own.
    fn without_bests<'a>(&self, runs: impl Iterator<Item = &'a Run>) -> Vec<u64> {
        let mut by_contest: Vec<&Run> = Vec::new();
        for run in self.contenders() {
            let place = by_contest.partition_point(|other| contest(other) <= contest(run));
            by_contest.insert(place, run);
        }
        let contests = by_contest.chunk_by(|a, b| contest(a) == contest(b));
        let bests: Vec<u64> = contests.flat_map(bests).collect();
        runs.map(|run| run.id)
            .filter(|id| !bests.contains(id))
            .collect()
    }
}

fn counts(run: &Run) -> bool {
    run.key.is_some() && !run.flags.practice && !run.flags.assisted
}

fn contest(run: &Run) -> (Option<&str>, Speed) {
    (run.key.as_deref(), run.speed)
}

fn bests(rivals: &[&Run]) -> impl Iterator<Item = u64> {
    let splits = (0..Splits::default().len()).filter_map(|split| fastest(rivals, split));
    splits.chain(top_score(rivals)).map(|run| run.id)
}

/// Of equal scores, the quicker game wins.
fn top_score<'a>(rivals: &[&'a Run]) -> Option<&'a Run> {
    let scored = rivals.iter().copied().filter(|run| run.score > 0);
    scored.min_by_key(|run| (Reverse(run.score), run.time_ms))
}

/// Game time means nothing when the snake waits for each press.
fn fastest<'a>(rivals: &[&'a Run], split: usize) -> Option<&'a Run> {
    (rivals.iter().copied())
        .filter(|run| run.speed != Speed::Step && run.splits[split].is_some())
        .min_by_key(|run| run.splits[split])
}
