//! The starting position of a game.

use super::{Board, BodyCell, Cell, Direction, MAX_SIDE};

const START_LENGTH: i32 = 3;

/// Where everything is before the first step. No two things share a cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub size: Cell,
    pub walls: Vec<Cell>,
    pub apples: Vec<Cell>,
    pub portals: Vec<PortalPair>,
    /// The cell that wins a game with [`super::Goal::Burrow`].
    pub burrow: Option<Cell>,
    /// Each snake's body, head first.
    pub snakes: Vec<Vec<BodyCell>>,
}

/// The two ends of a map's portal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PortalPair {
    /// The index of the portal's letter in the alphabet, from 0.
    pub pair: u8,
    pub entrance: Cell,
    pub exit: Cell,
    pub is_two_way: bool,
}

impl PortalPair {
    /// The valid values of `pair`: every letter but V, which a map uses as an arrow.
    pub fn names() -> impl Iterator<Item = u8> {
        (0..26).filter(|&pair| b'a' + pair != b'v')
    }

    /// Whether only one end has been placed. That happens only while a level is being edited.
    pub fn is_unpaired(&self) -> bool {
        self.entrance == self.exit
    }

    /// The one or two jumps that it allows, each as the cell entered and the cell left.
    pub fn jumps(&self) -> impl Iterator<Item = [Cell; 2]> + use<> {
        let back = self.is_two_way.then_some([self.exit, self.entrance]);
        std::iter::once([self.entrance, self.exit]).chain(back)
    }
}

impl Layout {
    pub fn board(&self, wraps: bool) -> Board {
        Board::new(self.size, wraps, &self.walls).with_portals(&self.portals)
    }

    /// A bare board, with a short snake a quarter of the way along its middle row.
    ///
    /// On a narrow board the snake bends upward, and on a tiny one it is shorter, to leave room
    /// for an apple.
    pub fn empty(size: Cell) -> Self {
        let size = size.clamp(Cell::ONE, Cell::splat(MAX_SIDE));
        let behind_head = (size.x * size.y - 1).clamp(1, START_LENGTH) - 1;
        let x = (size.x / 4).max(behind_head).min(size.x - 1);
        let mut cell = Cell::new(x, (size.y / 2).max(behind_head - x));
        let mut body = Vec::new();
        let mut entered = Direction::Right;
        for behind in (0..=behind_head).rev() {
            if cell.x == 0 && behind > 0 {
                entered = Direction::Down;
            }
            body.push(BodyCell { cell, entered });
            cell -= entered.offset();
        }
        Self {
            size,
            snakes: vec![body],
            ..Self::default()
        }
    }
}
