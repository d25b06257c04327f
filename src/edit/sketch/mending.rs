//! Changes to a sketch as a whole, and what follows from them.

use std::rc::Rc;

use super::{EditableLevel, Tile, ways};
use crate::rules::{BodyCell, Cell, Direction, Goal, MAX_SIDE};

impl EditableLevel {
    pub(in crate::edit) fn take_settings(&mut self, from: &Self) {
        (self.level, self.spare_goal) = (from.level.clone(), from.spare_goal);
    }

    /// It grows or is cut at the right and the bottom. A start that is cut off moves in.
    pub(in crate::edit) fn resize(&mut self, size: Cell) {
        let size = size.clamp(Cell::ONE, Cell::splat(MAX_SIDE));
        let start = self.snakes.first().map(|body| body[0]);
        let is_cut = |cell: &Cell| cell.cmpge(size).any();
        let ends = (self.portals.iter()).flat_map(|pair| [pair.entrance, pair.exit]);
        let mut doomed: Vec<_> = ends.chain(self.burrow).filter(is_cut).collect();
        let cut_link = |body: &Rc<[BodyCell]>| body.iter().map(|link| link.cell).find(is_cut);
        let loses_start = self.snakes.first().and_then(cut_link).is_some();
        doomed.extend(self.snakes.iter().filter_map(cut_link));
        doomed.into_iter().for_each(|cell| self.clear(cell));

        self.rows.resize(size.y as usize, Rc::default());
        for row in self.rows.iter_mut() {
            let mut tiles = row.to_vec();
            tiles.resize(size.x as usize, Tile::Floor);
            *row = tiles.into();
        }
        self.mend();
        if let Some(BodyCell { cell, entered }) = start.filter(|_| loses_start) {
            let number = self.snakes.len();
            let _ = self.place_snake(number, cell.min(size - 1), entered);
            if self.snakes.len() > number {
                self.snakes.rotate_right(1);
            }
        }
    }

    /// Brings into line what follows from the rest, so that the sketch can always be written.
    pub(in crate::edit) fn mend(&mut self) {
        let goal = &mut self.level.rules.goal;
        if matches!(goal, Goal::Burrow(_)) != self.burrow.is_some() {
            std::mem::swap(goal, &mut self.spare_goal);
        }
        for pair in self.portals.iter_mut().filter(|pair| pair.is_two_way) {
            // As a map is read: row by row.
            if (pair.exit.y, pair.exit.x) < (pair.entrance.y, pair.entrance.x) {
                std::mem::swap(&mut pair.entrance, &mut pair.exit);
            }
        }
        let (size, wraps) = (self.size(), self.level.rules.wrap);
        if (self.board.size(), self.board.wraps()) != (size, wraps) || self.linked != self.portals {
            self.linked.clone_from(&self.portals);
            self.board = ways(size, wraps, &self.portals);
            (0..self.snakes.len()).for_each(|number| self.cut_where_broken(number));
        }
    }

    /// A body may have run over an edge or through a portal that no longer leads that way.
    fn cut_where_broken(&mut self, number: usize) {
        let body = Rc::clone(&self.snakes[number]);
        let is_broken = |pair: &[BodyCell]| {
            let [BodyCell { cell, entered }, behind] = [pair[0], pair[1]];
            self.board.neighbour(behind.cell, entered) != Some(cell)
                || self.board.neighbour(cell, entered.opposite()) != Some(behind.cell)
        };
        if let Some(last) = body.windows(2).position(is_broken) {
            (body[last + 1..].iter()).for_each(|link| self.set(link.cell, Tile::Floor));
            let mut kept = body[..=last].to_vec();
            // A tail has come in the way that it points.
            kept[last].entered = last
                .checked_sub(1)
                .map_or(Direction::Right, |next| kept[next].entered);
            self.snakes[number] = kept.into();
        }
    }
}
