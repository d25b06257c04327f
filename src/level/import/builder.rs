//! What the importers share: building a level row by row, and collecting remarks on the way.

use super::{Remark, RemarkKind};
use crate::level::Level;
use crate::rules::{Board, BodyCell, Cell, Direction, Layout, MAX_SNAKES, Rules};

const MAX_REMARKS: usize = 20;

/// A cell, and the line of the file that it is on.
#[derive(Clone, Copy)]
pub struct Place {
    pub line: usize,
    pub cell: Cell,
}

/// A level that is being imported.
#[derive(Default)]
pub struct Builder {
    /// Everything but the snakes, which are made from `starts` at the end.
    pub layout: Layout,
    pub starts: Vec<(Place, Direction)>,
    remarks: Vec<Remark>,
}

impl Builder {
    /// Makes the board one row higher, and gives each symbol of the row its place.
    pub fn add_row<'a>(
        &mut self,
        line: usize,
        row: &'a str,
    ) -> impl Iterator<Item = (Place, char)> + use<'a> {
        let y = self.layout.size.y;
        self.layout.size = Cell::new(row.chars().count() as i32, y + 1);
        (0..).zip(row.chars()).map(move |(x, symbol)| {
            let cell = Cell::new(x, y);
            (Place { line, cell }, symbol)
        })
    }

    pub fn add_start(&mut self, place: Place, heading: Direction) {
        if self.starts.len() < MAX_SNAKES {
            self.starts.push((place, heading));
        } else {
            self.remark(place.line, RemarkKind::ExtraStart(place.cell));
        }
    }

    pub fn remark(&mut self, line: usize, kind: RemarkKind) {
        match self.remarks.len() {
            ..MAX_REMARKS => self.remarks.push(Remark {
                line: Some(line),
                kind,
            }),
            MAX_REMARKS => self.remarks.push(Remark {
                line: None,
                kind: RemarkKind::More,
            }),
            _ => {}
        }
    }

    pub fn finish(mut self, wrap: bool) -> (Level, Vec<Remark>) {
        let board = self.layout.board(wrap);
        for (start, heading) in self.starts.clone() {
            let snake = self.snake(&board, start.cell, heading);
            if snake.len() == 1 {
                self.remark(start.line, RemarkKind::NoRoomForNeck(start.cell));
            }
            self.layout.snakes.push(snake);
        }
        let rules = Rules {
            wrap,
            ..Rules::default()
        };
        (Level::new(self.layout, rules), self.remarks)
    }

    /// A snake with a head and a neck, since only a neck can give it a heading. If there is no room
    /// behind the start, the start becomes the neck.
    fn snake(&self, board: &Board, start: Cell, heading: Direction) -> Vec<BodyCell> {
        let free = |direction| {
            let cell = board.beside(start, direction)?;
            let is_taken = board.is_wall(cell)
                || board.portal(cell).is_some()
                || self.starts.iter().any(|(other, _)| other.cell == cell)
                || self
                    .layout
                    .snakes
                    .iter()
                    .flatten()
                    .any(|body| body.cell == cell);
            (!is_taken).then_some(cell)
        };
        let body_cell = |cell, entered| BodyCell { cell, entered };
        match (free(heading.opposite()), free(heading)) {
            (Some(behind), _) => vec![body_cell(start, heading), body_cell(behind, heading)],
            (None, Some(ahead)) => vec![body_cell(ahead, heading), body_cell(start, heading)],
            (None, None) => vec![body_cell(start, Direction::Right)],
        }
    }
}
