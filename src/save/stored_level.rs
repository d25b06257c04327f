//! One of the player's own levels as it is stored.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{LevelSummary, entry_file};

/// A level from the editor, finished or not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredLevel {
    /// The unique name of the level in its store. It is not part of the file's text.
    #[serde(skip)]
    pub id: u64,
    /// When the level was last changed.
    pub unix_seconds: u64,
    /// Whether the level is open in the editor. The next launch then opens it there again.
    #[serde(rename = "open")]
    pub is_open: bool,
    /// What a list shows of it. It is missing while the level is edited, and in older files.
    pub summary: Option<LevelSummary>,
    /// The share code of its [`crate::level::UnvalidatedLevel`].
    pub code: String,
}

impl StoredLevel {
    /// Returns `None` if the file is damaged or in a newer format.
    pub fn parse(id: u64, bytes: &[u8]) -> Option<Self> {
        let level: Self = entry_file::parse(bytes, &[])?;
        (!level.code.is_empty()).then_some(Self { id, ..level })
    }
}

/// The text that [`StoredLevel::parse`] reads.
impl fmt::Display for StoredLevel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        entry_file::write(f, self)
    }
}
