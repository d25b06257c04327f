//! The contents of each cell, which change as a game goes on.

use std::sync::Arc;

use super::dead_ends::DeadEnds;
use super::random::RandomStream;
use super::{Board, Cell, Layout};

/// What is on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Free,
    /// A wall, or floor that no snake can reach.
    Closed,
    /// `slot` is the apple's index in the list of apples.
    Apple {
        slot: u32,
    },
    Bonus,
    Key,
    Poison,
    Stone,
    Crate,
    /// Floor on which nothing ever spawns.
    Burrow,
    /// `serial` is the serial number of the segment. See `Snake::head_serial`.
    Body {
        snake: u8,
        serial: u32,
    },
}

impl Tile {
    pub fn body(snake: usize, serial: u32) -> Self {
        let snake = snake as u8;
        Self::Body { snake, serial }
    }

    pub fn slot(self) -> Option<usize> {
        match self {
            Self::Apple { slot } => Some(slot as usize),
            _ => None,
        }
    }
}

/// A tile for each cell, so that no step has to search a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: i32,
    tiles: Vec<Tile>,
    /// The cells that a snake can reach, row by row.
    floor: Arc<[Cell]>,
    /// The floor that food is kept out of, if there is any.
    dead_ends: Option<DeadEnds>,
    /// The number of free tiles.
    free: usize,
    /// The burrow's index in `tiles`, or `usize::MAX` if there is none.
    burrow: usize,
    /// The number of floor cells still in play, which is the length that wins.
    pub floor_in_play: usize,
    /// For each cell, the segments under the one in `tiles`. Empty unless bodies may overlap.
    covered: Vec<Vec<Tile>>,
}

impl Grid {
    /// The floor with the snakes on it, and no food yet.
    pub fn new(board: &Board, layout: &Layout, burrow: Option<Cell>) -> Self {
        let floor = board.reachable_from(layout.snakes.iter().map(|body| body[0].cell));
        let mut grid = Self {
            width: board.size().x,
            tiles: vec![Tile::Closed; board.area()],
            floor: floor.as_slice().into(),
            dead_ends: None,
            free: 0,
            burrow: burrow
                .and_then(|cell| board.index(cell))
                .unwrap_or(usize::MAX),
            floor_in_play: floor.len(),
            covered: Vec::new(),
        };
        for cell in floor {
            grid.set(cell, Tile::Free);
        }
        for (snake, body) in (0..).zip(&layout.snakes) {
            for (serial, segment) in (1..).zip(body.iter().rev()) {
                grid.set(segment.cell, Tile::Body { snake, serial });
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

    /// Keeps food out of the dead ends from now on.
    pub fn avoid_dead_ends(&mut self, board: &Board, burrow: Option<Cell>) {
        self.dead_ends = DeadEnds::find(board, &self.floor, burrow);
    }

    pub fn avoids_dead_ends(&self) -> bool {
        self.dead_ends.is_some()
    }

    /// Whether the floor on `cell` is in a dead end that food is kept out of.
    #[inline]
    pub fn is_avoided(&self, cell: Cell) -> bool {
        self.dead_ends
            .as_ref()
            .is_some_and(|dead_ends| dead_ends.contains(self.index(cell)))
    }

    pub fn allow_overlap(&mut self) {
        self.covered = vec![Vec::new(); self.tiles.len()];
    }

    /// Puts a body segment on `cell`.
    #[inline]
    pub fn put_segment(&mut self, cell: Cell, segment: Tile) {
        if !self.covered.is_empty() {
            self.push_covered(cell);
        }
        self.set(cell, segment);
    }

    /// Takes `tile` off `cell`, unless something has replaced it already.
    #[inline]
    pub fn remove(&mut self, cell: Cell, tile: Tile) {
        if !self.covered.is_empty() {
            self.remove_overlapping(cell, tile);
        } else if self.get(cell) == tile {
            self.set(cell, Tile::Free);
        }
    }

    #[cold]
    fn push_covered(&mut self, cell: Cell) {
        let index = self.index(cell);
        if let under @ Tile::Body { .. } = self.tiles[index] {
            self.covered[index].push(under);
        }
    }

    #[cold]
    fn remove_overlapping(&mut self, cell: Cell, tile: Tile) {
        let index = self.index(cell);
        if self.tiles[index] == tile {
            let under = self.covered[index].pop();
            self.set(cell, under.unwrap_or(Tile::Free));
        } else {
            self.covered[index].retain(|&under| under != tile);
        }
    }

    pub fn is_full(&self) -> bool {
        self.free == 0
    }

    /// The first free cell that `stream` picks, or `None` if no cell is free.
    ///
    /// Picking from a list of the free cells would be faster on a crowded board, but then two
    /// games with one seed would get different apples as soon as their snakes moved differently.
    pub fn random_free_cell(&self, stream: RandomStream) -> Option<Cell> {
        self.random_free_cell_among(&self.floor, stream)
    }

    /// Like [`Self::random_free_cell`], but in an avoided dead end only if no other cell is free.
    pub fn random_safe_cell(&self, stream: RandomStream) -> Option<Cell> {
        let cells = self.safe_floor_with_room().unwrap_or(&self.floor);
        self.random_free_cell_among(cells, stream)
    }

    /// One of `cells` must be free, unless the board is full.
    fn random_free_cell_among(&self, cells: &[Cell], mut stream: RandomStream) -> Option<Cell> {
        if self.is_full() {
            return None;
        }
        std::iter::repeat_with(|| stream.pick(cells)).find(|&cell| self.get(cell) == Tile::Free)
    }

    /// The floor outside the avoided dead ends, if a cell of it is free.
    fn safe_floor_with_room(&self) -> Option<&[Cell]> {
        let safe = self.dead_ends.as_ref()?.safe_floor();
        let has_room = self.free > self.floor.len() - safe.len()
            || safe.iter().any(|&cell| self.get(cell) == Tile::Free);
        has_room.then_some(safe)
    }

    /// A random floor cell, free or not.
    pub fn random_floor_cell(&self, stream: &mut RandomStream) -> Cell {
        stream.pick(&self.floor)
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.y * self.width + cell.x) as usize
    }
}
