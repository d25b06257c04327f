//! What a step reports, and how a game stands.

use super::{BodyCell, Cell, Direction, Twist};

/// Something that a step did. `snake` is an index into [`super::World::snakes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// `vacated` is the tail segment that the snake left behind, or `None` while it grows.
    Moved {
        snake: usize,
        vacated: Option<BodyCell>,
    },
    /// `cell` is where the food lay. A mirror snake's points go to the snake that it mirrors.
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
    /// The snake was blocked but did not crash, which happens under the `peaceful` twist.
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
    /// An item other than an apple appeared.
    ItemAppeared(Cell),
    /// An item moved by one cell, possibly diagonally.
    ItemMoved {
        from: Cell,
        to: Cell,
    },
    /// An item was removed. An eaten apple is reported by `Ate` instead.
    ItemVanished(Cell),
    /// A twist took effect on `cell`. This is the cue for its sound and animation.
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

/// Whether a game is still going, or how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Playing,
    /// No snake is alive, or the snake that had to reach the burrow has crashed.
    Crashed,
    /// One seat has reached the goal.
    Won,
    /// The last snakes of a match crashed together, or several reached the goal together.
    Draw,
}
