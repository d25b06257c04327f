//! A search of the cells that a snake can get to, one cell at a time.

use crate::edit::{EditableLevel, Tile};
use crate::rules::{Board, Cell, Direction};

/// A set of directions, with a bit for each.
type Exits = u8;
const ALL_EXITS: Exits = 0b1111;
/// A further bit for a cell, set once the search has found a way out of it.
const HAS_WAY_OUT: u8 = 0b1_0000;

/// What a search has found so far.
#[derive(Clone, Copy, Default)]
pub struct Found {
    pub cells: u64,
    pub apples: u64,
    /// The apples from which a further move can be made.
    pub apples_with_way_out: u64,
    pub has_burrow: bool,
}

#[derive(Default)]
pub struct Search {
    size: Cell,
    can_turn_back: bool,
    /// For each cell, row by row, the exits that have been queued.
    marks: Vec<u8>,
    frontier: Vec<(Cell, Exits)>,
    pub found: Found,
}

impl Search {
    pub fn new(board: &Board, can_turn_back: bool) -> Self {
        Self {
            size: board.size(),
            can_turn_back,
            marks: vec![0; board.area()],
            ..Self::default()
        }
    }

    /// Lets a head arrive on the open `cell`, moving toward `heading`.
    pub fn enter(&mut self, level: &EditableLevel, cell: Cell, heading: Direction) {
        let mut exits = ALL_EXITS;
        if !self.can_turn_back {
            exits &= !bit(heading.opposite());
        }
        let index = self.index(cell);
        let marks = self.marks[index];
        if marks == 0 {
            self.found.cells += 1;
            self.found.apples += u64::from(level.tile(cell) == Tile::Apple);
            self.found.has_burrow |= level.burrow() == Some(cell);
        }
        if exits & !marks != 0 {
            self.marks[index] |= exits;
            self.frontier.push((cell, exits & !marks));
        }
    }

    /// Follows the exits of one cell. Returns false if none was left.
    pub fn advance(&mut self, level: &EditableLevel, board: &Board) -> bool {
        let Some((cell, exits)) = self.frontier.pop() else {
            return false;
        };
        let mut has_way_out = false;
        for direction in Direction::ALL {
            if exits & bit(direction) != 0
                && let Some(next) = board.neighbour(cell, direction)
                && is_open(level.tile(next))
            {
                has_way_out = true;
                self.enter(level, next, direction);
            }
        }
        let index = self.index(cell);
        if has_way_out && self.marks[index] & HAS_WAY_OUT == 0 {
            self.marks[index] |= HAS_WAY_OUT;
            self.found.apples_with_way_out += u64::from(level.tile(cell) == Tile::Apple);
        }
        true
    }

    /// Whether `cell` is on the board that was searched, and was not reached.
    pub fn has_missed(&self, cell: Cell) -> bool {
        cell.x < self.size.x && self.marks.get(self.index(cell)) == Some(&0)
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.y * self.size.x + cell.x) as usize
    }
}

pub fn is_open(tile: Tile) -> bool {
    !matches!(tile, Tile::Wall | Tile::Portal)
}

fn bit(direction: Direction) -> Exits {
    1 << direction as u8
}
