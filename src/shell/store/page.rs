//! Saving on a page. Every change is written at once, since a tab can close without warning.

use std::collections::BTreeMap;
use std::mem;

use macroquad::miniquad::date;

use super::local_storage::LocalStorage;
use super::{Loaded, StoreUpdate};
use crate::save::{Collection, Journal, Run, Save, SaveSync, StoreOp};

/// The frame loop's connection to `localStorage`.
pub struct Saver {
    sync: SaveSync<Journal<LocalStorage>>,
    /// The stored runs as they were last read. A tab that is being played stores its run every few
    /// seconds, and the others must not parse all runs each time.
    runs: BTreeMap<u64, Run>,
    /// The answers to writes, until the next [`Self::poll`].
    updates: Vec<StoreUpdate>,
}

impl Saver {
    pub fn open() -> (Self, Loaded) {
        LocalStorage::watch();
        let journal = Journal::open(LocalStorage, LocalStorage::tab_number(), || {
            (date::now() * 1000.0) as u64
        });
        let (sync, save, notice) = SaveSync::open(journal);
        let mut saver = Self {
            sync,
            runs: BTreeMap::new(),
            updates: Vec::new(),
        };
        let loaded = Loaded {
            save,
            runs: saver.latest_runs(),
            levels: saver.sync.latest_levels(),
            notice,
        };
        if loaded.save.has_real_progress() || !loaded.levels.is_empty() {
            LocalStorage::ask_to_persist();
        }
        (saver, loaded)
    }

    pub fn submit(&mut self, save: &Save) {
        let (answer, notice) = self.sync.sync(save);
        if answer.has_real_progress() {
            LocalStorage::ask_to_persist();
        }
        self.updates.push(StoreUpdate::Save(Box::new(answer)));
        self.updates.extend(notice.map(StoreUpdate::Notice));
    }

    pub fn change(&mut self, op: impl Into<StoreOp>) {
        let op = op.into();
        let collection = op.collection();
        self.sync.queue(op);
        let notice = self.sync.flush(collection);
        self.updates.extend(notice.map(StoreUpdate::Notice));
        if collection == Collection::Levels {
            LocalStorage::ask_to_persist();
            let unstored = self.sync.take_unstored_levels();
            self.updates
                .extend(unstored.map(StoreUpdate::UnstoredLevels));
        }
    }

    /// Does nothing, because the browser reports other tabs' changes as they happen.
    pub fn on_player_return(&mut self) {}

    /// Takes the answers to writes, and rereads only the parts that other tabs have changed.
    pub fn poll(&mut self) -> Vec<StoreUpdate> {
        let mut updates = mem::take(&mut self.updates);
        let changes = LocalStorage::take_changes();
        if changes.save {
            updates.push(StoreUpdate::Save(Box::new(self.sync.latest_save())));
            // If this fails, the change is still in the journal.
            let _ = self.sync.store().repair();
        }
        if changes.runs {
            updates.push(StoreUpdate::Runs(self.latest_runs()));
        }
        if changes.levels {
            updates.push(StoreUpdate::Levels(self.sync.latest_levels()));
        }
        updates.extend(changes.is_temporary.map(StoreUpdate::StorageIsTemporary));
        updates
    }

    /// Whether an answer is waiting to be polled.
    pub fn is_busy(&self) -> bool {
        !self.updates.is_empty()
    }

    fn latest_runs(&mut self) -> Vec<Run> {
        for (id, bytes) in LocalStorage::take_changed_runs() {
            match bytes.and_then(|bytes| Run::parse(id, &bytes)) {
                Some(run) => self.runs.insert(id, run),
                None => self.runs.remove(&id),
            };
        }
        let stored = self.runs.values().cloned().collect();
        self.sync.with_queued_runs(stored)
    }
}
