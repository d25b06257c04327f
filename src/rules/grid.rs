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
    Key,
    Poison,
    Stone,
    Crate,
    /// Floor on which nothing is ever put.
    Burrow,
    /// `stamp` is what the snake's stamp was when its head came in.
    Body {
        snake: u8,
        stamp: u32,
    },
}

impl Tile {
    pub fn body(snake: usize, stamp: u32) -> Self {
        let snake = snake as u8;
        Self::Body { snake, stamp }
    }

    pub fn slot(self) -> Option<usize> {
        match self {
            Self::Apple { slot } => Some(slot as usize),
            _ => None,
        }
    }
}

/// What is on each cell now, so that no step has to search a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: i32,
    tiles: Vec<Tile>,
    /// The cells that a snake can reach, row by row.
    floor: Arc<[Cell]>,
    free: usize,
    /// Its place in `tiles`, or past their end.
    burrow: usize,
    /// The floor that is still in the game: the length that wins.
    pub room: usize,
    /// For each cell, the links under the one in `tiles`. Empty unless bodies may overlap.
    piles: Vec<Vec<Tile>>,
}

impl Grid {
    /// The floor with the snakes on it, and no food yet.
    pub fn new(board: &Board, layout: &Layout, burrow: Option<Cell>) -> Self {
        let floor = board.reachable_from(layout.snakes.iter().map(|body| body[0].cell));
        let mut grid = Self {
            width: board.size().x,
            tiles: vec![Tile::Closed; board.area()],
            floor: floor.as_slice().into(),
            free: 0,
            burrow: (burrow.and_then(|cell| board.index(cell))).unwrap_or(usize::MAX),
            room: floor.len(),
            piles: Vec::new(),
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

    #[inline]
    pub fn set(&mut self, cell: Cell, mut tile: Tile) {
        let index = self.index(cell);
        if tile == Tile::Free && index == self.burrow {
            tile = Tile::Burrow;
        }
        let old = std::mem::replace(&mut self.tiles[index], tile);
        self.free += usize::from(tile == Tile::Free);
        self.free -= usize::from(old == Tile::Free);
    }

    pub fn allow_piles(&mut self) {
        self.piles = vec![Vec::new(); self.tiles.len()];
    }

    /// Puts a link on `cell`.
    #[inline]
    pub fn lay(&mut self, cell: Cell, link: Tile) {
        if !self.piles.is_empty() {
            self.bury(cell);
        }
        self.set(cell, link);
    }

    /// Takes `tile` off `cell`, unless something has replaced it already.
    #[inline]
    pub fn lift(&mut self, cell: Cell, tile: Tile) {
        if !self.piles.is_empty() {
            self.lift_from_pile(cell, tile);
        } else if self.get(cell) == tile {
            self.set(cell, Tile::Free);
        }
    }

    #[cold]
    fn bury(&mut self, cell: Cell) {
        let index = self.index(cell);
        if let under @ Tile::Body { .. } = self.tiles[index] {
            self.piles[index].push(under);
        }
    }

    #[cold]
    fn lift_from_pile(&mut self, cell: Cell, tile: Tile) {
        let index = self.index(cell);
        if self.tiles[index] == tile {
            let under = self.piles[index].pop();
            self.set(cell, under.unwrap_or(Tile::Free));
        } else {
            self.piles[index].retain(|&under| under != tile);
        }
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
        std::iter::repeat_with(|| self.draw(&mut stream)).find(|&cell| self.get(cell) == Tile::Free)
    }

    /// Any cell of the floor.
    pub fn draw(&self, stream: &mut Stream) -> Cell {
        stream.pick(&self.floor)
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.y * self.width + cell.x) as usize
    }
}
