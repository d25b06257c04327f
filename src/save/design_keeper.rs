//! Gets designs into a store, so that neither a full one nor a second window costs any work.

use std::io;

use super::run_keeper::{put, spare_bytes};
use super::{Collection, RunHistory, Store, StoredLevel};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelStoreOp {
    Write(StoredLevel),
    /// At once, as it may be meant to make room.
    Delete(u64),
    /// Removes a design that goes on under a new id: once that is safe, and unless another window
    /// has changed it.
    Retire(StoredLevel),
}

/// The filings that have yet to reach the store.
#[derive(Default)]
pub struct Outbox(Vec<LevelStoreOp>);

impl Outbox {
    pub fn push(&mut self, filing: LevelStoreOp) {
        if let LevelStoreOp::Write(StoredLevel { id, .. }) | LevelStoreOp::Delete(id) = filing {
            (self.0).retain(|old| !matches!(old, LevelStoreOp::Write(design) if design.id == id));
        }
        let place = match filing {
            LevelStoreOp::Delete(_) => 0,
            LevelStoreOp::Write(_) => self
                .0
                .partition_point(|old| !matches!(old, LevelStoreOp::Retire(_))),
            LevelStoreOp::Retire(_) => self.0.len(),
        };
        self.0.insert(place, filing);
    }

    pub fn flush(&mut self, store: &impl Store) -> io::Result<()> {
        if self.0.is_empty() {
            return Ok(());
        }
        let _lock = store.lock()?;
        let mut outcome = Ok(());
        self.0.retain(|filing| {
            let must_wait = outcome.is_err() && matches!(filing, LevelStoreOp::Retire(_));
            must_wait || (file(store, filing).map_err(|error| outcome = Err(error))).is_err()
        });
        outcome
    }
}

pub fn read(store: &impl Store) -> Vec<StoredLevel> {
    let stored = store.read_all(Collection::Levels).into_iter();
    stored
        .filter_map(|(id, bytes)| StoredLevel::parse(id, &bytes))
        .collect()
}

fn file(store: &impl Store, filing: &LevelStoreOp) -> io::Result<()> {
    match filing {
        LevelStoreOp::Write(design) => {
            let fits = |runs: &RunHistory| spare_bytes(runs) >= design.code.len();
            put(
                store,
                Collection::Levels,
                design.id,
                &design.to_string(),
                &fits,
            )
        }
        LevelStoreOp::Delete(id) => store.remove_one(Collection::Levels, *id),
        LevelStoreOp::Retire(old) => {
            let is_unchanged =
                |stored: &StoredLevel| (stored.id, &stored.code) == (old.id, &old.code);
            if read(store).iter().any(is_unchanged) {
                store.remove_one(Collection::Levels, old.id)?;
            }
            Ok(())
        }
    }
}
