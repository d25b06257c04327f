//! The closed route that the snake can follow forever.

use std::collections::VecDeque;

use crate::rules::{Board, Cell};

/// A cycle of cells, in the order in which the head will enter them, and the way onto it. Once
/// the head is on the cycle, it is on the last cell.
#[derive(Clone, Debug)]
pub struct Circuit {
    /// The cells to pass before the cycle. The last of them is also the last of the cycle.
    lead_in: VecDeque<Cell>,
    cycle: VecDeque<Cell>,
    /// For each cell of the board, `first_serial` plus its index in the cycle. With these numbers,
    /// turning the cycle or replacing its start takes no work for the other cells.
    serials: Vec<u32>,
    first_serial: u32,
    width: i32,
}

impl Circuit {
    pub fn new(board: &Board) -> Self {
        Self {
            lead_in: VecDeque::new(),
            cycle: VecDeque::new(),
            serials: vec![0; board.area()],
            first_serial: 0,
            width: board.size().x,
        }
    }

    /// The length of the cycle.
    pub fn len(&self) -> usize {
        self.cycle.len()
    }

    pub fn is_empty(&self) -> bool {
        self.cycle.is_empty()
    }

    pub fn lead_in(&self) -> &VecDeque<Cell> {
        &self.lead_in
    }

    /// The cells that the head will enter, up to the end of the first lap.
    pub fn ahead(&self) -> impl Iterator<Item = Cell> {
        self.lead_in.iter().chain(&self.cycle).copied()
    }

    /// For a cell of the cycle, the steps that lead from it to the last cell.
    #[inline]
    pub fn age(&self, cell: Cell) -> Option<usize> {
        let index = self.serials[self.slot(cell)].wrapping_sub(self.first_serial) as usize;
        (self.cycle.get(index) == Some(&cell)).then(|| self.len() - 1 - index)
    }

    pub fn clear(&mut self) {
        self.lead_in.clear();
        self.cycle.clear();
    }

    /// Notes that the head has entered the next cell.
    pub fn advance(&mut self) {
        if self.lead_in.pop_front().is_none()
            && let Some(cell) = self.cycle.pop_front()
        {
            let slot = self.slot(cell);
            self.serials[slot] = self.first_serial.wrapping_add(self.len() as u32 + 1);
            self.first_serial = self.first_serial.wrapping_add(1);
            self.cycle.push_back(cell);
        }
    }

    /// Drops all but the last `kept` cells of the cycle, and sets a new way onto it.
    pub fn cut(&mut self, kept: usize, lead_in: &[Cell]) {
        let dropped = self.len() - kept;
        self.cycle.drain(..dropped);
        self.first_serial = self.first_serial.wrapping_add(dropped as u32);
        self.lead_in.clear();
        self.lead_in.extend(lead_in);
    }

    pub fn push_front(&mut self, cell: Cell) {
        let slot = self.slot(cell);
        self.first_serial = self.first_serial.wrapping_sub(1);
        self.serials[slot] = self.first_serial;
        self.cycle.push_front(cell);
    }

    fn slot(&self, cell: Cell) -> usize {
        (cell.y * self.width + cell.x) as usize
    }
}
