//! The levels of other games, which `docs/importing.md` describes.

mod builder;
mod nibbles;
mod nsnake;

use super::{Error, Level, check_size, read, syntax};

/// Another game's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForeignFormat {
    Nibbles,
    Nsnake,
}

impl ForeignFormat {
    pub fn with_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "gnl" => Some(Self::Nibbles),
            "nsnake" => Some(Self::Nsnake),
            _ => None,
        }
    }

    /// The format that `text` was meant to be in, even if it has mistakes.
    pub fn recognise(text: &str) -> Option<Self> {
        let text = syntax::unify_line_ends(text);
        let has_line = |fits: fn(&str) -> bool| text.lines().map(str::trim).any(fits);
        // A file of ours can hold either kind of line, in a map or a text.
        if has_line(nsnake::is_marker) && !syntax::is_toml(&text) {
            Some(Self::Nsnake)
        } else {
            (has_line(nibbles::is_row) && !read::is_file(&text)).then_some(Self::Nibbles)
        }
    }

    /// The level, and a remark on each thing that did not carry over.
    pub fn read(self, text: &str) -> Result<(Level, Vec<String>), Error> {
        check_size(text.len())?;
        let text = syntax::unify_line_ends(text);
        match self {
            Self::Nibbles => nibbles::read(&text),
            Self::Nsnake => nsnake::read(&text),
        }
    }
}
