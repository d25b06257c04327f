use std::collections::VecDeque;

use super::{Cell, Direction};

/// One cell of a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BodyCell {
    pub cell: Cell,
    /// The heading with which the head came in; for a starting tail, the way it points.
    pub entered: Direction,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    /// Head first.
    body: VecDeque<BodyCell>,
    /// Counts the head's moves. The grid notes it in each cell that the head enters, so a
    /// subtraction tells how far down the body a cell is.
    pub(super) stamp: u32,
    /// Cells still to gain, one a step.
    pub(super) growing: u32,
    pub(super) alive: bool,
    pub(super) steps: u64,
    pub(super) score: u64,
    pub(super) meals: u32,
    pub(super) dizzy: u32,
    pub(super) light: Option<u32>,
    /// Links whose stamps have this parity are gaps.
    gap_parity: Option<u32>,
}

#[expect(clippy::len_without_is_empty, reason = "a snake always has a head")]
impl Snake {
    pub(super) fn new(body: &[BodyCell]) -> Self {
        Self {
            body: body.iter().copied().collect(),
            stamp: body.len() as u32,
            growing: 0,
            alive: true,
            steps: 0,
            score: 0,
            meals: 0,
            dizzy: 0,
            light: None,
            gap_parity: None,
        }
    }

    pub fn len(&self) -> usize {
        self.body.len()
    }

    /// Link 0 is the head.
    #[inline]
    pub fn body_cell(&self, index: usize) -> BodyCell {
        self.body[index]
    }

    /// The body, head first.
    pub fn body(&self) -> impl DoubleEndedIterator<Item = BodyCell> + ExactSizeIterator {
        self.body.iter().copied()
    }

    #[inline]
    pub fn head(&self) -> Cell {
        self.body_cell(0).cell
    }

    #[inline]
    pub fn heading(&self) -> Direction {
        self.body_cell(0).entered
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

    /// For how many more steps it goes its own way.
    pub fn dizzy(&self) -> u32 {
        self.dizzy
    }

    /// False only into the neck.
    #[inline]
    pub fn can_turn(&self, direction: Direction) -> bool {
        self.len() == 1 || direction != self.heading().opposite()
    }

    /// The way that the snake goes when it is told to go `direction`.
    #[inline]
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

    /// Makes every other link a gap, from the neck on.
    pub(super) fn dot(&mut self) {
        self.gap_parity = Some(!self.stamp % 2);
    }

    /// True also for a head that will leave a gap behind.
    pub(super) fn is_laid_as_gap(&self, index: usize) -> bool {
        self.gap_parity == Some(self.stamp.wrapping_sub(index as u32) % 2)
    }

    /// Swaps head and tail, as if the snake had come the other way.
    pub(super) fn reverse(&mut self) {
        let mut onward = self.heading();
        let turned = self.body().map(|link| BodyCell {
            entered: std::mem::replace(&mut onward, link.entered).opposite(),
            ..link
        });
        let mut body: Vec<_> = turned.collect();
        body.reverse();
        self.body = body.into();
        // This keeps each link's parity, and so the gaps where they are.
        self.stamp = self.stamp.wrapping_add(self.len() as u32 - 1);
    }

    /// Moves the head to `head`, and returns the tail if it follows.
    #[inline]
    pub(super) fn advance(&mut self, head: BodyCell) -> Option<BodyCell> {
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
