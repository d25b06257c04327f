//! One snake's recorded moves, and how they are written.

use std::fmt;

use super::source::line_at;
use super::{Error, Excerpt, MAX_STEPS, ReplayError};
use crate::rules::Direction;

/// In the order of [`Direction`].
const LETTERS: [u8; 4] = *b"URDL";
/// In a share code, a longer segment compresses better with a count than spelled out.
const MAX_SPELLED_SEGMENT: u32 = 16;
/// Spelled out, a longer game could outgrow the largest file.
const MAX_SPELLED_STEPS: usize = 100_000;

/// One snake's direction on each step, run-length encoded like `3R U 2L`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    segments: Vec<Segment>,
}

/// Steps in one direction. The struct is packed, since the largest file can hold 16 million.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, packed)]
struct Segment {
    direction: Direction,
    /// The number of steps in this segment and all before it.
    end: u32,
}

impl Moves {
    pub fn push(&mut self, direction: Direction) {
        self.push_many(direction, 1);
    }

    /// The number of steps.
    pub fn len(&self) -> usize {
        self.segments.last().map_or(0, |last| last.end as usize)
    }

    pub fn is_empty(&self) -> bool {
        self.segments.is_empty()
    }

    /// Keeps the first `len` steps.
    pub fn truncate(&mut self, len: usize) {
        if len == 0 {
            self.segments.clear();
        } else if len < self.len() {
            let last = self.cursor_after(len as u64).segment;
            self.segments.truncate(last + 1);
            self.segments[last].end = len as u32;
        }
    }

    /// The position after the first `steps`.
    pub fn cursor_after(&self, steps: u64) -> Cursor {
        let taken = steps as u32;
        Cursor {
            segment: self.segments.partition_point(|segment| segment.end < taken),
            taken,
        }
    }

    fn push_many(&mut self, direction: Direction, count: u32) {
        let end = self.len() as u32 + count;
        match self.segments.last_mut() {
            Some(last) if last.direction == direction => last.end = end,
            _ => self.segments.push(Segment { direction, end }),
        }
    }

    /// Parses moves like `3R U 2L`. The line of an error counts from the start of `text`.
    pub(super) fn parse(text: &str) -> Result<Self, Error> {
        let mut moves = Self::default();
        let mut rest = text.trim_start();
        while !rest.is_empty() {
            let fail = |error| Error::at(line_of(text, rest), error);
            let Some((direction, count, after)) = split_segment(rest) else {
                let word = rest.split_whitespace().next().unwrap_or_default();
                return Err(fail(ReplayError::InvalidMove(Excerpt::new(word))));
            };
            if count as usize > MAX_STEPS - moves.len() {
                return Err(fail(ReplayError::TooManySteps));
            }
            moves.push_many(direction, count);
            rest = after;
        }
        Ok(moves)
    }

    /// The line of `text` that holds the move after the first `steps`, or else its last line.
    pub(super) fn line_after(text: &str, mut steps: u64) -> usize {
        let mut rest = text.trim_start();
        while let Some((_, count, after)) = split_segment(rest)
            && u64::from(count) <= steps
            && !after.is_empty()
        {
            steps -= u64::from(count);
            rest = after;
        }
        line_of(text, rest)
    }
}

/// The line of `text` on which its suffix `rest` starts.
fn line_of(text: &str, rest: &str) -> usize {
    line_at(text.as_bytes(), text.len() - rest.len())
}

/// The direction and the count that `text` starts with, and the text from the next segment on.
fn split_segment(text: &str) -> Option<(Direction, u32, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    // Digits fail to parse only by overflow, which the limit on steps then refuses.
    let count = if digits.is_empty() {
        1
    } else {
        digits.parse().unwrap_or(u32::MAX)
    };
    let letter = rest.bytes().next()?.to_ascii_uppercase();
    let direction = Direction::ALL[LETTERS.iter().position(|&known| known == letter)?];
    (count > 0).then(|| (direction, count, rest[1..].trim_start()))
}

impl FromIterator<Direction> for Moves {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        let mut moves = Self::default();
        for direction in directions {
            moves.push(direction);
        }
        moves
    }
}

/// `{}` gives `3R U 2L`. `{:#}` gives `RRRULL`, which deflate packs a fifth smaller.
impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let longest_spelled = if f.alternate() && self.len() <= MAX_SPELLED_STEPS {
            MAX_SPELLED_SEGMENT
        } else {
            1
        };
        let mut start = 0;
        for (index, &Segment { direction, end }) in self.segments.iter().enumerate() {
            let count = end - start;
            start = end;
            let gap = if index == 0 || f.alternate() { "" } else { " " };
            let letter = char::from(LETTERS[direction as usize]);
            if count <= longest_spelled {
                (0..count).try_for_each(|_| write!(f, "{gap}{letter}"))?;
            } else {
                write!(f, "{gap}{count}{letter}")?;
            }
        }
        Ok(())
    }
}

/// A position in a [`Moves`], by default the start. It borrows nothing, so one struct can hold both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    segment: usize,
    /// The steps that have been read.
    taken: u32,
}

impl Cursor {
    pub fn peek(mut self, moves: &Moves) -> Option<Direction> {
        self.next(moves)
    }

    pub fn next(&mut self, moves: &Moves) -> Option<Direction> {
        let mut segment = moves.segments.get(self.segment)?;
        if self.taken == segment.end {
            segment = moves.segments.get(self.segment + 1)?;
            self.segment += 1;
        }
        self.taken += 1;
        Some(segment.direction)
    }
}
