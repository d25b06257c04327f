use super::{Cell, Direction, Link};

/// Something that a step did. `snake` is an index into [`super::World::snakes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// `vacated` is the tail that the snake left behind, and `None` while it grows.
    Moved {
        snake: usize,
        vacated: Option<Link>,
    },
    Ate {
        snake: usize,
        cell: Cell,
        points: u32,
        bonus: bool,
    },
    Crashed {
        snake: usize,
        toward: Direction,
    },
    AppleAppeared(Cell),
    BonusAppeared(Cell),
    BonusExpired(Cell),
    Won {
        snake: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Playing,
    /// No snake is alive.
    Crashed,
    /// One snake is alive, and no floor is left to cover.
    Won,
}
