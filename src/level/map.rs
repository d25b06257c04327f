//! The `map`: a picture of the board, one character a cell. Errors count lines within the map.

use super::error::{Error, quote};
use crate::rules::{Board, BodyCell, Cell, Direction, Layout, MAX_SIDE, MAX_SNAKES, PortalPair};

const FLOOR: u8 = b'.';
const WALL: u8 = b'#';
const APPLE: u8 = b'*';
const BURROW: u8 = b'@';
const HEADS: &[u8; MAX_SNAKES] = b"123456";
/// In the order of [`Direction`].
const ARROWS: &[u8] = b"^>v<";

/// A draft may lack a head, and the other end of a portal.
pub fn parse(text: &str, wraps: bool, is_draft: bool) -> Result<Layout, Error> {
    let mut picture = Picture::read(text, wraps)?;
    let mut layout = Layout {
        size: picture.board.size(),
        walls: picture.find(&[WALL]),
        apples: picture.find(&[APPLE]),
        portals: picture.portals(is_draft)?,
        burrow: picture.burrow()?,
        snakes: Vec::new(),
    };
    picture.board = layout.board(wraps);
    let snakes = &mut layout.snakes;
    for &digit in HEADS {
        match picture.find(&[digit])[..] {
            [] => {}
            [head] => snakes.push(picture.take_snake(head)?),
            [_, again, ..] => {
                return Err(picture.error(again, "is there twice; expected one head a snake"));
            }
        }
    }
    if snakes.is_empty() && (!is_draft || picture.rows.is_empty()) {
        return Err(Error::new(
            "expected a snake's head, `1` to `6`, in the map",
        ));
    }
    if let Some(&loose) = picture.find(ARROWS).first() {
        return Err(picture.error(
            loose,
            "leads to no head; expected each body cell to point toward one",
        ));
    }
    Ok(layout)
}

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
struct Picture {
    /// It is here to tell which cells are neighbours.
    board: Board,
    rows: Vec<Vec<u8>>,
}

impl Picture {
    fn read(text: &str, wraps: bool) -> Result<Self, Error> {
        let mut rows: Vec<Vec<u8>> = Vec::new();
        for (line, row) in (1..).zip(text.lines().map(str::trim)) {
            check_row(row, &rows).map_err(|message| Error::at(line, message))?;
            rows.push(row.into());
        }
        let size = Cell::new(rows.first().map_or(0, Vec::len) as i32, rows.len() as i32);
        Ok(Self {
            board: Board::new(size, wraps, &[]),
            rows,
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
            [_, again, ..] => Err(self.error(again, "is a second burrow; expected at most one")),
            ref found => Ok(found.first().copied()),
        }
    }

    /// In the order of the alphabet.
    fn portals(&self, is_draft: bool) -> Result<Vec<PortalPair>, Error> {
        let mut letters: [Vec<Cell>; 26] = Default::default();
        for cell in self
            .board
            .cells()
            .filter(|&cell| is_portal(self.symbol(cell)))
        {
            letters[usize::from(self.symbol(cell).to_ascii_uppercase() - b'A')].push(cell);
        }
        let used = (0..).zip(&letters).filter(|(_, ends)| !ends.is_empty());
        used.map(|(pair, ends)| self.portal(pair, ends, is_draft))
            .collect()
    }

    fn portal(&self, pair: u8, ends: &[Cell], is_draft: bool) -> Result<PortalPair, Error> {
        let is_capital = |cell| self.symbol(cell).is_ascii_uppercase();
        let (entrance, exit) = match *ends {
            [lone] if is_draft => (lone, lone),
            [first, second] if is_capital(first) => (first, second),
            [first, second] if is_capital(second) => (second, first),
            _ => {
                let (culprit, problem) = match *ends {
                    [_, _, third, ..] => (third, "is a portal's third end"),
                    [_, second] => (second, "is a second exit with no entrance"),
                    _ => (ends[0], "has no other end"),
                };
                let expected = "expected a capital twice, or once with its small letter";
                return Err(self.error(culprit, &format!("{problem}; {expected}")));
            }
        };
        Ok(PortalPair {
            pair,
            entrance,
            exit,
            is_two_way: is_capital(exit),
        })
    }

    /// Follows the arrows back from `head` and rubs them out, so that only loose ones stay.
    fn take_snake(&mut self, head: Cell) -> Result<Vec<BodyCell>, Error> {
        let mut body = Vec::new();
        let mut link = BodyCell {
            cell: head,
            entered: Direction::Right,
        };
        while let Some((behind, entered)) = self.arrow_into(link.cell)? {
            body.push(BodyCell { entered, ..link });
            link = BodyCell {
                cell: behind,
                entered,
            };
        }
        body.push(link);
        for BodyCell { cell, .. } in &body {
            self.rows[cell.y as usize][cell.x as usize] = FLOOR;
        }
        Ok(body)
    }

    /// The neighbour that points at `cell`, and the way that it points.
    fn arrow_into(&self, cell: Cell) -> Result<Option<(Cell, Direction)>, Error> {
        let mut arrows = Direction::ALL.into_iter().filter_map(|way| {
            let behind = self.board.neighbour(cell, way.opposite())?;
            // The way back through a one-way portal is not the way that a body came.
            let leads_here = self.board.neighbour(behind, way) == Some(cell);
            (leads_here && self.symbol(behind) == ARROWS[way as usize]).then_some((behind, way))
        });
        match (arrows.next(), arrows.next()) {
            (arrow, None) => Ok(arrow),
            _ => Err(self.error(
                cell,
                "has two body cells pointing at it; expected at most one",
            )),
        }
    }

    fn error(&self, cell: Cell, problem: &str) -> Error {
        let symbol = char::from(self.symbol(cell));
        Error::at(
            1 + cell.y as usize,
            format!("the `{symbol}` on {cell} {problem}"),
        )
    }
}

fn check_row(row: &str, above: &[Vec<u8>]) -> Result<(), String> {
    let known = |byte: u8| {
        is_portal(byte)
            || [&[FLOOR, WALL, APPLE, BURROW][..], HEADS, ARROWS]
                .iter()
                .any(|set| set.contains(&byte))
    };
    let (width, limit) = (row.len(), MAX_SIDE as usize);
    if let Some((x, stray)) = row
        .char_indices()
        .find(|&(_, c)| !u8::try_from(c).is_ok_and(known))
    {
        return Err(stray_symbol(stray, Cell::new(x as i32, above.len() as i32)));
    }
    match above.first().map(Vec::len) {
        _ if width > limit => Err(format!(
            "expected at most {limit} cells in a row, found {width}"
        )),
        _ if above.len() == limit => Err(format!("expected at most {limit} rows in the map")),
        Some(first) if first != width => Err(format!(
            "expected {first} cells as in the first row, found {width}"
        )),
        _ => Ok(()),
    }
}

fn stray_symbol(stray: char, cell: Cell) -> String {
    let shown = quote(&stray.to_string());
    format!(
        "unexpected {shown} on {cell}; expected one of . # * @ ^ v < >, 1 to 6, or a letter but V"
    )
}

fn is_portal(symbol: u8) -> bool {
    symbol.is_ascii_alphabetic() && !symbol.eq_ignore_ascii_case(&b'v')
}
