use std::sync::Arc;

use super::{Cell, Direction, PortalPair};

/// One end of a map's portal. Nothing ever rests on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portal {
    /// The same for both ends: the place of their letter in the alphabet, from 0.
    pub pair: u8,
    /// False for the exit of a one-way portal, which is solid.
    pub is_entrance: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ground {
    Floor,
    Wall,
    /// With its place in the list of portals.
    Portal(u8),
}

/// What never changes in a game: the size, the edges, the walls and the portals. Clones share them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Cell,
    wraps: bool,
    ground: Arc<[Ground]>,
    /// Each with the cell of its other end.
    portals: Arc<[(Portal, Cell)]>,
}

impl Board {
    /// # Panics
    /// If a wall lies outside `size`.
    pub fn new(size: Cell, wraps: bool, walls: &[Cell]) -> Self {
        let mut board = Self {
            size,
            wraps,
            ground: vec![Ground::Floor; (size.x * size.y) as usize].into(),
            portals: Arc::default(),
        };
        walls.iter().for_each(|&wall| board.set(wall, Ground::Wall));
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
                self.set(cell, Ground::Portal(portals.len() as u8));
                portals.push((Portal { pair, is_entrance }, other));
            }
        }
        self.portals = portals.into();
        self
    }

    fn set(&mut self, cell: Cell, ground: Ground) {
        let index = self.index(cell).expect("the cell is on the board");
        Arc::make_mut(&mut self.ground)[index] = ground;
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

    /// False outside the board.
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.index(cell)
            .is_some_and(|index| self.ground[index] == Ground::Wall)
    }

    pub fn portal(&self, cell: Cell) -> Option<Portal> {
        self.portal_and_other_end(cell).map(|(portal, _)| portal)
    }

    pub fn has_portals(&self) -> bool {
        !self.portals.is_empty()
    }

    fn portal_and_other_end(&self, cell: Cell) -> Option<(Portal, Cell)> {
        match self.ground[self.index(cell)?] {
            Ground::Portal(place) => Some(self.portals[usize::from(place)]),
            _ => None,
        }
    }

    /// Where a step that way leads, through any portals, wall or not; `None` off an edge that does
    /// not wrap, or into the exit of a one-way portal.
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

    /// The next cell that way, even if it is a portal.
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

    /// The cell opposite `cell` across the middle.
    pub fn image(&self, cell: Cell) -> Cell {
        self.size - 1 - cell
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| Cell::new(x, y)))
    }

    /// A cell's place in [`Self::cells`]; `None` outside the board.
    pub fn index(&self, cell: Cell) -> Option<usize> {
        self.contains(cell)
            .then(|| (cell.y * self.size.x + cell.x) as usize)
    }

    /// The floor that can be reached from any of `starts`, row by row.
    pub fn reachable_from(&self, starts: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
        let reached = self.flood(starts.into_iter().collect(), &|cell| !self.is_wall(cell));
        let cells = self.cells().zip(reached);
        cells
            .filter_map(|(cell, reached)| reached.then_some(cell))
            .collect()
    }

    /// For each of [`Self::cells`], whether open cells lead there from `next_unfinished`.
    pub(super) fn flood(
        &self,
        mut next_unfinished: Vec<Cell>,
        is_open: &dyn Fn(Cell) -> bool,
    ) -> Vec<bool> {
        let mut reached = vec![false; self.area()];
        let mut enter = |cell: &Cell| {
            self.index(*cell).is_some_and(|index| {
                is_open(*cell) && !std::mem::replace(&mut reached[index], true)
            })
        };
        next_unfinished.retain(&mut enter);
        while let Some(cell) = next_unfinished.pop() {
            let around = Direction::ALL
                .into_iter()
                .filter_map(|way| self.neighbour(cell, way));
            next_unfinished.extend(around.filter(&mut enter));
        }
        reached
    }
}
