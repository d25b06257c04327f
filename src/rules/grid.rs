use std::sync::Arc;

use super::random::Stream;
use super::{Board, Cell, Layout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Free,
    /// A wall, or floor that no snake can reach.
    Closed,
    /// `slot` is its place in the list of apples.
    Apple {
        slot: u32,
    },
    Bonus,
    /// `stamp` is what the snake's stamp was when its head came in.
    Body {
        snake: u8,
        stamp: u32,
    },
}

/// What is on each cell now, so that no step has to search a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: i32,
    tiles: Vec<Tile>,
    /// The cells that a snake can reach, row by row.
    floor: Arc<[Cell]>,
    free: usize,
}

impl Grid {
    /// The floor with the snakes on it, and no food yet.
    pub fn new(board: &Board, layout: &Layout) -> Self {
        let floor = board.reachable_from(layout.snakes.iter().map(|body| body[0].cell));
        let mut grid = Self {
            width: board.size().x,
            tiles: vec![Tile::Closed; board.area()],
            floor: floor.as_slice().into(),
            free: 0,
        };
        for cell in floor {
            grid.set(cell, Tile::Free);
        }
        for (snake, body) in (0..).zip(&layout.snakes) {
            for (stamp, link) in (1..).zip(body.iter().rev()) {
                grid.set(link.cell, Tile::Body { snake, stamp });
            }
        }
        grid
    }

    /// `cell` must be on the board.
    pub fn get(&self, cell: Cell) -> Tile {
        self.tiles[self.index(cell)]
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        let index = self.index(cell);
        let old = std::mem::replace(&mut self.tiles[index], tile);
        self.free += usize::from(tile == Tile::Free);
        self.free -= usize::from(old == Tile::Free);
    }

    pub fn is_full(&self) -> bool {
        self.free == 0
    }

    /// The first free cell that `stream` draws.
    ///
    /// Picking from a list of the free cells would be quicker on a crowded board, but then two
    /// games with one seed would part ways as soon as their snakes did.
    pub fn draw_free(&self, mut stream: Stream) -> Option<Cell> {
        if self.is_full() {
            return None;
        }
        std::iter::repeat_with(|| self.floor[stream.below(self.floor.len())])
            .find(|&cell| self.get(cell) == Tile::Free)
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.y * self.width + cell.x) as usize
    }
}
