//! Keeps one window's save, runs and levels in step with a store that other windows write to too.

use std::{io, mem};

use super::document::Document;
use super::eviction::Eviction;
use super::pending::PendingWrites;
use super::store::{read_levels, read_runs};
use super::{
    Collection, Run, Save, SaveChange, SaveNotice, SaveProblem, Store, StoreOp, StoredLevel,
};

/// One window's connection to the store.
pub struct SaveSync<S> {
    store: S,
    /// The latest save that the store is known to have held. It replaces a save that is lost.
    known: Document,
    /// This window's save, as it was when its changes last reached the store.
    synced: Save,
    pending: PendingWrites,
    eviction: Eviction,
    /// Whether the player has been told that the save or the runs cannot be stored.
    has_warned: bool,
    /// Whether the last attempt to store levels failed. Each new spell of failures gets a notice,
    /// because the player can still export the level.
    levels_are_failing: bool,
    /// What [`Self::take_unstored_levels`] last answered.
    unstored_levels: Vec<u64>,
}

impl<S: Store> SaveSync<S> {
    /// Also returns the save to play with, and perhaps a notice for the player.
    pub fn open(store: S) -> (Self, Save, Option<SaveNotice>) {
        let mut sync = Self {
            store,
            known: Document::default(),
            synced: Save::default(),
            pending: PendingWrites::default(),
            eviction: Eviction::default(),
            has_warned: false,
            levels_are_failing: false,
            unstored_levels: Vec::new(),
        };
        let (_, notice) = sync.sync(&Save::default());
        let save = sync.known.save().clone();
        sync.synced = save.clone();
        (sync, save, notice)
    }

    pub fn store(&self) -> &S {
        &self.store
    }

    /// Stores what has changed in `mine` since the last sync that worked. Answers with `mine` plus
    /// what other windows have played, for [`Save::absorb`], and perhaps a notice.
    pub fn sync(&mut self, mine: &Save) -> (Save, Option<SaveNotice>) {
        let result = self.read_and_write(mine);
        let notice = result.unwrap_or_else(|failure| self.warn_once(failure));
        (self.merge(mine), notice)
    }

    /// Answers with what other windows have played, for [`Save::absorb`]. It never writes, so two
    /// windows that each react to the other's writes cannot keep each other busy.
    pub fn latest_save(&mut self) -> Save {
        // The next `sync` meets the same failure or damage, and reports it.
        let _ = self.load();
        self.merge(&self.synced)
    }

    /// The stored runs, with this window's queued changes applied.
    pub fn latest_runs(&self) -> Vec<Run> {
        self.with_queued_runs(read_runs(&self.store))
    }

    /// Applies this window's queued changes to a list of the stored runs.
    pub fn with_queued_runs(&self, mut runs: Vec<Run>) -> Vec<Run> {
        self.pending.apply_to_runs(&mut runs);
        runs
    }

    /// The stored levels, with this window's queued changes applied.
    pub fn latest_levels(&self) -> Vec<StoredLevel> {
        let mut levels = read_levels(&self.store);
        self.pending.apply_to_levels(&mut levels);
        levels
    }

    /// Queues a change for the next [`Self::flush`] of its collection.
    pub fn queue(&mut self, op: impl Into<StoreOp>) {
        let op = op.into();
        // Anything but a game in progress may change what room can be made.
        if !matches!(&op, StoreOp::WriteRun(run) if run.unfinished) {
            self.eviction = Eviction::default();
        }
        self.pending.push(op);
    }

    /// Carries out the queued changes to a collection. What fails is tried again the next time.
    pub fn flush(&mut self, collection: Collection) -> Option<SaveNotice> {
        let result = self
            .pending
            .flush(&self.store, collection, &mut self.eviction);
        let failure = result.err().map(|error| error.kind());
        match collection {
            Collection::Runs | Collection::Changes => {
                self.warn_once(SaveNotice::CannotWriteRun(failure?))
            }
            Collection::Levels => {
                let was_failing = mem::replace(&mut self.levels_are_failing, failure.is_some());
                failure
                    .filter(|_| !was_failing)
                    .map(SaveNotice::CannotWriteLevel)
            }
        }
    }

    /// The ids of the levels that the last flush could not write, if they differ from the last answer.
    pub fn take_unstored_levels(&mut self) -> Option<Vec<u64>> {
        let ids = self.pending.level_writes();
        let previous = mem::replace(&mut self.unstored_levels, ids.clone());
        (ids != previous).then_some(ids)
    }

    fn warn_once(&mut self, notice: SaveNotice) -> Option<SaveNotice> {
        let had_warned = mem::replace(&mut self.has_warned, true);
        (!had_warned).then_some(notice)
    }

    /// Merges `mine` into the stored save. Gives a notice if that save had to be put aside first.
    fn read_and_write(&mut self, mine: &Save) -> Result<Option<SaveNotice>, SaveNotice> {
        // A store that cannot be locked, such as a read-only one, can still be read.
        let lock = self.store.lock();
        let (stored, problem) = self
            .load()
            .map_err(|error| SaveNotice::CannotRead(error.kind()))?;

        let mut put_aside = None;
        if let Some(problem) = problem {
            let name = lock.as_ref().ok().and_then(|_| self.store.put_aside().ok());
            let Some(name) = name else {
                return Err(SaveNotice::CannotPutAside(problem));
            };
            put_aside = Some(SaveNotice::PutAside { problem, name });
        }

        // Settings are compared with this window's own, so that only its changes are written.
        let before = Save {
            settings: self.synced.settings.clone(),
            ..self.known.save().clone()
        };
        let merged = self.known.with_changes(&before, &self.merge(mine));
        if merged != stored || put_aside.is_some() {
            let cannot_write = |error: io::Error| SaveNotice::CannotWriteSave(error.kind());
            let _lock = lock.map_err(cannot_write)?;
            let change = SaveChange::between(&self.synced, mine);
            self.eviction
                .write_save(&self.store, &merged.to_text(), &change)
                .map_err(cannot_write)?;
        }
        self.known = merged;
        self.synced = mine.clone();
        Ok(put_aside)
    }

    /// Reads what is stored now, and brings `known` up to date.
    fn load(&mut self) -> io::Result<(Document, Option<SaveProblem>)> {
        let bytes = self.store.read()?;
        // Most often the store holds what this window wrote last, which needs no parsing.
        if bytes.as_deref() == Some(self.known.to_text().as_bytes()) {
            return Ok((self.known.clone(), None));
        }
        let (stored, problem) = bytes.map_or((None, None), |bytes| Document::parse(&bytes));
        if let Some(stored) = &stored {
            // Records never fall, so any that did were lost to damage or to an older copy.
            let mut restored = stored.save().clone();
            restored.totals = restored.totals.at_least(self.known.save().totals);
            restored.merge_records(self.known.save());
            if problem.is_some() {
                // The damage may have taken settings too.
                restored.import(self.known.save());
            }
            self.known = stored.with_changes(stored.save(), &restored);
        }
        Ok((stored.unwrap_or_default(), problem))
    }

    /// The known records with what `mine` has added to them, and the settings of `mine`.
    fn merge(&self, mine: &Save) -> Save {
        let unsaved = mine.own_totals().since(self.synced.own_totals());
        let mut merged = mine.clone();
        merged.totals = self.known.save().totals.plus(unsaved);
        merged.absorbed = merged.totals.since(mine.own_totals());
        merged.merge_records(self.known.save());
        merged
    }
}
