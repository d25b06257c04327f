//! The `map`: a picture of the board, with one character for each cell.

use super::Validation;
use crate::level::source::non_blank_lines;
use crate::level::{Error, MapError, SymbolProblem};
use crate::rules::{Board, BodyCell, Cell, Direction, Layout, MAX_SIDE, MAX_SNAKES, PortalPair};

const FLOOR: u8 = b'.';
const WALL: u8 = b'#';
const APPLE: u8 = b'*';
const BURROW: u8 = b'@';
const HEADS: &[u8; MAX_SNAKES] = b"123456";
/// In the order of [`Direction`].
const ARROWS: &[u8] = b"^>v<";

/// Parses a map. The line of an error counts from the start of `text`.
pub(super) fn parse(text: &str, wraps: bool, validation: Validation) -> Result<Layout, Error> {
    let is_unfinished = validation == Validation::Unfinished;
    let mut grid = Grid::read(text, wraps)?;
    let mut layout = Layout {
        size: grid.board.size(),
        walls: grid.find(&[WALL]),
        apples: grid.find(&[APPLE]),
        portals: grid.portals(is_unfinished)?,
        burrow: grid.burrow()?,
        snakes: Vec::new(),
    };
    grid.board = layout.board(wraps);
    let snakes = &mut layout.snakes;
    for &digit in HEADS {
        match grid.find(&[digit])[..] {
            [] => {}
            [head] => snakes.push(grid.take_snake(head)?),
            [_, second, ..] => {
                return Err(grid.error(second, SymbolProblem::DuplicateHead));
            }
        }
    }
    if snakes.is_empty() && (!is_unfinished || grid.rows.is_empty()) {
        return Err(MapError::NoHead.into());
    }
    if let Some(&loose) = grid.find(ARROWS).first() {
        return Err(grid.error(loose, SymbolProblem::BodyWithoutHead));
    }
    Ok(layout)
}

/// The text of a layout's map.
pub fn draw(layout: &Layout) -> String {
    let mut rows = vec![vec![FLOOR; layout.size.x as usize]; layout.size.y as usize];
    let mut put = |cell: Cell, symbol| rows[cell.y as usize][cell.x as usize] = symbol;
    layout.walls.iter().for_each(|&cell| put(cell, WALL));
    layout.apples.iter().for_each(|&cell| put(cell, APPLE));
    layout.burrow.iter().for_each(|&cell| put(cell, BURROW));
    for portal in &layout.portals {
        put(portal.entrance, b'A' + portal.pair);
        put(
            portal.exit,
            if portal.is_two_way { b'A' } else { b'a' } + portal.pair,
        );
    }
    for (body, &digit) in layout.snakes.iter().zip(HEADS) {
        put(body[0].cell, digit);
        for pair in body.windows(2) {
            put(pair[1].cell, ARROWS[pair[0].entered as usize]);
        }
    }
    rows.iter()
        .flat_map(|row| row.iter().chain(b"\n"))
        .map(|&symbol| char::from(symbol))
        .collect()
}

/// A rectangle of known symbols.
struct Grid {
    /// Tells which cells are neighbours, also over edges and through portals.
    board: Board,
    rows: Vec<Vec<u8>>,
    /// The line of each row. Blank lines are not rows.
    lines: Vec<usize>,
}

impl Grid {
    fn read(text: &str, wraps: bool) -> Result<Self, Error> {
        let mut rows: Vec<Vec<u8>> = Vec::new();
        let mut lines = Vec::new();
        for (line, row) in non_blank_lines(text) {
            check_row(row, &rows).map_err(|error| Error::at(line, error))?;
            lines.push(line);
            rows.push(row.into());
        }
        let size = Cell::new(rows.first().map_or(0, Vec::len) as i32, rows.len() as i32);
        Ok(Self {
            board: Board::new(size, wraps, &[]),
            rows,
            lines,
        })
    }

    fn symbol(&self, cell: Cell) -> u8 {
        self.rows[cell.y as usize][cell.x as usize]
    }

    fn find(&self, symbols: &[u8]) -> Vec<Cell> {
        self.board
            .cells()
            .filter(|&cell| symbols.contains(&self.symbol(cell)))
            .collect()
    }

    fn burrow(&self) -> Result<Option<Cell>, Error> {
        match self.find(&[BURROW])[..] {
            [_, second, ..] => Err(self.error(second, SymbolProblem::SecondBurrow)),
            ref found => Ok(found.first().copied()),
        }
    }

