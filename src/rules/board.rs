//! The fixed geometry of a game, and moves across it.

use std::sync::Arc;

use super::{Cell, Direction, PortalPair};

/// One end of a map's portal. Snakes pass through it, and nothing ever lies on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portal {
    /// The index of the portal's letter in the alphabet, from 0. Both ends have the same.
    pub pair: u8,
    /// False for the exit of a one-way portal, which is solid.
    pub is_entrance: bool,
}

/// What a cell of the board is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum CellKind {
    Floor,
    Wall,
    /// Holds the index in the list of portals.
    Portal(u8),
}

/// The size, edges, walls and portals, which never change in a game. Cloning it is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Cell,
    wraps: bool,
    kinds: Arc<[CellKind]>,
    /// Each portal end, with the cell of its other end.
    portals: Arc<[(Portal, Cell)]>,
}

impl Board {
    /// # Panics
    /// If a wall lies outside `size`.
    pub fn new(size: Cell, wraps: bool, walls: &[Cell]) -> Self {
        let mut board = Self {
            size,
            wraps,
            kinds: vec![CellKind::Floor; (size.x * size.y) as usize].into(),
            portals: Arc::default(),
        };
        for &wall in walls {
            board.set(wall, CellKind::Wall);
        }
        board
    }

    pub fn with_portals(mut self, pairs: &[PortalPair]) -> Self {
        let mut portals = Vec::new();
        for &PortalPair {
            pair,
            entrance,
            exit,
            is_two_way,
        } in pairs
        {
            for (cell, other, is_entrance) in [(entrance, exit, true), (exit, entrance, is_two_way)]
            {
                self.set(cell, CellKind::Portal(portals.len() as u8));
                portals.push((Portal { pair, is_entrance }, other));
            }
        }
        self.portals = portals.into();
        self
    }

    fn set(&mut self, cell: Cell, kinds: CellKind) {
        let index = self.index(cell).expect("the cell is on the board");
        Arc::make_mut(&mut self.kinds)[index] = kinds;
    }

    pub fn size(&self) -> Cell {
        self.size
    }

    pub fn area(&self) -> usize {
        (self.size.x * self.size.y) as usize
    }

    pub fn wraps(&self) -> bool {
        self.wraps
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.size.x).contains(&cell.x) && (0..self.size.y).contains(&cell.y)
    }

    /// Returns false for a cell outside the board.
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.index(cell)
            .is_some_and(|index| self.kinds[index] == CellKind::Wall)
    }

    pub fn portal(&self, cell: Cell) -> Option<Portal> {
        self.portal_and_other_end(cell).map(|(portal, _)| portal)
    }

    pub fn has_portals(&self) -> bool {
        !self.portals.is_empty()
    }

    pub(super) fn portal_ends(&self) -> usize {
        self.portals.len()
    }

    fn portal_and_other_end(&self, cell: Cell) -> Option<(Portal, Cell)> {
        match self.kinds[self.index(cell)?] {
            CellKind::Portal(index) => Some(self.portals[usize::from(index)]),
            _ => None,
        }
    }

    /// The cell to which one step leads, through any portals. It may be a wall. Returns `None` for
    /// a step over an edge that does not wrap, or into the exit of a one-way portal.
    #[inline(always)]
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let next = self.beside(cell, direction)?;
        if self.has_portals() {
            self.beyond_portals(next, direction)
        } else {
            Some(next)
        }
    }

    #[cold]
    fn beyond_portals(&self, mut cell: Cell, direction: Direction) -> Option<Cell> {
        // One portal may lead straight into another.
        for _ in 0..=self.portals.len() {
            match self.portal_and_other_end(cell) {
                None => return Some(cell),
                Some((portal, other)) if portal.is_entrance => {
                    cell = self.beside(other, direction)?
                }
                Some(_) => break,
            }
        }
        None
    }

    /// The inverse of [`Self::neighbour`]: the cell from which a step in `direction` leads to `cell`.
    #[inline]
    pub(super) fn origin(&self, mut cell: Cell, direction: Direction) -> Option<Cell> {
        for _ in 0..=self.portals.len() {
            cell = self.beside(cell, direction.opposite())?;
            match self.portal_and_other_end(cell) {
                None => return Some(cell),
                Some((_, other)) if self.portal(other)?.is_entrance => cell = other,
                Some(_) => break,
            }
        }
        None
    }

    /// The adjacent cell in that direction. Unlike [`Self::neighbour`], it does not follow portals.
    #[inline]
    pub fn beside(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.wrapped(cell + direction.offset())
    }

    #[inline]
    pub(super) fn wrapped(&self, cell: Cell) -> Option<Cell> {
        if self.contains(cell) {
            Some(cell)
        } else {
            self.wraps.then(|| cell.rem_euclid(self.size))
        }
    }

    /// The cell opposite `cell` across the centre of the board.
    pub fn mirror_cell(&self, cell: Cell) -> Cell {
        self.size - 1 - cell
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| Cell::new(x, y)))
    }

    /// A cell's index in [`Self::cells`]; `None` outside the board.
    pub fn index(&self, cell: Cell) -> Option<usize> {
        self.contains(cell)
            .then(|| (cell.y * self.size.x + cell.x) as usize)
    }

    /// The floor that can be reached from any of `starts`, row by row.
    pub fn reachable_from(&self, starts: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
        let reached = self.flood_fill(starts.into_iter().collect(), |cell| !self.is_wall(cell));
        let cells = self.cells().zip(reached);
        cells
            .filter_map(|(cell, reached)| reached.then_some(cell))
            .collect()
    }

    /// A flood fill. For each of [`Self::cells`], returns whether open cells lead there from any of
    /// the cells in `frontier`.
    pub(super) fn flood_fill(
        &self,
        mut frontier: Vec<Cell>,
        is_open: impl Fn(Cell) -> bool,
    ) -> Vec<bool> {
        let mut reached = vec![false; self.area()];
        let mut enter = |cell: &Cell| {
            self.index(*cell).is_some_and(|index| {
                is_open(*cell) && !std::mem::replace(&mut reached[index], true)
            })
        };
        frontier.retain(&mut enter);
        while let Some(cell) = frontier.pop() {
            let around = Direction::ALL
                .into_iter()
                .filter_map(|direction| self.neighbour(cell, direction));
            frontier.extend(around.filter(&mut enter));
        }
        reached
    }
}
