//! One snake's body and counters.

use std::collections::VecDeque;

use super::{Cell, Direction};

/// One segment of a snake's body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BodyCell {
    pub cell: Cell,
    /// The direction in which the head entered the cell. For a starting tail, it is the direction
    /// in which the tail points.
    pub entered: Direction,
}

/// A snake, alive or crashed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    /// Head first.
    body: VecDeque<BodyCell>,
    /// The serial number of the head segment, which each move increments. The grid stores each
    /// segment's number, so one subtraction gives its index in the body.
    pub(super) head_serial: u32,
    /// Cells still to gain, one a step.
    pub(super) growing: u32,
    pub(super) alive: bool,
    pub(super) steps: u64,
    pub(super) score: u64,
    pub(super) meals: u32,
    pub(super) dizzy: u32,
    pub(super) light: Option<u32>,
    /// Segments whose serial numbers have this parity are gaps.
    gap_parity: Option<u32>,
}

#[expect(clippy::len_without_is_empty, reason = "a snake always has a head")]
impl Snake {
    pub(super) fn new(body: &[BodyCell]) -> Self {
        Self {
            body: body.iter().copied().collect(),
            head_serial: body.len() as u32,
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

    /// The segment at `index`, where 0 is the head.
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

    /// The number of steps in which it took part, including its crash.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub fn score(&self) -> u64 {
        self.score
    }

    /// The number of apples eaten. A bonus does not count.
    pub fn meals(&self) -> u32 {
        self.meals
    }

    /// The number of steps for which the tail will still wait.
    pub fn growing(&self) -> u32 {
        self.growing
    }

    /// The number of steps for which poison will still make it steer itself.
    pub fn dizzy(&self) -> u32 {
        self.dizzy
    }

    /// Returns false only for a turn back into the neck.
    #[inline]
    pub fn can_turn(&self, direction: Direction) -> bool {
        self.len() == 1 || direction != self.heading().opposite()
    }

    /// The direction that the snake takes when it is told to go in `direction`.
    #[inline]
    pub fn steer(&self, direction: Direction) -> Direction {
        if self.can_turn(direction) {
            direction
        } else {
            self.heading()
        }
    }

    pub(super) fn index_of(&self, serial: u32) -> usize {
        self.head_serial.wrapping_sub(serial) as usize
    }

    /// Makes every second segment a gap, starting with the neck.
    pub(super) fn make_dotted(&mut self) {
        self.gap_parity = Some(!self.head_serial % 2);
    }

    /// Whether that segment is a gap, or is a head that will become one when it moves on.
    pub(super) fn has_gap_parity(&self, index: usize) -> bool {
        self.gap_parity == Some(self.head_serial.wrapping_sub(index as u32) % 2)
    }

    /// Swaps head and tail, as if the snake had come from the other end.
    pub(super) fn reverse(&mut self) {
        let mut onward = self.heading();
        let turned = self.body().map(|segment| BodyCell {
            entered: std::mem::replace(&mut onward, segment.entered).opposite(),
            ..segment
        });
        let mut body: Vec<_> = turned.collect();
        body.reverse();
        self.body = body.into();
        // This keeps each segment's parity, so the gaps stay where they are.
        self.head_serial = self.head_serial.wrapping_add(self.len() as u32 - 1);
    }

    /// Moves the head to `head`. Returns the old tail, unless the snake is growing.
    #[inline]
    pub(super) fn advance(&mut self, head: BodyCell) -> Option<BodyCell> {
        let vacated = if self.growing == 0 {
            self.body.pop_back()
        } else {
            None
        };
        self.growing = self.growing.saturating_sub(1);
        self.head_serial = self.head_serial.wrapping_add(1);
        self.body.push_front(head);
        vacated
    }
}
