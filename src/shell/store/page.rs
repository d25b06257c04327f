//! Saving on a page. Every change is written at once, since a tab can close without warning.

use std::mem;

use super::local_storage::LocalStorage;
use super::{Loaded, StoreUpdate};
use crate::save::{Save, SaveSync, StoreOp};

/// The frame loop's connection to `localStorage`.
pub struct Saver {
    sync: SaveSync<LocalStorage>,
    /// The answers to writes, until the next [`Self::poll`].
    updates: Vec<StoreUpdate>,
}

impl Saver {
    pub fn open() -> (Self, Loaded) {
        LocalStorage::watch();
        let (sync, save, notice) = SaveSync::open(LocalStorage);
        let loaded = Loaded {
            save,
            runs: sync.latest_runs(),
            levels: sync.latest_levels(),
            notice,
        };
        let updates = Vec::new();
        (Self { sync, updates }, loaded)
    }

    pub fn submit(&mut self, save: &Save) {
        let (answer, notice) = self.sync.sync(save);
        self.updates.push(StoreUpdate::Save(Box::new(answer)));
        self.updates.extend(notice.map(StoreUpdate::Notice));
    }

    pub fn change(&mut self, op: impl Into<StoreOp>) {
        let op = op.into();
        let collection = op.collection();
        self.sync.queue(op);
        let notice = self.sync.flush(collection);
        self.updates.extend(notice.map(StoreUpdate::Notice));
    }

    /// Does nothing, because the browser reports other tabs' changes as they happen.
    pub fn on_player_return(&mut self) {}

    /// Takes the answers to writes, and rereads only the parts that other tabs have changed.
    pub fn poll(&mut self) -> Vec<StoreUpdate> {
        let mut updates = mem::take(&mut self.updates);
        let changes = LocalStorage::take_changes();
        if changes.save {
            updates.push(StoreUpdate::Save(Box::new(self.sync.latest_save())));
        }
        if changes.runs {
            updates.push(StoreUpdate::Runs(self.sync.latest_runs()));
        }
        if changes.levels {
            updates.push(StoreUpdate::Levels(self.sync.latest_levels()));
        }
        updates
    }

    /// Whether an answer is waiting to be polled.
    pub fn is_busy(&self) -> bool {
        !self.updates.is_empty()
    }
}
