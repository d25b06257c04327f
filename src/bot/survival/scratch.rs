//! Per-cell scratch space for the searches.

use crate::rules::{Board, Cell};

/// A search resets every entry that it sets, so no step has to clear the whole board.
#[derive(Clone, Debug)]
pub struct Scratch {
    width: i32,
    /// Whether the current flood fill or route includes the cell.
    taken: Vec<bool>,
    /// The step on which the path being tested enters the cell, or 0.
    path_steps: Vec<u16>,
}

impl Scratch {
    pub fn new(board: &Board) -> Self {
        Self {
            width: board.size().x,
            taken: vec![false; board.area()],
            path_steps: vec![0; board.area()],
        }
    }

    pub fn is_taken(&self, cell: Cell) -> bool {
        self.taken[self.index(cell)]
    }

    pub fn set_taken(&mut self, cell: Cell, taken: bool) {
        let index = self.index(cell);
        self.taken[index] = taken;
    }

    #[inline]
    pub fn path_step(&self, cell: Cell) -> u16 {
        self.path_steps[self.index(cell)]
    }

    pub fn set_path_step(&mut self, cell: Cell, step: u16) {
        let index = self.index(cell);
        self.path_steps[index] = step;
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.y * self.width + cell.x) as usize
    }
}
