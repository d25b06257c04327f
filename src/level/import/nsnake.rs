//! nSnake's `.nsnake`: `key = value` lines, and a map between `start` and `end`.

use super::builder::{Builder, Place};
use super::{ImportError, Remark, RemarkKind};
use crate::level::source::non_blank_lines;
use crate::level::{Error, Excerpt, Level};
use crate::rules::{Cell, Direction, MAX_SIDE};

const KEYS: [&str; 4] = ["name", "comment", "author", "date"];

/// Whether `line` starts or ends a map.
pub fn is_marker(line: &str) -> bool {
    matches!(line, "start" | "end")
}

pub fn read(text: &str) -> Result<(Level, Vec<Remark>), Error> {
    let mut builder = Builder::default();
    let mut values = [""; KEYS.len()];
    let mut lines = non_blank_lines(text);
    while let Some((number, line)) = lines.next() {
        let has_map = !builder.starts.is_empty();
        match line.split_once('=') {
            _ if line.starts_with(['#', ';']) => {}
            Some((key, value)) => match KEYS.iter().position(|&known| known == key.trim()) {
                Some(index) => values[index] = value.trim(),
                None => {
                    let key = Excerpt::new(key.trim());
                    builder.remark(number, RemarkKind::UnknownKey(key));
                }
            },
            None if line == "start" && !has_map => read_map(&mut builder, number, &mut lines)?,
            None => {
                let error = if has_map {
                    ImportError::NsnakeTextAfterMap(Excerpt::new(line))
                } else {
                    ImportError::NsnakeTextBeforeMap(Excerpt::new(line))
                };
                return Err(Error::at(number, error));
            }
        }
    }
    if builder.starts.is_empty() {
        return Err(Error::at(1, ImportError::NsnakeNoMap));
    }
    // Wrapping is one of nSnake's settings, and not part of a level.
    let (mut level, remarks) = builder.finish(false);
    let [name, comment, author, date] = values;
    level.name = name.into();
    level.about = about(comment, author, date);
    Ok((level, remarks))
}

/// Reads from the line after `start`, which is on line `first`, up to `end`.
fn read_map<'a>(
    builder: &mut Builder,
    first: usize,
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<(), Error> {
    let mut start = None;
    let mut last = first;
    for (line, row) in lines {
        last = line;
        if row == "end" {
            let start = start.map_or_else(|| default_start(builder, first), Ok)?;
            builder.add_start(start, Direction::Right);
            return Ok(());
        }
        let above = builder.layout.size;
        for (place, symbol) in builder.add_row(line, row).take(MAX_SIDE as usize) {
            match symbol {
                ' ' => {}
                '#' => builder.layout.walls.push(place.cell),
                '@' => start = Some(place),
                _ => {
                    let error = ImportError::NsnakeUnknownSymbol {
                        symbol: symbol.into(),
                        cell: place.cell,
                    };
                    return Err(Error::at(line, error));
                }
            }
        }
        check_row(above, builder.layout.size).map_err(|error| Error::at(line, error))?;
    }
    Err(Error::at(last, ImportError::NsnakeNoEnd))
}

/// Checks a new row, given the size of the board before and after it was added.
fn check_row(before: Cell, after: Cell) -> Result<(), ImportError> {
    if after.max_element() > MAX_SIDE {
        Err(ImportError::NsnakeTooLarge)
    } else if before.y > 0 && before.x != after.x {
        Err(ImportError::NsnakeUnevenRow {
            expected: before.x,
            found: after.x,
        })
    } else {
        Ok(())
    }
}

/// The start of a map that has no `@`.
fn default_start(builder: &Builder, line: usize) -> Result<Place, Error> {
    let cell = Cell::ONE;
    if builder.layout.size.min_element() > 1 && !builder.layout.walls.contains(&cell) {
        Ok(Place { line, cell })
    } else {
        Err(Error::at(line, ImportError::NsnakeNoStart))
    }
}

/// Like `Mind the gap (Ada, May 2014)`, with whichever parts there are.
fn about(comment: &str, author: &str, date: &str) -> String {
    let comma = if author.is_empty() || date.is_empty() {
        ""
    } else {
        ", "
    };
    let credit = format!("{author}{comma}{date}");
    if comment.is_empty() || credit.is_empty() {
        credit + comment
    } else {
        format!("{comment} ({credit})")
    }
}
