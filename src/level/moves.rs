use std::fmt;

use super::MAX_STEPS;
use super::error::{Error, line_at, quote};
use crate::rules::Direction;

/// In the order of [`Direction`].
const LETTERS: [u8; 4] = *b"URDL";
/// A longer run packs better with its count.
const MAX_SPELLED_RUN: u32 = 16;
/// Spelled out, a longer game could outgrow the largest file.
const MAX_SPELLED_STEPS: usize = 100_000;

/// One snake's direction on each step, kept as runs like `3R U 2L`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    runs: Vec<Run>,
    len: usize,
}

/// Packed, since the largest file can hold 16 million of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, packed)]
struct Run {
    direction: Direction,
    count: u32,
}

impl Moves {
    pub fn push(&mut self, direction: Direction) {
        self.push_run(Run {
            direction,
            count: 1,
        });
    }

    /// The number of steps.
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Keeps the first `len` steps.
    pub fn truncate(&mut self, len: usize) {
        while self.len > len
            && let Some(last) = self.runs.last_mut()
        {
            let cut = (self.len - len).min(last.count as usize);
            self.len -= cut;
            last.count -= cut as u32;
            if last.count == 0 {
                self.runs.pop();
            }
        }
    }

    fn push_run(&mut self, run: Run) {
        self.len += run.count as usize;
        match self.runs.last_mut() {
            Some(last) if last.direction == run.direction => last.count += run.count,
            _ => self.runs.push(run),
        }
    }

    /// Errors count lines within `text`.
    pub(super) fn parse(text: &str) -> Result<Self, Error> {
        let mut moves = Self::default();
        let mut rest = text.trim_start();
        while !rest.is_empty() {
            let fail = |message| Error::at(line_of(text, rest), message);
            let (run, after) = split_run(rest).map_err(fail)?;
            if run.count as usize > MAX_STEPS - moves.len {
                return Err(fail(format!(
                    "expected at most {MAX_STEPS} steps in a replay"
                )));
            }
            moves.push_run(run);
            rest = after;
        }
        Ok(moves)
    }

    /// The line of `text` that holds the move after the first `steps`, or else its last line.
    pub(super) fn line_after(text: &str, mut steps: u64) -> usize {
        let mut rest = text.trim_start();
        while let Ok((run, after)) = split_run(rest)
            && u64::from(run.count) <= steps
            && !after.is_empty()
        {
            steps -= u64::from(run.count);
            rest = after;
        }
        line_of(text, rest)
    }
}

fn line_of(text: &str, rest: &str) -> usize {
    line_at(text.as_bytes(), text.len() - rest.len())
}

/// The run that `text` starts with, and the text from the next run on.
fn split_run(text: &str) -> Result<(Run, &str), String> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    // Digits fail to parse only by overflow, which the limit on steps then refuses.
    let count = if digits.is_empty() {
        1
    } else {
        digits.parse().unwrap_or(u32::MAX)
    };
    let letter = rest
        .bytes()
        .next()
        .map(|letter| letter.to_ascii_uppercase());
    match LETTERS.iter().position(|&known| Some(known) == letter) {
        Some(index) if count > 0 => Ok((
            Run {
                direction: Direction::ALL[index],
                count,
            },
            rest[1..].trim_start(),
        )),
        _ => Err(format!(
            "expected a move: U, D, L or R, with an optional count from 1 in front; found {}",
            quote(text.split_whitespace().next().unwrap_or_default())
        )),
    }
}

impl FromIterator<Direction> for Moves {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        let mut moves = Self::default();
        directions
            .into_iter()
            .for_each(|direction| moves.push(direction));
        moves
    }
}

/// `{}` gives `3R U 2L`. `{:#}` gives `RRRULL`, which deflate packs a fifth smaller.
impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let spelled = if f.alternate() && self.len <= MAX_SPELLED_STEPS {
            MAX_SPELLED_RUN
        } else {
            1
        };
        for (index, &Run { direction, count }) in self.runs.iter().enumerate() {
            let gap = if index == 0 || f.alternate() { "" } else { " " };
            let letter = char::from(LETTERS[direction as usize]);
            if count <= spelled {
                (0..count).try_for_each(|_| write!(f, "{gap}{letter}"))?;
            } else {
                write!(f, "{gap}{count}{letter}")?;
            }
        }
        Ok(())
    }
}

/// A place in a [`Moves`], at first its start. It borrows nothing, so it can be kept beside them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    run: usize,
    taken: u32,
}

impl Cursor {
    pub fn peek(mut self, moves: &Moves) -> Option<Direction> {
        self.next(moves)
    }

    pub fn next(&mut self, moves: &Moves) -> Option<Direction> {
        let mut run = moves.runs.get(self.run)?;
        if self.taken == run.count {
            run = moves.runs.get(self.run + 1)?;
            *self = Self {
                run: self.run + 1,
                taken: 0,
            };
        }
        self.taken += 1;
        Some(run.direction)
    }
}
