//! The queue of changes to runs and levels, ordered so that a failing store never costs any work.

use std::io;

use super::eviction::Eviction;
use super::store::read_levels;
use super::{Collection, Run, Store, StoredLevel};

/// A change to the stored runs or levels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreOp {
    WriteRun(Box<Run>),
    /// Removes a run once all queued runs are stored, so a best stays until its successor is safe.
    DiscardRun(u64),
    Level(LevelStoreOp),
}

/// A change to the stored levels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelStoreOp {
    Write(StoredLevel),
    /// Removes a level ahead of all writes, since the player may be making room for them.
    Delete(u64),
    /// Removes the old copy of a level that now has a new id. It waits until all queued levels are
    /// stored, and does nothing if another window has changed the old copy.
    Retire(StoredLevel),
}

impl From<Run> for StoreOp {
    fn from(run: Run) -> Self {
        Self::WriteRun(Box::new(run))
    }
}

impl From<LevelStoreOp> for StoreOp {
    fn from(op: LevelStoreOp) -> Self {
        Self::Level(op)
    }
}

/// The order in which queued changes are carried out.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Phase {
    MakeRoom,
    Write,
    /// Runs only if everything before it in the same collection has worked.
    CleanUp,
}

impl StoreOp {
    pub fn collection(&self) -> Collection {
        match self {
            Self::WriteRun(_) | Self::DiscardRun(_) => Collection::Runs,
            Self::Level(_) => Collection::Levels,
        }
    }

    fn id(&self) -> u64 {
        match self {
            Self::WriteRun(run) => run.id,
            Self::DiscardRun(id) | Self::Level(LevelStoreOp::Delete(id)) => *id,
            Self::Level(LevelStoreOp::Write(level) | LevelStoreOp::Retire(level)) => level.id,
        }
    }

    fn phase(&self) -> Phase {
        match self {
            Self::Level(LevelStoreOp::Delete(_)) => Phase::MakeRoom,
            Self::WriteRun(_) | Self::Level(LevelStoreOp::Write(_)) => Phase::Write,
            Self::DiscardRun(_) | Self::Level(LevelStoreOp::Retire(_)) => Phase::CleanUp,
        }
    }

    /// Whether this change makes an `earlier` one pointless.
    fn replaces(&self, earlier: &Self) -> bool {
        use LevelStoreOp::{Delete, Write};
        let kinds_match = matches!(
            (self, earlier),
            (
                Self::WriteRun(_) | Self::DiscardRun(_),
                Self::WriteRun(_) | Self::DiscardRun(_)
            ) | (Self::Level(Write(_) | Delete(_)), Self::Level(Write(_)))
        );
        kinds_match && self.id() == earlier.id()
    }

    fn carry_out(&self, store: &impl Store, eviction: &mut Eviction) -> io::Result<()> {
        match self {
            Self::WriteRun(run) => eviction.write_run(store, run),
            Self::Level(LevelStoreOp::Write(level)) => eviction.write_level(store, level),
            Self::Level(LevelStoreOp::Retire(old))
                if !read_levels(store)
                    .iter()
                    .any(|level| is_unchanged(level, old)) =>
            {
                Ok(())
            }
            Self::DiscardRun(_)
            | Self::Level(LevelStoreOp::Delete(_) | LevelStoreOp::Retire(_)) => {
                store.remove_one(self.collection(), self.id())
            }
        }
    }
}

fn is_unchanged(stored: &StoredLevel, old: &StoredLevel) -> bool {
    stored.id == old.id && stored.code == old.code
}

/// The changes that have yet to reach the store, sorted by [`Phase`] and then by age.
#[derive(Default)]
pub struct PendingWrites(Vec<StoreOp>);

impl PendingWrites {
    pub fn push(&mut self, op: StoreOp) {
        self.0.retain(|earlier| !op.replaces(earlier));
        self.0.push(op);
        self.0.sort_by_key(StoreOp::phase);
    }

    /// Carries out the changes to one collection. Those that fail or must wait stay in the queue.
    pub fn flush(
        &mut self,
        store: &impl Store,
        collection: Collection,
        eviction: &mut Eviction,
    ) -> io::Result<()> {
        if !self.0.iter().any(|op| op.collection() == collection) {
            return Ok(());
        }
        let _lock = store.lock()?;
        let mut result = Ok(());
        self.0.retain(|op| {
            let must_wait = result.is_err() && op.phase() == Phase::CleanUp;
            if must_wait || op.collection() != collection {
                return true;
            }
            match op.carry_out(store, eviction) {
                Ok(()) => false,
                Err(error) => {
                    result = Err(error);
                    true
                }
            }
        });
        result
    }

    /// The ids of the levels that wait to be written, in rising order.
    pub fn level_writes(&self) -> Vec<u64> {
        let writes =
            (self.0.iter()).filter(|op| matches!(op, StoreOp::Level(LevelStoreOp::Write(_))));
        let mut ids: Vec<u64> = writes.map(StoreOp::id).collect();
        ids.sort();
        ids
    }

    /// Changes a list of stored runs as the queue will change the store.
    pub fn apply_to_runs(&self, runs: &mut Vec<Run>) {
        for op in &self.0 {
            if op.collection() == Collection::Runs {
                runs.retain(|run| run.id != op.id());
            }
            if let StoreOp::WriteRun(run) = op {
                runs.push(Run::clone(run));
            }
        }
    }

    /// Changes a list of stored levels as the queue will change the store.
    pub fn apply_to_levels(&self, levels: &mut Vec<StoredLevel>) {
        for op in &self.0 {
            let StoreOp::Level(op) = op else {
                continue;
            };
            match op {
                LevelStoreOp::Write(new) => {
                    levels.retain(|level| level.id != new.id);
                    levels.push(new.clone());
                }
                LevelStoreOp::Delete(id) => levels.retain(|level| level.id != *id),
                LevelStoreOp::Retire(old) => levels.retain(|level| !is_unchanged(level, old)),
            }
        }
    }
}
