//! A number for each cell of the board.

/// A map from cell index to number. Clearing it takes time only for the cells that were set.
#[derive(Clone, Debug)]
pub struct CellMap {
    values: Vec<u16>,
    written: Vec<usize>,
}

impl CellMap {
    pub const UNSET: u16 = 0;

    pub fn new(area: usize) -> Self {
        Self {
            values: vec![Self::UNSET; area],
            written: Vec::new(),
        }
    }

    pub fn get(&self, index: usize) -> u16 {
        self.values[index]
    }

    #[inline]
    pub fn set(&mut self, index: usize, value: u16) {
        if std::mem::replace(&mut self.values[index], value) == Self::UNSET {
            self.written.push(index);
        }
    }

    /// How many cells have been set.
    pub fn count(&self) -> usize {
        self.written.len()
    }

    pub fn clear(&mut self) {
        for index in self.written.drain(..) {
            self.values[index] = Self::UNSET;
        }
    }
}
