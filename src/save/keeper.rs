//! Keeps one window's save in step with a store that other windows write to as well.

use std::{io, mem};

use super::document::{Document, Fault};
use super::{MAX_BYTES, Save};

/// A place for one save.
pub trait Store {
    /// Keeps other windows from writing until it is dropped.
    type Lock;

    fn lock(&self) -> io::Result<Self::Lock>;
    /// `None` if there is no save. May stop reading once it is past [`MAX_BYTES`].
    fn read(&self) -> io::Result<Option<Vec<u8>>>;
    /// All or nothing: after an error the old save is still there.
    fn write(&self, text: &str) -> io::Result<()>;
    /// Moves the save to a name that is not taken, and returns that.
    fn put_aside(&self) -> io::Result<String>;
}

pub struct Keeper<S> {
    store: S,
    /// The latest that the store is known to have held. It stands in for a save that is lost.
    known: Document,
    /// This window's save, as it was when its changes last reached the store.
    synced: Save,
    /// Whether the player has been told that saving fails.
    warned: bool,
}

impl<S: Store> Keeper<S> {
    /// Also gives the save to play with, and perhaps a notice for the player.
    pub fn open(store: S) -> (Self, Save, Option<String>) {
        let mut keeper = Self {
            store,
            known: Document::default(),
            synced: Save::default(),
            warned: false,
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
            && !mem::replace(&mut self.warned, true)
        {
            notice = Some(format!("{failure}. Scores last until you quit."));
        }
        (self.merge(mine), notice)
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
        self.store.write(&text)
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
