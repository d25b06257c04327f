//! A level of the player's own as it is stored, finished or not.

use std::fmt;

use super::sheet;
use super::slots::Slot;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StoredLevel {
    /// Unique. It names the design in its store, and is not in its text.
    pub id: u64,
    /// When it was last changed.
    pub unix_seconds: u64,
    /// Whether it is in the editor, which a launch then goes back to.
    pub is_open: bool,
    /// The share code of its [`crate::level::UnvalidatedLevel`].
    pub code: String,
}

impl StoredLevel {
    /// `None` if it is damaged, or in a newer format.
    pub fn parse(id: u64, bytes: &[u8]) -> Option<Self> {
        let mut design = Self {
            id,
            ..Self::default()
        };
        sheet::read(bytes, design.slots())?;
        (!design.code.is_empty()).then_some(design)
    }

    fn slots(&mut self) -> Vec<(&'static str, Slot<'_>)> {
        vec![
            ("unix_seconds", Slot::Count(&mut self.unix_seconds)),
            ("open", Slot::Flag(&mut self.is_open)),
            ("code", Slot::Text(&mut self.code)),
        ]
    }
}

/// The text that [`StoredLevel::parse`] reads.
impl fmt::Display for StoredLevel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        sheet::write(f, self.clone().slots())
    }
}
