//! Changes to a level as a whole: resizing it, and keeping its parts consistent.

use std::rc::Rc;

use super::{EditableLevel, Tile, neighbour_board};
use crate::rules::{BodyCell, Cell, Direction, Goal, MAX_SIDE};

impl EditableLevel {
    /// Copies the name, rules and look.
    pub(in crate::edit) fn copy_settings(&mut self, from: &Self) {
        self.level = from.level.clone();
        self.spare_goal = from.spare_goal;
    }

    /// The board grows or shrinks at the right and the bottom. If the player's start is cut off, it
    /// moves onto the board.
    pub(in crate::edit) fn resize(&mut self, size: Cell) {
        let size = size.clamp(Cell::ONE, Cell::splat(MAX_SIDE));
        let start = self.snakes.first().map(|body| body[0]);
        let is_cut = |cell: &Cell| cell.cmpge(size).any();
        let ends = self
            .portals
            .iter()
            .flat_map(|pair| [pair.entrance, pair.exit]);
        let mut cut_off: Vec<_> = ends.chain(self.burrow).filter(is_cut).collect();
        let first_cut_cell = |body: &Rc<[BodyCell]>| body.iter().map(|part| part.cell).find(is_cut);
        let loses_start = self.snakes.first().and_then(first_cut_cell).is_some();
        cut_off.extend(self.snakes.iter().filter_map(first_cut_cell));
        for cell in cut_off {
            self.clear(cell);
        }

        self.rows.resize(size.y as usize, Rc::default());
        for row in self.rows.iter_mut() {
            let mut tiles = row.to_vec();
            tiles.resize(size.x as usize, Tile::Floor);
            *row = tiles.into();
        }
        self.normalise();
        if let Some(BodyCell { cell, entered }) = start.filter(|_| loses_start) {
            let number = self.snakes.len();
            let _ = self.place_snake(number, cell.min(size - 1), entered);
            if self.snakes.len() > number {
                self.snakes.rotate_right(1);
            }
        }
    }

    /// Updates the goal, the portals and the snakes after a change, so that the level can always be
    /// written to a file.
    pub(in crate::edit) fn normalise(&mut self) {
        let goal = &mut self.level.rules.goal;
        if matches!(goal, Goal::Burrow(_)) != self.burrow.is_some() {
            std::mem::swap(goal, &mut self.spare_goal);
        }
        for pair in self.portals.iter_mut().filter(|pair| pair.is_two_way) {
            // A file gives the ends of a two-way portal in reading order.
            if (pair.exit.y, pair.exit.x) < (pair.entrance.y, pair.entrance.x) {
                std::mem::swap(&mut pair.entrance, &mut pair.exit);
            }
        }
        let size = self.size();
        let wraps = self.level.rules.wrap;
        if (self.board.size(), self.board.wraps()) != (size, wraps)
            || self.board_portals != self.portals
        {
            self.board_portals.clone_from(&self.portals);
            self.board = neighbour_board(size, wraps, &self.portals);
            for number in 0..self.snakes.len() {
                self.truncate_broken_snake(number);
            }
        }
    }

    /// Cuts a snake short where it crosses an edge or a portal that no longer leads to its next
    /// cell.
    fn truncate_broken_snake(&mut self, number: usize) {
        let body = Rc::clone(&self.snakes[number]);
        let is_broken = |pair: &[BodyCell]| {
            let [BodyCell { cell, entered }, behind] = [pair[0], pair[1]];
            self.board.neighbour(behind.cell, entered) != Some(cell)
                || self.board.neighbour(cell, entered.opposite()) != Some(behind.cell)
        };
        if let Some(last) = body.windows(2).position(is_broken) {
            for part in body[last + 1..].iter() {
                self.set(part.cell, Tile::Floor);
            }
            let mut kept = body[..=last].to_vec();
            // A tail is entered in the same direction as the cell ahead of it.
            kept[last].entered = last
                .checked_sub(1)
                .map_or(Direction::Right, |next| kept[next].entered);
            self.snakes[number] = kept.into();
        }
    }
}
