use std::fmt;

use super::MAX_BYTES;

/// Why a file or a code cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// From 1; `None` when no line is to blame, as with a damaged code.
    pub line: Option<usize>,
    /// What was expected, and what was there instead.
    pub message: String,
}

impl Error {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self {
            line: None,
            message: message.into(),
        }
    }

    pub(super) fn at(line: usize, message: impl Into<String>) -> Self {
        Self {
            line: Some(line),
            ..Self::new(message)
        }
    }

    /// Cut to about a hundred characters. Every message starts with its cause.
    pub(super) fn brief(mut self) -> Self {
        const KEPT: usize = 96;
        if let Some((end, _)) = self.message.char_indices().nth(KEPT) {
            self.message.truncate(end);
            self.message.push_str("...");
        }
        self
    }

    pub(super) fn too_large() -> Self {
        Self::new(format!(
            "the level is larger than the limit of {} MiB",
            MAX_BYTES >> 20
        ))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// The line, from 1, of the byte at `offset`.
pub fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text
        .iter()
        .take(offset)
        .filter(|&&byte| byte == b'\n')
        .count()
}

/// Text from a file, made fit for a message: short, on one line, and harmless to a terminal.
pub fn quote(text: &str) -> String {
    const SHOWN: usize = 40;
    let mut quoted = String::from("`");
    for character in text.chars().take(SHOWN) {
        match character {
            '"' | '\'' | '\\' => quoted.push(character),
            _ => quoted.extend(character.escape_debug()),
        }
    }
    quoted
        + if text.chars().nth(SHOWN).is_some() {
            "...`"
        } else {
            "`"
        }
}
