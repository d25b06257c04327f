//! The certificate: when the head last visited each cell and block.
//!
//! A body is part of a Hamiltonian cycle of the streets if it keeps to them, and closes no loop
//! among the blocks nor among the dual blocks. A move that breaks this is a *debt*, which is paid
//! once the tail has passed it.

use super::streets::Streets;
use crate::rules::Cell;

/// Counts the head's moves from 1. A cell or block that was never visited has 0.
pub type Stamp = u64;

#[derive(Clone, Debug)]
pub struct Trail {
    pub streets: Streets,
    cells: Vec<Stamp>,
    blocks: Vec<Stamp>,
    ends: Ends,
    /// What moves on trial have overwritten.
    journal: Vec<(Cell, [Stamp; 3])>,
}

#[derive(Clone, Copy, Debug)]
struct Ends {
    head: Cell,
    now: Stamp,
    tail: Stamp,
    /// The last cell that the tail has to leave to pay the debt.
    offence: Stamp,
}

impl Trail {
    pub fn new(streets: Streets) -> Self {
        Self {
            streets,
            cells: vec![0; streets.area()],
            blocks: vec![0; streets.area() / 2],
            ends: Ends {
                head: Cell::ZERO,
                now: 0,
                tail: 1,
                offence: 0,
            },
            journal: Vec::new(),
        }
    }

    pub fn head(&self) -> Cell {
        self.ends.head
    }

    pub fn tail(&self) -> Stamp {
        self.ends.tail
    }

    pub fn set_tail(&mut self, tail: Stamp) {
        self.ends.tail = tail;
    }

    /// Moves the tail up until the body is `length` long.
    pub fn trim(&mut self, length: usize) {
        self.ends.tail = (self.ends.now + 1).saturating_sub(length as u64).max(1);
    }

    /// How many times the tail must move to leave `cell`: 1 for its own, and 0 for a free one.
    #[inline]
    pub fn rank(&self, cell: Cell) -> u32 {
        self.rank_of(self.cells[self.streets.index(cell)])
    }

    /// The same for a whole block, by its [`Streets::block_indices`].
    pub fn block_rank(&self, block: usize) -> u32 {
        self.rank_of(self.blocks[block])
    }

    /// How many times the tail must move before the body is part of a cycle again.
    pub fn debt(&self) -> u32 {
        self.rank_of(self.ends.offence)
    }

    /// Where the head can go without adding to the debt, once the tail has made `tail_moves`.
    #[inline(always)]
    pub fn open_exits(&self, tail_moves: u32) -> [Option<Cell>; 2] {
        let is_open = |&to: &Cell| {
            self.rank(to) <= tail_moves && self.rank_of(self.loop_start(to)) <= self.debt()
        };
        let [first, second] = self.streets.exits(self.ends.head);
        [first.filter(is_open), second.filter(is_open)]
    }

    /// Moves the head for good. The tail stays.
    pub fn extend(&mut self, to: Cell) {
        self.charge(to);
        self.advance(to);
    }

    /// Runs `trial`, then takes back its [`Self::push`]es and whatever it did to the tail.
    pub fn attempt<T>(&mut self, trial: impl FnOnce(&mut Self) -> T) -> T {
        let (ends, kept) = (self.ends, self.journal.len());
        let result = trial(self);
        self.rewind(ends, kept);
        result
    }

    /// Moves the head within an [`Self::attempt`]. The tail stays.
    pub fn push(&mut self, to: Cell) {
        self.charge(to);
        self.push_open(to);
    }

    /// The same, but quicker, for one of the [`Self::open_exits`].
    #[inline(always)]
    pub fn push_open(&mut self, to: Cell) {
        let [block, dual] = self.streets.block_indices(to).map(|at| self.blocks[at]);
        let cell = self.cells[self.streets.index(to)];
        self.journal.push((to, [cell, block, dual]));
        self.advance(to);
    }

    fn rewind(&mut self, ends: Ends, kept: usize) {
        self.ends = ends;
        while self.journal.len() > kept
            && let Some((cell, stamps)) = self.journal.pop()
        {
            self.stamp(cell, stamps);
        }
    }

    fn charge(&mut self, to: Cell) {
        let is_street = self.streets.exits(self.ends.head).contains(&Some(to));
        let offence = if is_street {
            self.loop_start(to)
        } else {
            self.ends.now
        };
        self.ends.offence = self.ends.offence.max(offence);
    }

    #[inline]
    fn advance(&mut self, to: Cell) {
        self.ends.head = to;
        self.ends.now += 1;
        self.stamp(to, [self.ends.now; 3]);
    }

    /// Where the loop starts that a street move to `to` closes, or 0.
    #[inline(always)]
    fn loop_start(&self, to: Cell) -> Stamp {
        let (streets, from) = (&self.streets, self.ends.head);
        let (old, new) = (streets.block_indices(from), streets.block_indices(to));
        let Some(entered) = (0..2).find(|&kind| old[kind] != new[kind]) else {
            return 0;
        };
        // Going back across the side by which the body left a block closes no loop.
        let left_at = self.blocks[new[entered]];
        let goes_back = left_at == self.cells[streets.index(streets.partner(from))];
        if goes_back { 0 } else { left_at }
    }

    #[inline(always)]
    fn stamp(&mut self, cell: Cell, [own, block, dual]: [Stamp; 3]) {
        let at = self.streets.block_indices(cell);
        self.cells[self.streets.index(cell)] = own;
        (self.blocks[at[0]], self.blocks[at[1]]) = (block, dual);
    }

    fn rank_of(&self, stamp: Stamp) -> u32 {
        (stamp + 1).saturating_sub(self.ends.tail) as u32
    }
}
