//! What the importers share: rows in, and a level with its remarks out.

use crate::level::error::quote;
use crate::level::{Error, Level};
use crate::rules::{Board, BodyCell, Cell, Direction, Layout, MAX_SNAKES, Rules};

const MAX_REMARKS: usize = 20;

/// A cell, and the line of the file that it is on.
#[derive(Clone, Copy)]
pub struct Place {
    pub line: usize,
    pub cell: Cell,
}

#[derive(Default)]
pub struct Builder {
    /// All but the snakes.
    pub layout: Layout,
    pub starts: Vec<(Place, Direction)>,
    remarks: Vec<String>,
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
            self.remark_on(place, "start", "is left out: a level has at most 6");
        }
    }

    pub fn remark(&mut self, line: usize, message: &str) {
        match self.remarks.len() {
            ..MAX_REMARKS => self.remarks.push(format!("line {line}: {message}")),
            MAX_REMARKS => self.remarks.push("more did not carry over".into()),
            _ => {}
        }
    }

    pub fn remark_on(&mut self, Place { line, cell }: Place, thing: &str, fate: &str) {
        self.remark(line, &format!("the {thing} on {cell} {fate}"));
    }

    pub fn finish(mut self, wrap: bool) -> (Level, Vec<String>) {
        let board = self.layout.board(wrap);
        for (start, heading) in self.starts.clone() {
            let snake = self.snake(&board, start.cell, heading);
            if snake.len() == 1 {
                self.remark_on(start, "start", "loses its heading: no room for a neck");
            }
            self.layout.snakes.push(snake);
        }
        let rules = Rules {
            wrap,
            ..Rules::default()
        };
        (Level::new(self.layout, rules), self.remarks)
    }

    /// Only a neck can give a snake its heading. With no room behind it, the start is the neck.
    fn snake(&self, board: &Board, start: Cell, heading: Direction) -> Vec<BodyCell> {
        let free = |way| {
            let cell = board.beside(start, way)?;
            let is_taken = board.is_wall(cell)
                || board.portal(cell).is_some()
                || self.starts.iter().any(|(other, _)| other.cell == cell)
                || (self.layout.snakes.iter().flatten()).any(|link| link.cell == cell);
            (!is_taken).then_some(cell)
        };
        let link = |cell, entered| BodyCell { cell, entered };
        match (free(heading.opposite()), free(heading)) {
            (Some(behind), _) => vec![link(start, heading), link(behind, heading)],
            (None, Some(ahead)) => vec![link(ahead, heading), link(start, heading)],
            (None, None) => vec![link(start, Direction::Right)],
        }
    }
}

impl Place {
    pub fn unexpected(self, symbol: char, expected: &str) -> Error {
        let (shown, cell) = (quote(&symbol.to_string()), self.cell);
        Error::at(
            self.line,
            format!("unexpected {shown} on {cell}; expected {expected}"),
        )
    }
}
