//! When the head last visited each cell and block, which tells whether the body is aligned.
//!
//! A body is part of a Hamiltonian cycle if it keeps to the one-way grid, and closes no loop among
//! the blocks or among the dual blocks. With the visit times, each move takes one comparison.

use super::one_way_grid::OneWayGrid;
use crate::rules::Cell;

/// The number of a move of the head, from 1. A cell or block that was never visited has 0.
pub type VisitTime = u64;

/// The latest visit to each cell and block. Moves can be tried and then undone.
#[derive(Clone, Debug)]
pub struct VisitLog {
    pub grid: OneWayGrid,
    cells: Vec<VisitTime>,
    blocks: Vec<VisitTime>,
    ends: Ends,
    /// The times that trial moves have overwritten: the cell's, its block's and its dual block's.
    undo_log: Vec<(Cell, [VisitTime; 3])>,
}

/// The two ends of the body. The body is every cell with a time from `tail` to `now`.
#[derive(Clone, Copy, Debug)]
struct Ends {
    head: Cell,
    now: VisitTime,
    tail: VisitTime,
    /// The time of the last cell that the tail must leave for the body to be aligned.
    last_violation: VisitTime,
}

impl VisitLog {
    pub fn new(grid: OneWayGrid) -> Self {
        Self {
            grid,
            cells: vec![0; grid.area()],
            blocks: vec![0; grid.area() / 2],
            ends: Ends {
                head: Cell::ZERO,
                now: 0,
                tail: 1,
                last_violation: 0,
            },
            undo_log: Vec::new(),
        }
    }

    pub fn head(&self) -> Cell {
        self.ends.head
    }

    pub fn tail(&self) -> VisitTime {
        self.ends.tail
    }

    pub fn set_tail(&mut self, tail: VisitTime) {
        self.ends.tail = tail;
    }

    /// Advances the tail until the body is `length` long.
    pub fn trim(&mut self, length: usize) {
        self.ends.tail = (self.ends.now + 1).saturating_sub(length as u64).max(1);
    }

    /// How many times the tail must move to free `cell`: 1 for its own cell, and 0 for a free one.
    #[inline]
    pub fn moves_to_free(&self, cell: Cell) -> u32 {
        self.moves_to_pass(self.cells[self.grid.index(cell)])
    }

    /// How many times the tail must move to free a block, given by [`OneWayGrid::block_indices`].
    pub fn moves_to_free_block(&self, block: usize) -> u32 {
        self.moves_to_pass(self.blocks[block])
    }

    /// How many times the tail must move before the body is aligned. It is 0 for an aligned body.
    pub fn repair_time(&self) -> u32 {
        self.moves_to_pass(self.ends.last_violation)
    }

    /// The successors of the head that are free after `tail_moves` and add no repair time.
    #[inline(always)]
    pub fn open_successors(&self, tail_moves: u32) -> [Option<Cell>; 2] {
        let is_open = |&to: &Cell| {
            self.moves_to_free(to) <= tail_moves
                && self.moves_to_pass(self.loop_start(to)) <= self.repair_time()
        };
        let [first, second] = self.grid.successors(self.ends.head);
        [first.filter(is_open), second.filter(is_open)]
    }

    /// Logs a move of the head permanently. The tail stays.
    pub fn extend(&mut self, to: Cell) {
        self.record_violation(to);
        self.advance(to);
    }

    /// Runs `trial`, then undoes its calls to [`Self::push`] and any change to the tail.
    pub fn attempt<T>(&mut self, trial: impl FnOnce(&mut Self) -> T) -> T {
        let ends = self.ends;
        let kept = self.undo_log.len();
        let result = trial(self);
        self.undo(ends, kept);
        result
    }

    /// Logs a trial move of the head, inside [`Self::attempt`]. The tail stays.
    pub fn push(&mut self, to: Cell) {
        self.record_violation(to);
        self.push_open(to);
    }

    /// A faster [`Self::push`] for a move to one of the [`Self::open_successors`].
    #[inline(always)]
    pub fn push_open(&mut self, to: Cell) {
        let [block, dual] = self.grid.block_indices(to).map(|at| self.blocks[at]);
        let cell = self.cells[self.grid.index(to)];
        self.undo_log.push((to, [cell, block, dual]));
        self.advance(to);
    }

    fn undo(&mut self, ends: Ends, kept: usize) {
        self.ends = ends;
        while self.undo_log.len() > kept
            && let Some((cell, times)) = self.undo_log.pop()
        {
            self.set_times(cell, times);
        }
    }

    fn record_violation(&mut self, to: Cell) {
        let is_on_grid = self.grid.successors(self.ends.head).contains(&Some(to));
        let last_violation = if is_on_grid {
            self.loop_start(to)
        } else {
            self.ends.now
        };
        self.ends.last_violation = self.ends.last_violation.max(last_violation);
    }

    #[inline]
    fn advance(&mut self, to: Cell) {
        self.ends.head = to;
        self.ends.now += 1;
        self.set_times(to, [self.ends.now; 3]);
    }

    /// The time at which the loop starts that a grid move to `to` would close, or 0 for no loop.
    #[inline(always)]
    fn loop_start(&self, to: Cell) -> VisitTime {
        let grid = &self.grid;
        let from = self.ends.head;
        let old = grid.block_indices(from);
        let new = grid.block_indices(to);
        let Some(entered) = (0..2).find(|&kind| old[kind] != new[kind]) else {
            return 0;
        };
        // Going back across the side by which the body left a block closes no loop.
        let left_at = self.blocks[new[entered]];
        let goes_back = left_at == self.cells[grid.index(grid.return_cell(from))];
        if goes_back { 0 } else { left_at }
    }

    #[inline(always)]
    fn set_times(&mut self, cell: Cell, [own, block, dual]: [VisitTime; 3]) {
        let at = self.grid.block_indices(cell);
        self.cells[self.grid.index(cell)] = own;
        self.blocks[at[0]] = block;
        self.blocks[at[1]] = dual;
    }

    fn moves_to_pass(&self, time: VisitTime) -> u32 {
        (time + 1).saturating_sub(self.ends.tail) as u32
    }
}
