//! Finds the dead ends of a board, so that food can be kept out of them.
//!
//! A snake cannot turn back, so a move is of use only if another can follow it and another can come
//! before it. Removing one useless move can make the next useless. Once none is left, the cells
//! without a move are the dead ends.

use std::sync::Arc;

use super::{Board, Cell, Direction};

/// Where new food may appear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// In a dead end only when no other cell is free.
    AvoidDeadEnds,
    /// On any free cell. Games that version 0.2.0 recorded need this.
    Anywhere,
}

/// The floor that a snake cannot both enter and leave. Cloning it is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeadEnds {
    /// The marks that the search left on each cell of the board.
    marks: Arc<[u8]>,
    /// The rest of the floor, row by row. It is never empty.
    safe_floor: Arc<[Cell]>,
}

/// The mark of a cell that is not floor, or is in a dead end. Any other cell's mark has a bit for
/// each direction in which the move out of it was removed.
const CLOSED: u8 = u8::MAX;

impl DeadEnds {
    /// Returns `None` if avoiding dead ends would change nothing, because all of `floor` is one or
    /// none of it is. The burrow does not count, since no food appears on it.
    pub fn find(board: &Board, floor: &[Cell], burrow: Option<Cell>) -> Option<Self> {
        let mut moves = MoveGraph::new(board, floor);
        let mut pending: Vec<Cell> = floor
            .iter()
            .copied()
            .filter(|&cell| !moves.has_two_open_sides(cell))
            .collect();
        let mut has_dead_end = false;
        while let Some(cell) = pending.pop() {
            if moves.is_open(cell) {
                moves.remove_useless(cell, &mut pending);
                has_dead_end |= !moves.is_open(cell) && Some(cell) != burrow;
            }
        }
        if !has_dead_end {
            return None;
        }
        let is_safe = |&cell: &Cell| moves.is_open(cell);
        let safe_floor: Arc<[Cell]> = floor.iter().copied().filter(is_safe).collect();
        (!safe_floor.is_empty()).then(|| Self {
            marks: moves.marks.into(),
            safe_floor,
        })
    }

    /// Whether the floor cell at `index` in [`Board::cells`] is in a dead end.
    pub fn contains(&self, index: usize) -> bool {
        self.marks[index] == CLOSED
    }

    pub fn safe_floor(&self) -> &[Cell] {
        &self.safe_floor
    }
}

/// The moves between floor cells that have not been found useless.
struct MoveGraph<'a> {
    board: &'a Board,
    width: i32,
    marks: Vec<u8>,
}

impl<'a> MoveGraph<'a> {
    fn new(board: &'a Board, floor: &[Cell]) -> Self {
        let mut graph = Self {
            board,
            width: board.size().x,
            marks: vec![CLOSED; board.area()],
        };
        for &cell in floor {
            let index = graph.index(cell);
            graph.marks[index] = 0;
        }
        graph
    }

    /// A quick test that spares nearly all cells a closer look: a snake can pass through between
    /// two such sides, and from any other side to one of them.
    #[inline]
    fn has_two_open_sides(&self, cell: Cell) -> bool {
        let is_open = |side: Cell| self.board.contains(side) && self.is_open(side);
        let open = u8::from(is_open(cell - Cell::X)) + u8::from(is_open(cell + Cell::X));
        open == 2
            || open + u8::from(is_open(cell - Cell::Y)) + u8::from(is_open(cell + Cell::Y)) >= 2
    }

    /// Removes the useless moves into and out of `cell`, and adds their other ends to `pending`.
    fn remove_useless(&mut self, cell: Cell, pending: &mut Vec<Cell>) {
        let mut entries = [None; 4];
        let mut exits = [None; 4];
        for direction in Direction::ALL {
            let from = self.board.origin(cell, direction);
            let to = self.board.neighbour(cell, direction);
            entries[direction as usize] = from.filter(|&from| self.has_move(from, direction, cell));
            exits[direction as usize] = to.filter(|&to| self.has_move(cell, direction, to));
        }
        // Cells are compared, not directions, because an edge or a portal can lead into the neck.
        let has_other = |ends: &[Option<Cell>; 4], end| ends.iter().flatten().any(|&it| it != end);
        let mut has_way_through = false;
        for direction in Direction::ALL {
            if let Some(from) = entries[direction as usize]
                && !has_other(&exits, from)
            {
                self.remove(from, direction);
                pending.push(from);
            }
            match exits[direction as usize] {
                Some(to) if has_other(&entries, to) => has_way_through = true,
                Some(to) => {
                    self.remove(cell, direction);
                    pending.push(to);
                }
                None => {}
            }
        }
        if !has_way_through {
            let index = self.index(cell);
            self.marks[index] = CLOSED;
        }
    }

    #[inline]
    fn has_move(&self, from: Cell, direction: Direction, to: Cell) -> bool {
        from != to && self.marks[self.index(from)] & 1 << direction as u8 == 0 && self.is_open(to)
    }

    #[inline]
    fn remove(&mut self, from: Cell, direction: Direction) {
        let index = self.index(from);
        self.marks[index] |= 1 << direction as u8;
    }

    #[inline]
    fn is_open(&self, cell: Cell) -> bool {
        self.marks[self.index(cell)] != CLOSED
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        (cell.y * self.width + cell.x) as usize
    }
}
