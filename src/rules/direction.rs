//! The four directions of movement.

use super::Cell;

/// A direction on the grid. The variants are in clockwise order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The vector of one step in this direction. `y` grows downward.
    pub const fn offset(self) -> Cell {
        const OFFSETS: [Cell; 4] = [Cell::NEG_Y, Cell::X, Cell::Y, Cell::NEG_X];
        OFFSETS[self as usize]
    }

    pub const fn right(self) -> Self {
        self.clockwise(1)
    }

    pub const fn opposite(self) -> Self {
        self.clockwise(2)
    }

    pub const fn left(self) -> Self {
        self.clockwise(3)
    }

    const fn clockwise(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }
}
