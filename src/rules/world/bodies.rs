//! Which snake is on which cell, and which snakes belong to one seat.

use std::ops::Range;

use crate::rules::grid::Tile;
use crate::rules::{Cell, World};

impl World {
    /// The number of snakes that can be steered. They come first in [`Self::snakes`].
    pub fn seats(&self) -> usize {
        self.seats
    }

    /// If `snake` is a mirror snake, the snake that it mirrors.
    pub fn mirror_source(&self, snake: usize) -> Option<usize> {
        snake.checked_sub(self.seats)
    }

    /// The snake on `cell` and the index of its segment there. Where segments overlap it is the top
    /// one, and it is never a gap.
    #[inline]
    pub fn occupant(&self, cell: Cell) -> Option<(usize, usize)> {
        let Tile::Body { snake, serial } = self.tile(cell) else {
            return None;
        };
        let snake = usize::from(snake);
        Some((snake, self.snakes[snake].index_of(serial)))
    }

    /// Whether that segment leaves its cell free. A head never does.
    pub fn is_gap(&self, snake: usize, index: usize) -> bool {
        let snake = &self.snakes[snake];
        (1..snake.len()).contains(&index) && snake.has_gap_parity(index)
    }

    /// The radius of the light around its head, in tenths of a cell; `None` without `night`.
    pub fn light(&self, snake: usize) -> Option<u32> {
        self.snakes[snake].light
    }

    pub(super) fn seat(&self, snake: usize) -> usize {
        self.mirror_source(snake).unwrap_or(snake)
    }

    pub(super) fn is_mirrored(&self) -> bool {
        self.seats < self.snakes.len()
    }

    /// All the snakes that share a seat with `snake`.
    pub(in crate::rules) fn seat_snakes(&self, snake: usize) -> Range<usize> {
        if self.is_mirrored() {
            0..self.snakes.len()
        } else {
            snake..snake + 1
        }
    }

    /// `cell` and, under the `mirror` twist, the cell opposite it.
    pub(in crate::rules) fn with_mirror_cell(
        &self,
        cell: Cell,
    ) -> impl Iterator<Item = Cell> + use<> {
        let opposite = self.is_mirrored().then(|| self.board.mirror_cell(cell));
        std::iter::once(cell).chain(opposite)
    }

    /// A segment's cell, and the tile that represents it on the grid.
    pub(in crate::rules) fn segment_tile(&self, snake: usize, index: usize) -> (Cell, Tile) {
        let body = &self.snakes[snake];
        let serial = body.head_serial.wrapping_sub(index as u32);
        (body.body_cell(index).cell, Tile::body(snake, serial))
    }

    /// Takes a whole snake off the grid.
    pub(in crate::rules) fn remove_snake(&mut self, snake: usize) {
        for index in 0..self.snakes[snake].len() {
            let (cell, tile) = self.segment_tile(snake, index);
            self.grid.remove(cell, tile);
        }
    }

    /// Puts a whole snake on the grid.
    pub(in crate::rules) fn put_snake(&mut self, snake: usize) {
        for index in (0..self.snakes[snake].len()).rev() {
            if !self.is_gap(snake, index) {
                let (cell, tile) = self.segment_tile(snake, index);
                self.grid.put_segment(cell, tile);
            }
        }
    }
}
