//! A number for each cell, which is wiped in no more time than it took to write.

#[derive(Clone, Debug)]
pub struct Notes {
    values: Vec<u16>,
    written: Vec<usize>,
}

impl Notes {
    pub const BLANK: u16 = 0;

    pub fn new(area: usize) -> Self {
        Self {
            values: vec![Self::BLANK; area],
            written: Vec::new(),
        }
    }

    pub fn get(&self, place: usize) -> u16 {
        self.values[place]
    }

    #[inline]
    pub fn set(&mut self, place: usize, value: u16) {
        if std::mem::replace(&mut self.values[place], value) == Self::BLANK {
            self.written.push(place);
        }
    }

    /// How many cells have a note.
    pub fn count(&self) -> usize {
        self.written.len()
    }

    pub fn wipe(&mut self) {
        for place in self.written.drain(..) {
            self.values[place] = Self::BLANK;
        }
    }
}
