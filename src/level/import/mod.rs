//! The levels of other games, which `docs/importing.md` describes.

mod builder;
mod error;
mod nibbles;
mod nsnake;

pub use error::{ImportError, Remark, RemarkKind};

use super::limits::check_size;
use super::{Error, Level, file, source};

/// Another game's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForeignFormat {
    Nibbles,
    Nsnake,
}

impl ForeignFormat {
    /// The format of files with this extension, ignoring case.
    pub fn with_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "gnl" => Some(Self::Nibbles),
            "nsnake" => Some(Self::Nsnake),
            _ => None,
        }
    }

    /// The format that `text` was meant to be in, even if it has mistakes.
    pub fn recognise(text: &str) -> Option<Self> {
        let text = source::normalise(text);
        // A file of ours can hold the lines of either game, in a map or a text.
        if nsnake::is_likely(&text) && !file::is_toml(&text) {
            Some(Self::Nsnake)
        } else {
            (nibbles::is_likely(&text) && !file::has_top_level_key(&text)).then_some(Self::Nibbles)
        }
    }

    /// The level, and a remark on each thing that did not carry over.
    pub fn read(self, text: &str) -> Result<(Level, Vec<Remark>), Error> {
        check_size(text.len())?;
        let text = source::normalise(text);
        match self {
            Self::Nibbles => nibbles::read(&text),
            Self::Nsnake => nsnake::read(&text),
        }
    }
}
