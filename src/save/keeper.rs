//! Keeps one window's save and runs in step with a store that other windows write to as well.

use std::{io, mem};

use super::design_keeper::{self, LevelStoreOp, Outbox};
use super::document::{Document, Fault};
use super::run_keeper::{self, Backlog};
use super::{MAX_BYTES, Run, Save, Store, StoredLevel};

pub struct SaveSync<S> {
    store: S,
    /// The latest that the store is known to have held. It stands in for a save that is lost.
    known: Document,
    /// This window's save, as it was when its changes last reached the store.
    synced: Save,
    backlog: Backlog,
    /// Whether the player has been told that saving fails.
    warned: bool,
    outbox: Outbox,
    /// The same for the latest filings, which are work that the player can still export.
    warned_of_levels: bool,
}

impl<S: Store> SaveSync<S> {
    /// Also gives the save to play with, and perhaps a notice for the player.
    pub fn open(store: S) -> (Self, Save, Option<String>) {
        let mut keeper = Self {
            store,
            known: Document::default(),
            synced: Save::default(),
            backlog: Backlog::default(),
            warned: false,
            outbox: Outbox::default(),
            warned_of_levels: false,
        };
        let (_, notice) = keeper.sync(&Save::default());
        let save = keeper.known.save().clone();
        keeper.synced = save.clone();
        (keeper, save, notice)
    }

    /// Stores what has changed in `mine` since the last sync that worked. Answers with `mine` plus
    /// what other windows have played, for [`Save::absorb`], and perhaps a notice.
    pub fn sync(&mut self, mine: &Save) -> (Save, Option<String>) {
        let mut notice = None;
        if let Err(failure) = self.exchange(mine, &mut notice)
            && notice.is_none()
        {
            notice = self.warn(&failure, "Scores");
        }
        (self.merge(mine), notice)
    }

    /// The stored runs that this version can read.
    pub fn runs(&self) -> Vec<Run> {
        run_keeper::read(&self.store)
    }

    /// Stores `run` at the next [`Self::sync_runs`].
    pub fn keep(&mut self, run: Run) {
        self.backlog.keep(run);
    }

    /// Removes a run at the next [`Self::sync_runs`] that has stored all that is to be kept.
    pub fn discard(&mut self, id: u64) {
        self.backlog.discard(id);
    }

    /// Perhaps gives a notice. What fails is tried again the next time.
    pub fn sync_runs(&mut self) -> Option<String> {
        let error = self.backlog.flush(&self.store).err()?;
        self.warn(&failure("Cannot save")(error), "Replays")
    }

    /// The stored designs that this version can read.
    pub fn levels(&self) -> Vec<StoredLevel> {
        design_keeper::read(&self.store)
    }

    /// Carries it out at the next [`Self::sync_levels`].
    pub fn file(&mut self, filing: LevelStoreOp) {
        self.outbox.push(filing);
    }

    /// Like [`Self::sync_runs`].
    pub fn sync_levels(&mut self) -> Option<String> {
        let error = self.outbox.flush(&self.store).err();
        let is_news = !mem::replace(&mut self.warned_of_levels, error.is_some());
        let failure = failure("Cannot store the level")(error.filter(|_| is_news)?);
        Some(format!("{failure}. Save it as a file before you quit."))
    }

    fn warn(&mut self, failure: &str, at_stake: &str) -> Option<String> {
        let is_news = !mem::replace(&mut self.warned, true);
        is_news.then(|| format!("{failure}. {at_stake} last until you quit."))
    }

    fn exchange(&mut self, mine: &Save, notice: &mut Option<String>) -> Result<(), String> {
        // A store that cannot be locked, such as a read-only one, can still be read.
        let lock = self.store.lock();
        let locked = lock.as_ref().map(|_| ()).map_err(io::Error::kind);
        let (mut stored, fault) = self.load().map_err(failure("Cannot read the save"))?;

        if let Some(fault) = fault {
            let problem = match fault {
                Fault::Damaged(how) => format!("The save is damaged ({how})"),
                Fault::Newer => "The save is from a newer version".into(),
            };
            let name = locked.ok().and_then(|()| self.store.put_aside().ok());
            let name = name.ok_or_else(|| format!("{problem} and cannot be moved"))?;
            *notice = Some(format!("{problem}. It is kept as {name}."));
            stored = Document::default();
        }

        // Settings are compared with this window's own, so that only its changes are written.
        let before = Save {
            settings: self.synced.settings.clone(),
            ..self.known.save().clone()
        };
        let merged = self.known.changed(&before, &self.merge(mine));
        if merged != stored {
            (locked.map_err(io::Error::from))
                .and_then(|()| self.write(&merged))
                .map_err(failure("Cannot save"))?;
        }
        self.known = merged;
        self.synced = mine.clone();
        Ok(())
    }

    /// Reads what is stored now, and brings `known` up to date.
    fn load(&mut self) -> io::Result<(Document, Option<Fault>)> {
        let bytes = self.store.read()?;
        let (stored, fault) = bytes.map_or((None, None), |bytes| Document::parse(&bytes));
        if let Some(stored) = &stored {
            // Records never fall, so any that did were lost to damage or to a race between tabs.
            let mut healed = stored.save().clone();
            healed.totals = healed.totals.at_least(self.known.save().totals);
            healed.raise_all_best(self.known.save());
            self.known = stored.changed(stored.save(), &healed);
        }
        Ok((stored.unwrap_or_default(), fault))
    }

    fn write(&self, document: &Document) -> io::Result<()> {
        let text = document.to_string();
        if text.len() > MAX_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        run_keeper::with_room(&self.store, &|_| true, &|| self.store.write(&text))
    }

    /// The known records with what `mine` has added to them, and the settings of `mine`.
    fn merge(&self, mine: &Save) -> Save {
        let unsaved = mine.own_totals().since(self.synced.own_totals());
        let mut merged = mine.clone();
        merged.totals = self.known.save().totals.plus(unsaved);
        merged.absorbed = merged.totals.since(mine.own_totals());
        merged.raise_all_best(self.known.save());
        merged
    }
}

/// The kind of an error is short and in plain ASCII, which the system's own message may not be.
fn failure(what: &str) -> impl Fn(io::Error) -> String {
    move |error| format!("{what}: {}", error.kind())
}
