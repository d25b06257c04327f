//! What the platform provides for storing the save, the runs and the levels.

use std::io;

use super::{Run, SaveChange, StoredLevel};

/// A part of a store that holds any number of entries, each under an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collection {
    Runs,
    Levels,
    /// The recent changes to the save, which only a [`super::Journal`] stores.
    Changes,
}

impl Collection {
    /// What one entry is called in file names and storage keys.
    pub fn entry_name(self) -> &'static str {
        match self {
            Self::Runs => "run",
            Self::Levels => "level",
            Self::Changes => "change",
        }
    }
}

/// A place for one save, and for any number of runs and levels.
pub trait Store {
    /// Keeps other windows from writing until it is dropped.
    type Lock;

    fn lock(&self) -> io::Result<Self::Lock>;
    /// Reads the save, if there is one. May stop reading once it is past [`super::MAX_BYTES`].
    fn read(&self) -> io::Result<Option<Vec<u8>>>;
    /// Replaces the save atomically: after an error the old save is still there.
    fn write(&self, text: &str) -> io::Result<()>;
    /// Like [`Self::write`], and also says what this window has changed.
    fn write_changed(&self, text: &str, _change: &SaveChange) -> io::Result<()> {
        self.write(text)
    }
    /// Copies the save to a name of its own, unless there is such a copy, and returns that name.
    fn put_aside(&self) -> io::Result<String>;
    /// Whether removing an entry is sure to free its space, so that it can be put back.
    fn removing_frees_space(&self) -> bool;

    /// The id and text of each readable entry. A long text may be cut short, as in [`Self::read`].
    fn read_all(&self, collection: Collection) -> Vec<(u64, Vec<u8>)>;
    /// Adds or replaces an entry atomically.
    fn write_one(&self, collection: Collection, id: u64, text: &str) -> io::Result<()>;
    /// Removes an entry. It is not an error if there is none.
    fn remove_one(&self, collection: Collection, id: u64) -> io::Result<()>;
}

/// The stored runs that this version can read.
pub fn read_runs(store: &impl Store) -> Vec<Run> {
    let entries = store.read_all(Collection::Runs).into_iter();
    entries
        .filter_map(|(id, bytes)| Run::parse(id, &bytes))
        .collect()
}

/// The stored levels that this version can read.
pub fn read_levels(store: &impl Store) -> Vec<StoredLevel> {
    let entries = store.read_all(Collection::Levels).into_iter();
    entries
        .filter_map(|(id, bytes)| StoredLevel::parse(id, &bytes))
        .collect()
}
