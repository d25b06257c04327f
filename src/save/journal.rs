//! Keeps the changes of tabs that write the save in the same instant.
//!
//! A Web Lock cannot do this: Chromium gives each tab a copy of `localStorage`, and that copy may
//! still be out of date when the tab gets the lock. So each change is also stored as an entry of its
//! own, which no other tab writes over. The save lists the changes that it includes, and a reader
//! applies the others.

use std::cell::{Cell, RefCell};
use std::io;

use super::document::Document;
use super::{Collection, SaveChange, Store};

/// The start of the save's list of changes, which ends at the next quote.
const LIST_START: &str = "\n[journal]\nincluded = \"";
const LIST_END: &str = "\"\n";
/// A change is kept until no tab can still have a copy of the save from before it.
const KEPT_MILLISECONDS: u64 = 60_000;
/// The id of a change is its time in milliseconds times this, plus the number of its tab.
const TAB_NUMBERS: u64 = 1 << 20;

/// A store that has no lock, made safe for several writers.
pub struct Journal<S> {
    store: S,
    tab: u64,
    unix_milliseconds: fn() -> u64,
    last_change_time: Cell<u64>,
    /// The changes that the save included when it was last read or written.
    included: RefCell<Vec<u64>>,
    /// Those of them that the stored save lacked.
    applied: RefCell<Vec<u64>>,
}

impl<S: Store> Journal<S> {
    /// `random` tells this tab's changes from those of the others.
    pub fn open(store: S, random: u64, unix_milliseconds: fn() -> u64) -> Self {
        // These changes belong to a save that has been deleted or replaced.
        if store
            .read()
            .is_ok_and(|save| save.as_deref().and_then(split_list).is_none())
        {
            for (id, _) in store.read_all(Collection::Changes) {
                let _ = store.remove_one(Collection::Changes, id);
            }
        }
        Self {
            store,
            tab: random % TAB_NUMBERS,
            unix_milliseconds,
            last_change_time: Cell::default(),
            included: RefCell::default(),
            applied: RefCell::default(),
        }
    }

    /// Writes the save again if the last read showed that another tab wrote over this tab's change.
    pub fn repair(&self) -> io::Result<()> {
        let is_own = |id: &u64| id % TAB_NUMBERS == self.tab;
        let was_overwritten = self.applied.borrow().iter().any(is_own);
        if was_overwritten && let Some(save) = self.read()? {
            // Nothing is applied to a damaged save.
            if !self.applied.take().is_empty() {
                self.write(&String::from_utf8_lossy(&save))?;
            }
        }
        Ok(())
    }

    fn next_id(&self) -> u64 {
        let time = (self.unix_milliseconds)().max(self.last_change_time.get() + 1);
        self.last_change_time.set(time);
        time.wrapping_mul(TAB_NUMBERS) + self.tab
    }

    fn remove_old_changes(&self) {
        let now = (self.unix_milliseconds)();
        let applied = self.applied.borrow();
        self.included.borrow_mut().retain(|id| {
            let is_recent = now.abs_diff(id / TAB_NUMBERS) < KEPT_MILLISECONDS;
            is_recent
                || applied.contains(id)
                || self.store.remove_one(Collection::Changes, *id).is_err()
        });
    }
}

impl<S: Store> Store for Journal<S> {
    type Lock = S::Lock;

    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        self.applied.take();
        let save = self.store.read()?;
        let Some((text, listed)) = save.as_deref().and_then(split_list) else {
            return Ok(save);
        };
        let mut changes = self.store.read_all(Collection::Changes);
        changes.sort();
        let (included, missing): (Vec<_>, Vec<_>) =
            changes.into_iter().partition(|(id, _)| listed.contains(id));
        self.included
            .replace(included.iter().map(|(id, _)| *id).collect());
        if missing.is_empty() {
            return Ok(Some(text.into()));
        }
        let (Some(mut document), None) = Document::parse(text.as_bytes()) else {
            return Ok(Some(text.into()));
        };
        for (id, bytes) in missing {
            if let Some(change) = SaveChange::parse(&bytes) {
                document = change.apply_to(&document);
            }
            self.included.borrow_mut().push(id);
            self.applied.borrow_mut().push(id);
        }
        Ok(Some(document.to_text().into()))
    }

    fn write(&self, text: &str) -> io::Result<()> {
        let ids: Vec<String> = self.included.borrow().iter().map(u64::to_string).collect();
        let ids = ids.join(" ");
        self.store
            .write(&format!("{text}{LIST_START}{ids}{LIST_END}"))
    }

    fn write_changed(&self, text: &str, change: &SaveChange) -> io::Result<()> {
        self.remove_old_changes();
        let id = self.next_id();
        self.store
            .write_one(Collection::Changes, id, &change.to_text())?;
        self.included.borrow_mut().push(id);
        self.write(text).inspect_err(|_| {
            // The next attempt includes this change, which would then count twice.
            self.included.borrow_mut().pop();
            let _ = self.store.remove_one(Collection::Changes, id);
        })
    }

    fn lock(&self) -> io::Result<Self::Lock> {
        self.store.lock()
    }

    fn put_aside(&self) -> io::Result<String> {
        self.store.put_aside()
    }

    fn removing_frees_space(&self) -> bool {
        self.store.removing_frees_space()
    }

    fn read_all(&self, collection: Collection) -> Vec<(u64, Vec<u8>)> {
        self.store.read_all(collection)
    }

    fn write_one(&self, collection: Collection, id: u64, text: &str) -> io::Result<()> {
        self.store.write_one(collection, id, text)
    }

    fn remove_one(&self, collection: Collection, id: u64) -> io::Result<()> {
        self.store.remove_one(collection, id)
    }
}

/// The save without its list of changes, and the ids in that list.
fn split_list(save: &[u8]) -> Option<(String, Vec<u64>)> {
    let (before, rest) = str::from_utf8(save).ok()?.rsplit_once(LIST_START)?;
    let (list, after) = rest.split_once('"')?;
    let after = after.strip_prefix('\n').unwrap_or(after);
    let ids = list.split(' ').filter_map(|id| id.parse().ok());
    Some((format!("{before}{after}"), ids.collect()))
}
