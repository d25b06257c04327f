//! Why a level cannot be read or made. `src/text/level_errors.rs` has the wording.

use super::{Excerpt, ImportError};
use crate::rules::{Cell, RulesError};

/// Why a level cannot be read or made, and where in its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// Counts from 1. It is `None` when no line is at fault, as with a damaged share code.
    pub line: Option<usize>,
    pub cause: Cause,
    /// Whether the message is cut to fit a toast.
    pub(crate) is_brief: bool,
}

impl Error {
    pub(super) fn at(line: usize, cause: impl Into<Cause>) -> Self {
        Self {
            line: Some(line),
            ..Self::from(cause.into())
        }
    }

    /// This error with a message that is cut to fit a toast.
    pub(crate) fn brief(self) -> Self {
        Self {
            is_brief: true,
            ..self
        }
    }
}

impl std::error::Error for Error {}

/// What is wrong with a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The text is longer than [`MAX_BYTES`](super::MAX_BYTES).
    TooLarge,
    /// The file is a picture or holds other binary data.
    NotText,
    /// The file is an export of all of a player's data.
    Export,
    /// Curly quotes or special spaces make the TOML invalid.
    Typography,
    /// The text has no file, share code or link in it.
    NoLevel,
    DamagedCode,
    /// The file has far more keys and values than any level.
    TooManyValues,
    /// `message` is from the `toml` crate, and `found` is the line that it is about.
    InvalidToml {
        message: String,
        found: Option<Excerpt>,
    },
    NewerFormat(u64),
    UnknownKey {
        key: Excerpt,
        known: &'static [&'static str],
    },
    InvalidValue {
        key: Excerpt,
        expected: Expected,
        found: Excerpt,
    },
    UnknownTwist(Excerpt),
    BothMapAndSize,
    NeitherMapNorSize,
    Map(MapError),
    Rules(RulesError),
    Replay(ReplayError),
    Import(ImportError),
    /// A match was to have too few or too many snakes.
    SeatCount(usize),
    /// A match was to be played for no apples, or for too many.
    GoalOutOfRange,
    /// The board has no fair starts for this number of snakes.
    NoFairStarts(usize),
    InvalidDate,
}

/// The kind of value that a key takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    Boolean,
    Text,
    List,
    Table,
    Number { min: u64, max: u64 },
    OneOf(Vec<&'static str>),
    Format,
    Size,
    Goal,
}

/// What is wrong with a `map`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MapError {
    UnknownSymbol {
        symbol: Excerpt,
        cell: Cell,
    },
    RowTooLong(usize),
    TooManyRows,
    UnevenRow {
        expected: usize,
        found: usize,
    },
    NoHead,
    /// A known symbol is where it cannot be.
    Misplaced {
        symbol: char,
        cell: Cell,
        problem: SymbolProblem,
    },
}

/// Why a symbol of a map cannot be where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolProblem {
    DuplicateHead,
    BodyWithoutHead,
    ForkedBody,
    SecondBurrow,
    UnpairedPortal,
    SecondPortalExit,
    ThirdPortalEnd,
}

/// What is wrong with the `moves` of a replay. Snakes count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReplayError {
    InvalidMove(Excerpt),
    TooManySteps,
    /// The replay is over [`MAX_WORK`](super::MAX_WORK), within which about `allowed` steps fit.
    TooMuchWork {
        steps: u64,
        allowed: u64,
    },
    /// The number of strings of moves is not the number of snakes.
    SnakeCount {
        expected: usize,
        found: usize,
    },
    MovesAfterEnd {
        snake: usize,
        moves: u64,
        step: u64,
    },
    MovesAfterCrash {
        snake: usize,
        moves: u64,
        step: u64,
    },
    /// A living snake has fewer moves than another.
    MovesRunOut {
        snake: usize,
        step: u64,
        expected: u64,
    },
}

impl<T: Into<Cause>> From<T> for Error {
    fn from(cause: T) -> Self {
        Self {
            line: None,
            cause: cause.into(),
            is_brief: false,
        }
    }
}

impl From<MapError> for Cause {
    fn from(error: MapError) -> Self {
        Self::Map(error)
    }
}

impl From<RulesError> for Cause {
    fn from(error: RulesError) -> Self {
        Self::Rules(error)
    }
}

impl From<ReplayError> for Cause {
    fn from(error: ReplayError) -> Self {
        Self::Replay(error)
    }
}

impl From<ImportError> for Cause {
    fn from(error: ImportError) -> Self {
        Self::Import(error)
    }
}
