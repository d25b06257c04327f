use std::collections::VecDeque;

use super::{Cell, Direction};

/// One cell of a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub cell: Cell,
    /// The heading with which the head came in; for a starting tail, the way it points.
    pub entered: Direction,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    /// Head first.
    body: VecDeque<Link>,
    /// Counts the head's moves. The grid notes it in each cell that the head enters, so a
    /// subtraction tells how far down the body a cell is.
    pub(super) stamp: u32,
    /// Cells still to gain, one a step.
    pub(super) growing: u32,
    pub(super) alive: bool,
    pub(super) steps: u64,
    pub(super) score: u64,
    pub(super) meals: u32,
}

#[expect(clippy::len_without_is_empty, reason = "a snake always has a head")]
impl Snake {
    pub(super) fn new(body: &[Link]) -> Self {
        Self {
            body: body.iter().copied().collect(),
            stamp: body.len() as u32,
            growing: 0,
            alive: true,
            steps: 0,
            score: 0,
            meals: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.body.len()
    }

    /// Link 0 is the head.
    pub fn link(&self, index: usize) -> Link {
        self.body[index]
    }

    /// The body, head first.
    pub fn links(&self) -> impl DoubleEndedIterator<Item = Link> + ExactSizeIterator {
        self.body.iter().copied()
    }

    pub fn head(&self) -> Cell {
        self.link(0).cell
    }

    pub fn heading(&self) -> Direction {
        self.link(0).entered
    }

    pub fn alive(&self) -> bool {
        self.alive
    }

    /// The steps that it took part in, its crash included.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub fn score(&self) -> u64 {
        self.score
    }

    /// Apples eaten. A bonus is not one.
    pub fn meals(&self) -> u32 {
        self.meals
    }

    /// For how many more steps the tail will wait.
    pub fn growing(&self) -> u32 {
        self.growing
    }

    /// False only into the neck.
    pub fn can_turn(&self, direction: Direction) -> bool {
        self.len() == 1 || direction != self.heading().opposite()
    }

    /// The way that the snake goes when it is told to go `direction`.
    pub fn steer(&self, direction: Direction) -> Direction {
        if self.can_turn(direction) {
            direction
        } else {
            self.heading()
        }
    }

    pub(super) fn index_of(&self, stamp: u32) -> usize {
        self.stamp.wrapping_sub(stamp) as usize
    }

    /// Moves the head to `head`, and returns the tail if it follows.
    pub(super) fn advance(&mut self, head: Link) -> Option<Link> {
        let vacated = if self.growing == 0 {
            self.body.pop_back()
        } else {
            None
        };
        self.growing = self.growing.saturating_sub(1);
        self.stamp = self.stamp.wrapping_add(1);
        self.body.push_front(head);
        vacated
    }
}
