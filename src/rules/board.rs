use std::sync::Arc;

use super::{Cell, Direction};

/// What never changes in a game: the size, the edges and the walls. Clones share the walls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Cell,
    wraps: bool,
    walls: Arc<[bool]>,
}

impl Board {
    /// # Panics
    /// If a wall lies outside `size`.
    pub fn new(size: Cell, wraps: bool, walls: &[Cell]) -> Self {
        let mut board = Self {
            size,
            wraps,
            walls: Arc::default(),
        };
        let mut is_wall = vec![false; board.area()];
        for &wall in walls {
            is_wall[board.index(wall).expect("a wall is on the board")] = true;
        }
        board.walls = is_wall.into();
        board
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
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.index(cell).is_some_and(|index| self.walls[index])
    }

    /// The next cell that way, wall or not; `None` off an edge that does not wrap.
    #[inline]
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let next = cell + direction.offset();
        if self.contains(next) {
            Some(next)
        } else {
            self.wraps.then(|| next.rem_euclid(self.size))
        }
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

    /// The floor that is joined to any of `starts`, row by row.
    pub fn reachable_from(&self, starts: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
        let mut reached = vec![false; self.area()];
        let mut frontier = Vec::new();
        let mut enter = |cell: &Cell| {
            self.index(*cell).is_some_and(|index| {
                !self.walls[index] && !std::mem::replace(&mut reached[index], true)
            })
        };
        frontier.extend(starts.into_iter().filter(&mut enter));
        while let Some(cell) = frontier.pop() {
            let around = Direction::ALL
                .into_iter()
                .filter_map(|way| self.neighbour(cell, way));
            frontier.extend(around.filter(&mut enter));
        }
        let cells = self.cells().zip(reached);
        cells
            .filter_map(|(cell, reached)| reached.then_some(cell))
            .collect()
    }
}
