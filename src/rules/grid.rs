//! The contents of each cell, which change as a game goes on.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use super::dead_ends::DeadEnds;
use super::random::RandomStream;
use super::{Board, Cell, Layout, work};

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
    /// How often a tile has become free, and how often one has stopped being free.
    freed: u64,
    taken: u64,
    /// The value of `freed` at the last search of the safe floor, and how much of it was taken.
    safe_search: (u64, usize),
    /// The work of all searches so far.
    pub work: u64,
    /// The burrow's index in `tiles`, or `usize::MAX` if there is none.
    burrow: usize,
    /// The number of floor cells still in play, which is the length that wins.
    pub floor_in_play: usize,
    allows_overlap: bool,
    /// For the index of a cell, the segments under the one in `tiles`, lowest first.
    covered: BTreeMap<usize, VecDeque<Tile>>,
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
            freed: 0,
            taken: 0,
            safe_search: (0, 0),
            work: 0,
            burrow: burrow
                .and_then(|cell| board.index(cell))
                .unwrap_or(usize::MAX),
            floor_in_play: floor.len(),
            allows_overlap: false,
            covered: BTreeMap::new(),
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
        self.freed += u64::from(tile == Tile::Free);
        self.taken += u64::from(old == Tile::Free);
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
        self.allows_overlap = true;
    }

    /// Puts a body segment on `cell`.
    #[inline]
    pub fn put_segment(&mut self, cell: Cell, segment: Tile) {
        if self.allows_overlap {
            self.push_covered(cell);
        }
        self.set(cell, segment);
    }

    /// Takes `tile` off `cell`, unless something has replaced it already.
    #[inline]
    pub fn remove(&mut self, cell: Cell, tile: Tile) {
        if self.allows_overlap {
            self.remove_overlapping(cell, tile);
        } else if self.get(cell) == tile {
            self.set(cell, Tile::Free);
        }
    }

    #[cold]
    fn push_covered(&mut self, cell: Cell) {
        let index = self.index(cell);
        if let under @ Tile::Body { .. } = self.tiles[index] {
            self.work += work::OVERLAP;
            self.covered.entry(index).or_default().push_back(under);
        }
    }

    #[cold]
    fn remove_overlapping(&mut self, cell: Cell, tile: Tile) {
        let index = self.index(cell);
        let Some(covered) = self.covered.get_mut(&index) else {
            if self.tiles[index] == tile {
                self.set(cell, Tile::Free);
            }
            return;
        };
        if self.tiles[index] == tile {
            self.tiles[index] = covered.pop_back().expect("an empty list is removed");
        } else {
            // A tail is nearly always the lowest segment, so this search is short.
            let depth = covered.iter().position(|&under| under == tile);
            self.work += work::LOOK * depth.unwrap_or(covered.len()) as u64;
            if let Some(depth) = depth {
                covered.remove(depth);
            }
        }
        if covered.is_empty() {
            self.covered.remove(&index);
        }
    }

    pub fn is_full(&self) -> bool {
        self.freed == self.taken
    }

    /// About the memory that a clone takes.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.tiles[..]) + self.covered.len() * size_of::<(usize, VecDeque<Tile>)>()
    }

    /// The first free cell that `stream` picks, or `None` if no cell is free.
    ///
    /// Picking from a list of the free cells would be faster on a crowded board, but then two
    /// games with one seed would get different apples as soon as their snakes moved differently.
    pub fn random_free_cell(&mut self, stream: RandomStream) -> Option<Cell> {
        self.random_free_cell_among(&self.floor.clone(), stream)
    }

    /// Like [`Self::random_free_cell`], but in an avoided dead end only if no other cell is free.
    pub fn random_safe_cell(&mut self, stream: RandomStream) -> Option<Cell> {
        match self.dead_ends.clone() {
            Some(dead_ends) if self.has_room(dead_ends.safe_floor()) => {
                self.random_free_cell_among(dead_ends.safe_floor(), stream)
            }
            _ => self.random_free_cell(stream),
        }
    }

    /// One of `cells` must be free, unless the board is full.
    fn random_free_cell_among(&mut self, cells: &[Cell], mut stream: RandomStream) -> Option<Cell> {
        if self.is_full() {
            return None;
        }
        loop {
            self.work += work::TRY;
            let cell = stream.pick(cells);
            if self.get(cell) == Tile::Free {
                return Some(cell);
            }
        }
    }

    /// Whether a cell of the floor outside the avoided dead ends is free.
    fn has_room(&mut self, safe: &[Cell]) -> bool {
        if self.freed - self.taken > (self.floor.len() - safe.len()) as u64 {
            return true;
        }
        // A thousand apples may spawn at once, and must not each search a huge board from its start.
        let (freed, taken) = self.safe_search;
        let known = if freed == self.freed { taken } else { 0 };
        let is_taken = |cell: &&Cell| self.get(**cell) != Tile::Free;
        let searched = safe[known..].iter().take_while(is_taken).count();
        self.work += work::LOOK * searched as u64;
        self.safe_search = (self.freed, known + searched);
        known + searched < safe.len()
    }

    /// A random floor cell, free or not.
    pub fn random_floor_cell(&self, stream: &mut RandomStream) -> Cell {
        stream.pick(&self.floor)
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.y * self.width + cell.x) as usize
    }
}
