//! The snakes as the grid sees them, and which of them belong together.

use std::ops::Range;

use crate::rules::grid::Tile;
use crate::rules::{Cell, World};

impl World {
    /// How many snakes take turns. They come first in [`Self::snakes`].
    pub fn seats(&self) -> usize {
        self.seats
    }

    /// The snake that this one mirrors.
    pub fn original(&self, snake: usize) -> Option<usize> {
        snake.checked_sub(self.seats)
    }

    /// The snake on `cell`, and the index of its link there: the top one of a pile, never a gap.
    #[inline]
    pub fn occupant(&self, cell: Cell) -> Option<(usize, usize)> {
        let Tile::Body { snake, stamp } = self.tile(cell) else {
            return None;
        };
        let snake = usize::from(snake);
        Some((snake, self.snakes[snake].index_of(stamp)))
    }

    /// Whether that link leaves its cell free. A head never does.
    pub fn is_gap(&self, snake: usize, index: usize) -> bool {
        let snake = &self.snakes[snake];
        (1..snake.len()).contains(&index) && snake.is_laid_as_gap(index)
    }

    /// How far one can see round its head, in tenths of a cell; `None` by day.
    pub fn light(&self, snake: usize) -> Option<u32> {
        self.snakes[snake].light
    }

    pub(super) fn seat(&self, snake: usize) -> usize {
        self.original(snake).unwrap_or(snake)
    }

    pub(super) fn is_mirrored(&self) -> bool {
        self.seats < self.snakes.len()
    }

    /// All the snakes of this one's seat.
    pub(in crate::rules) fn team(&self, snake: usize) -> Range<usize> {
        if self.is_mirrored() {
            0..self.snakes.len()
        } else {
            snake..snake + 1
        }
    }

    /// The cells that a seat's heads are on when one of them is on `cell`.
    pub(in crate::rules) fn with_image(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let image = self.is_mirrored().then(|| self.board.image(cell));
        std::iter::once(cell).chain(image)
    }

    /// A link's cell, and the tile that stands for it.
    pub(in crate::rules) fn footprint(&self, snake: usize, index: usize) -> (Cell, Tile) {
        let body = &self.snakes[snake];
        let stamp = body.stamp.wrapping_sub(index as u32);
        (body.body_cell(index).cell, Tile::body(snake, stamp))
    }

    /// Takes a whole snake off the grid.
    pub(in crate::rules) fn lift(&mut self, snake: usize) {
        for index in 0..self.snakes[snake].len() {
            let (cell, tile) = self.footprint(snake, index);
            self.grid.lift(cell, tile);
        }
    }

    /// Puts a whole snake on the grid.
    pub(in crate::rules) fn lay(&mut self, snake: usize) {
        for index in (0..self.snakes[snake].len()).rev() {
            if !self.is_gap(snake, index) {
                let (cell, tile) = self.footprint(snake, index);
                self.grid.lay(cell, tile);
            }
        }
    }
}
