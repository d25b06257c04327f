//! Text that the player has pasted, dropped or picked.

use crate::level::{self, Level, Remark};

/// Text to open, with the name of its file if it came from one.
#[derive(Clone, Copy)]
pub struct OpenedText<'a> {
    pub file_name: Option<&'a str>,
    pub text: &'a str,
}

impl OpenedText<'_> {
    /// The level in it, with remarks on what did not carry over from another game's format.
    pub fn level(self) -> Result<(Level, Vec<Remark>), level::Error> {
        match self.file_name {
            Some(name) => Level::open_file(name, self.text),
            None => Level::open(self.text),
        }
    }
}
