//! Gets designs into a store, so that neither a full one nor a second window costs any work.

use std::io;

use super::run_keeper::{put, spare_bytes};
use super::{Design, Drawer, Shelf, Store};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Filing {
    Write(Design),
    /// At once, as it may be meant to make room.
    Delete(u64),
    /// Removes a design that goes on under a new id: once that is safe, and unless another window
    /// has changed it.
    Retire(Design),
}

/// The filings that have yet to reach the store.
#[derive(Default)]
pub struct Outbox(Vec<Filing>);

impl Outbox {
    pub fn push(&mut self, filing: Filing) {
        if let Filing::Write(Design { id, .. }) | Filing::Delete(id) = filing {
            (self.0).retain(|old| !matches!(old, Filing::Write(design) if design.id == id));
        }
        let place = match filing {
            Filing::Delete(_) => 0,
            Filing::Write(_) => self
                .0
                .partition_point(|old| !matches!(old, Filing::Retire(_))),
            Filing::Retire(_) => self.0.len(),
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
            let must_wait = outcome.is_err() && matches!(filing, Filing::Retire(_));
            must_wait || (file(store, filing).map_err(|error| outcome = Err(error))).is_err()
        });
        outcome
    }
}

pub fn read(store: &impl Store) -> Vec<Design> {
    let stored = store.read_all(Drawer::Levels).into_iter();
    stored
        .filter_map(|(id, bytes)| Design::parse(id, &bytes))
        .collect()
}

fn file(store: &impl Store, filing: &Filing) -> io::Result<()> {
    match filing {
        Filing::Write(design) => {
            let fits = |runs: &Shelf| spare_bytes(runs) >= design.code.len();
            put(store, Drawer::Levels, design.id, &design.to_string(), &fits)
        }
        Filing::Delete(id) => store.remove_one(Drawer::Levels, *id),
        Filing::Retire(old) => {
            let is_unchanged = |stored: &Design| (stored.id, &stored.code) == (old.id, &old.code);
            if read(store).iter().any(is_unchanged) {
                store.remove_one(Drawer::Levels, old.id)?;
            }
            Ok(())
        }
    }
}
