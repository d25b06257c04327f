//! What the player is told when storage goes wrong. `text/save_notices.rs` has the wording.

use std::io::ErrorKind;

/// Something about storage that the player should know.
///
/// A notice holds the kind of an error, because the system's own message may be long, or in a
/// script that the font lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveNotice {
    /// The save could not be used as it was, and has been copied to `name`. What can be read
    /// of it is in use.
    PutAside {
        problem: SaveProblem,
        name: String,
    },
    /// The save could not be used as it was, and could not be copied, so nothing is written over it.
    CannotPutAside(SaveProblem),
    CannotRead(ErrorKind),
    CannotWriteSave(ErrorKind),
    CannotWriteRun(ErrorKind),
    CannotWriteLevel(ErrorKind),
}

/// Why a stored save must be copied before it is written over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveProblem {
    Damaged(Damage),
    /// Its `format` is higher than this version's.
    Newer,
}

/// How or where a save is damaged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    Empty,
    TooLarge,
    TooDeep,
    NotUtf8,
    /// A syntax error with no position.
    NotToml,
    /// A syntax error on this line, counted from 1.
    Line(usize),
    /// The value under this key has the wrong type or is out of range.
    BadValue(String),
}

impl From<Damage> for SaveProblem {
    fn from(damage: Damage) -> Self {
        Self::Damaged(damage)
    }
}
