use super::{BodyCell, Cell, Direction, Twist};

/// Something that a step did. `snake` is an index into [`super::World::snakes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// `vacated` is the tail that the snake left behind, and `None` while it grows.
    Moved {
        snake: usize,
        vacated: Option<BodyCell>,
    },
    /// `cell` is where the food lay. A mirror snake's points go to its original.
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
    /// It was stopped, and came to no harm.
    Waited {
        snake: usize,
    },
    /// The head went into the portal or the apple on `from`, and is now on `to`.
    Warped {
        snake: usize,
        from: Cell,
        to: Cell,
    },
    /// Head and tail changed places, after the snake's move and meal.
    Swapped {
        snake: usize,
    },
    AppleAppeared(Cell),
    /// Any item but an apple.
    ItemAppeared(Cell),
    /// By one cell, perhaps diagonally.
    ItemMoved {
        from: Cell,
        to: Cell,
    },
    /// Any item but an apple that `Ate` tells of.
    ItemVanished(Cell),
    /// A twist did what it is known for.
    Twisted {
        twist: Twist,
        cell: Cell,
    },
    BonusAppeared(Cell),
    BonusExpired(Cell),
    BurrowOpened(Cell),
    Won {
        snake: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Playing,
    /// No snake is alive, or the one that was to reach the burrow is not.
    Crashed,
    /// One seat has reached the goal.
    Won,
    /// The last snakes of a match crashed together, or several reached the goal together.
    Draw,
}
