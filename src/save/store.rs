use std::io;

/// A place for one save and any number of runs.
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

    /// The id and the text of each run that can be read. A text may be cut as the save's is.
    fn read_runs(&self) -> Vec<(u64, Vec<u8>)>;
    /// All or nothing, like [`Self::write`].
    fn write_run(&self, id: u64, text: &str) -> io::Result<()>;
    /// A run that is not there is no error.
    fn remove_run(&self, id: u64) -> io::Result<()>;
}