    /// The portals, in the order of their letters.
    fn portals(&self, is_unfinished: bool) -> Result<Vec<PortalPair>, Error> {
        let mut letters: [Vec<Cell>; 26] = Default::default();
        for cell in self
            .board
            .cells()
            .filter(|&cell| is_portal(self.symbol(cell)))
        {
            letters[usize::from(self.symbol(cell).to_ascii_uppercase() - b'A')].push(cell);
        }
        let used = (0..).zip(&letters).filter(|(_, ends)| !ends.is_empty());
        used.map(|(pair, ends)| self.portal(pair, ends, is_unfinished))
            .collect()
    }

    fn portal(&self, pair: u8, ends: &[Cell], is_unfinished: bool) -> Result<PortalPair, Error> {
        let is_capital = |cell| self.symbol(cell).is_ascii_uppercase();
        let (entrance, exit) = match *ends {
            [lone] if is_unfinished => (lone, lone),
            [first, second] if is_capital(first) => (first, second),
            [first, second] if is_capital(second) => (second, first),
            _ => {
                let (cell, problem) = match *ends {
                    [_, _, third, ..] => (third, SymbolProblem::ThirdPortalEnd),
                    [_, second] => (second, SymbolProblem::SecondPortalExit),
                    _ => (ends[0], SymbolProblem::UnpairedPortal),
                };
                return Err(self.error(cell, problem));
            }
        };
        Ok(PortalPair {
            pair,
            entrance,
            exit,
            is_two_way: is_capital(exit),
        })
    }

    /// Follows the arrows back from `head` and erases them, so that only arrows of no snake remain.
    fn take_snake(&mut self, head: Cell) -> Result<Vec<BodyCell>, Error> {
        let mut body = Vec::new();
        let mut current = BodyCell {
            cell: head,
            entered: Direction::Right,
        };
        while let Some((behind, entered)) = self.arrow_into(current.cell)? {
            body.push(BodyCell { entered, ..current });
            current = BodyCell {
                cell: behind,
                entered,
            };
        }
        body.push(current);
        for BodyCell { cell, .. } in &body {
            self.rows[cell.y as usize][cell.x as usize] = FLOOR;
        }
        Ok(body)
    }

    /// The neighbour that points at `cell`, and the direction in which it points.
    fn arrow_into(&self, cell: Cell) -> Result<Option<(Cell, Direction)>, Error> {
        let mut arrows = Direction::ALL.into_iter().filter_map(|direction| {
            let behind = self.board.neighbour(cell, direction.opposite())?;
            // A step back through a one-direction portal does not retrace the step forward.
            let leads_here = self.board.neighbour(behind, direction) == Some(cell);
            (leads_here && self.symbol(behind) == ARROWS[direction as usize])
                .then_some((behind, direction))
        });
        match (arrows.next(), arrows.next()) {
            (arrow, None) => Ok(arrow),
            _ => Err(self.error(cell, SymbolProblem::ForkedBody)),
        }
    }

    fn error(&self, cell: Cell, problem: SymbolProblem) -> Error {
        let symbol = char::from(self.symbol(cell));
        Error::at(
            self.lines[cell.y as usize],
            MapError::Misplaced {
                symbol,
                cell,
                problem,
            },
        )
    }
}

fn check_row(row: &str, above: &[Vec<u8>]) -> Result<(), MapError> {
    let is_known = |symbol: char| u8::try_from(symbol).is_ok_and(is_symbol);
    if let Some((x, symbol)) = row.char_indices().find(|&(_, symbol)| !is_known(symbol)) {
        return Err(MapError::UnknownSymbol {
            symbol: symbol.into(),
            cell: Cell::new(x as i32, above.len() as i32),
        });
    }
    if row.len() > MAX_SIDE as usize {
        return Err(MapError::RowTooLong(row.len()));
    }
    if above.len() == MAX_SIDE as usize {
        return Err(MapError::TooManyRows);
    }
    if let Some(first) = above.first()
        && first.len() != row.len()
    {
        return Err(MapError::UnevenRow {
            expected: first.len(),
            found: row.len(),
        });
    }
    Ok(())
}

fn is_symbol(byte: u8) -> bool {
    matches!(byte, FLOOR | WALL | APPLE | BURROW)
        || HEADS.contains(&byte)
        || ARROWS.contains(&byte)
        || is_portal(byte)
}

fn is_portal(symbol: u8) -> bool {
    symbol.is_ascii_alphabetic() && !symbol.eq_ignore_ascii_case(&b'v')
}
