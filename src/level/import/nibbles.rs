//! GNOME Nibbles' `.gnl`: a picture of a board that wraps, always of one size.

use super::builder::{Builder, Place};
use super::{ImportError, Remark, RemarkKind};
use crate::level::source::non_blank_lines;
use crate::level::{Error, Level};
use crate::rules::{Direction, PortalPair};

const WIDTH: usize = 92;
const HEIGHT: i32 = 66;
const WARPS: &str = "QRSTUVWXYZ";

enum Tile {
    Floor,
    Wall,
    Start(Direction),
    /// An end of the warp with this index in [`WARPS`].
    Warp(usize),
}

impl Tile {
    fn of(symbol: char) -> Option<Self> {
        Some(match symbol {
            '.' | '+' | 'a' => Self::Floor,
            '─'..='╿' | 'b'..='l' => Self::Wall,
            '▲' | 'm' => Self::Start(Direction::Up),
            '◀' | 'n' => Self::Start(Direction::Left),
            '▼' | 'o' => Self::Start(Direction::Down),
            '▶' | 'p' => Self::Start(Direction::Right),
            _ => Self::Warp(WARPS.find(symbol.to_ascii_uppercase())?),
        })
    }
}

/// The places of one warp's letters.
#[derive(Default)]
struct Warp {
    entrances: Vec<Place>,
    exit: Option<Place>,
}

/// Whether `text` was meant as a level of Nibbles. A bare map of ours may be as wide, but has a head.
pub fn is_likely(text: &str) -> bool {
    let is_bare_map = text.is_ascii() && text.contains(|c| matches!(c, '1'..='6'));
    !is_bare_map && non_blank_lines(text).any(|(_, line)| is_row(line))
}

fn is_row(line: &str) -> bool {
    line.chars().count() == WIDTH && line.chars().all(|symbol| Tile::of(symbol).is_some())
}

pub fn read(text: &str) -> Result<(Level, Vec<Remark>), Error> {
    let mut builder = Builder::default();
    let mut warps: [Warp; WARPS.len()] = Default::default();
    let mut last_line = 1;
    for (line, row) in non_blank_lines(text) {
        last_line = line;
        if builder.layout.size.y == HEIGHT {
            let error = ImportError::NibblesTooManyRows { expected: HEIGHT };
            return Err(Error::at(line, error));
        }
        read_row(&mut builder, &mut warps, line, row)?;
    }
    let rows = builder.layout.size.y;
    if rows < HEIGHT {
        let error = ImportError::NibblesTooFewRows {
            expected: HEIGHT,
            found: rows,
        };
        return Err(Error::at(last_line, error));
    }
    if builder.starts.is_empty() {
        return Err(Error::at(1, ImportError::NibblesNoStart));
    }
    add_portals(&mut builder, &warps);
    let (mut level, remarks) = builder.finish(true);
    level.name = "Nibbles level".into();
    Ok((level, remarks))
}

fn read_row(
    builder: &mut Builder,
    warps: &mut [Warp],
    line: usize,
    row: &str,
) -> Result<(), Error> {
    for (place, symbol) in builder.add_row(line, row).take(WIDTH) {
        match Tile::of(symbol) {
            Some(Tile::Floor) => {}
            Some(Tile::Wall) => builder.layout.walls.push(place.cell),
            Some(Tile::Start(heading)) => builder.add_start(place, heading),
            Some(Tile::Warp(index)) => warps[index].add(place, symbol)?,
            None => {
                let error = ImportError::NibblesUnknownSymbol {
                    symbol: symbol.into(),
                    cell: place.cell,
                };
                return Err(Error::at(line, error));
            }
        }
    }
    let found = builder.layout.size.x as usize;
    if found != WIDTH {
        let error = ImportError::NibblesRowLength {
            expected: WIDTH,
            found,
        };
        return Err(Error::at(line, error));
    }
    Ok(())
}

impl Warp {
    fn add(&mut self, place: Place, letter: char) -> Result<(), Error> {
        match (letter.is_ascii_uppercase(), self.entrances.len(), self.exit) {
            (true, 0, _) | (true, 1, None) => self.entrances.push(place),
            (false, 0 | 1, None) => self.exit = Some(place),
            _ => {
                let error = ImportError::NibblesExtraWarpEnd {
                    symbol: letter.into(),
                    cell: place.cell,
                };
                return Err(Error::at(place.line, error));
            }
        }
        Ok(())
    }
}

fn add_portals(builder: &mut Builder, warps: &[Warp]) {
    // In our maps `v` is a body, so that warp becomes `A`, and comes first.
    for (letter, pair) in "VQRSTUWXYZ".bytes().zip("AQRSTUWXYZ".bytes()) {
        let warp = &warps[usize::from(letter - b'Q')];
        match (&warp.entrances[..], warp.exit) {
            (&[entrance, exit], _) | (&[entrance], Some(exit)) => {
                builder.layout.portals.push(PortalPair {
                    pair: pair - b'A',
                    entrance: entrance.cell,
                    exit: exit.cell,
                    is_two_way: warp.exit.is_none(),
                });
            }
            (&[lone], None) => builder.remark(lone.line, RemarkKind::RandomWarp(lone.cell)),
            (_, Some(lone)) => builder.remark(lone.line, RemarkKind::ExitWithoutWarp(lone.cell)),
            _ => {}
        }
    }
}
