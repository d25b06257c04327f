use std::io;

/// A part of a store in which each text has an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collection {
    Runs,
    Levels,
}

impl Collection {
    /// What one of its texts is called.
    pub fn noun(self) -> &'static str {
        ["run", "level"][self as usize]
    }
}

/// A place for one save, and for any number of runs and levels.
pub trait Store {
    /// Keeps other windows from writing until it is dropped.
    type Lock;

    fn lock(&self) -> io::Result<Self::Lock>;
    /// `None` if there is no save. May stop reading once it is past [`super::MAX_BYTES`].
    fn read(&self) -> io::Result<Option<Vec<u8>>>;
    /// All or nothing: after an error the old save is still there.
    fn write(&self, text: &str) -> io::Result<()>;
    /// Moves the save to a name that is not taken, and returns that.
    fn put_aside(&self) -> io::Result<String>;

    /// The id and the text of each that can be read. A text may be cut as the save's is.
    fn read_all(&self, drawer: Collection) -> Vec<(u64, Vec<u8>)>;
    /// All or nothing, like [`Self::write`].
    fn write_one(&self, drawer: Collection, id: u64, text: &str) -> io::Result<()>;
    /// One that is not there is no error.
    fn remove_one(&self, drawer: Collection, id: u64) -> io::Result<()>;
}
