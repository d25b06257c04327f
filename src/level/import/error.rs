//! What an importer reports. `src/text/level_errors.rs` has the wording.

use crate::level::Excerpt;
use crate::rules::Cell;

/// Why another game's level cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    NibblesUnknownSymbol { symbol: Excerpt, cell: Cell },
    NibblesExtraWarpEnd { symbol: Excerpt, cell: Cell },
    NibblesRowLength { expected: usize, found: usize },
    NibblesTooFewRows { expected: i32, found: i32 },
    NibblesTooManyRows { expected: i32 },
    NibblesNoStart,
    NsnakeTextBeforeMap(Excerpt),
    NsnakeTextAfterMap(Excerpt),
    NsnakeTooLarge,
    NsnakeNoMap,
    NsnakeNoEnd,
    NsnakeNoStart,
}

/// A warning about something in another game's level that did not carry over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// Counts from 1. It is `None` for [`RemarkKind::More`].
    pub line: Option<usize>,
    pub kind: RemarkKind,
}

/// What did not carry over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RemarkKind {
    /// A start beyond the most snakes that a level can have.
    ExtraStart(Cell),
    /// A start that loses its heading.
    NoRoomForNeck(Cell),
    /// A warp with only one end, which in Nibbles leads to a random cell.
    RandomWarp(Cell),
    ExitWithoutWarp(Cell),
    UnknownKey(Excerpt),
    /// An empty line between two rows of a map.
    EmptyRow,
    /// A row that is cut or padded to the length of the first.
    UnevenRow {
        expected: i32,
        found: i32,
    },
    /// Stands for the rest of a list that grew too long.
    More,
}
