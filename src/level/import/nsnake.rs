//! nSnake's `.nsnake`: `key = value` lines, and a map between `start` and `end`.

use std::iter;

use super::builder::{Builder, Place};
use super::{ImportError, Remark, RemarkKind};
use crate::level::{Error, Excerpt, Level};
use crate::rules::{Cell, Direction, MAX_SIDE};

const KEYS: [&str; 4] = ["name", "comment", "author", "date"];

/// Whether `text` was meant as a level of nSnake. One of its two markers may be missing.
pub fn is_likely(text: &str) -> bool {
    let lines = || text.lines().map(str::trim);
    let has_start = lines().any(|line| line == "start");
    let has_end = lines().any(|line| line == "end");
    let has_row =
        lines().any(|line| line.len() > 1 && line.starts_with('#') && line.ends_with('#'));
    (has_start && has_end) || ((has_start || has_end) && has_row)
}

pub fn read(text: &str) -> Result<(Level, Vec<Remark>), Error> {
    let mut builder = Builder::default();
    let mut values = [""; KEYS.len()];
    let mut lines = (1..).zip(text.lines());
    while let Some((number, line)) = lines.next() {
        let line = line.trim();
        let has_map = !builder.starts.is_empty();
        match line.split_once('=') {
            _ if line.is_empty() || line.starts_with(['#', ';']) => {}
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
    let rows = take_rows(builder, first, lines)?;
    let top = rows.first().map_or("", |&(_, row)| row);
    let size = Cell::new(width(top.trim()), rows.len() as i32);
    let indent = width(top) - width(top.trim_start());
    let mut start = Place {
        line: first,
        cell: Cell::ONE,
    };
    // nSnake's border is solid whatever is drawn on it.
    let is_inside = |cell: Cell| cell.min_element() > 0 && cell.cmplt(size - 1).all();
    for (line, row) in rows {
        let row = fit_row(builder, line, row, indent, size.x);
        for (place, symbol) in builder.add_row(line, &row) {
            if symbol == '#' || !is_inside(place.cell) {
                builder.layout.walls.push(place.cell);
            }
            if symbol == '@' {
                start = place;
            }
        }
    }
    if !is_inside(start.cell) || builder.layout.walls.contains(&start.cell) {
        return Err(Error::at(start.line, ImportError::NsnakeNoStart));
    }
    builder.add_start(start, Direction::Right);
    Ok(())
}

/// The rows up to `end`, each with its line. A blank line is a row if its spaces span the map.
fn take_rows<'a>(
    builder: &mut Builder,
    first: usize,
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<Vec<(usize, &'a str)>, Error> {
    let mut rows = Vec::new();
    let mut map_width = None;
    let mut empty_line = None;
    let mut last = first;
    for (line, row) in lines {
        let drawn = row.trim();
        if drawn == "end" {
            return Ok(rows);
        }
        if drawn.is_empty() && map_width.is_none_or(|map_width| width(row) < map_width) {
            empty_line = map_width.map(|_| line);
            continue;
        }
        // Only an empty line between two rows can have been meant as a row.
        if let Some(line) = empty_line.take() {
            builder.remark(line, RemarkKind::EmptyRow);
        }
        if width(drawn) > MAX_SIDE || rows.len() == MAX_SIDE as usize {
            return Err(Error::at(line, ImportError::NsnakeTooLarge));
        }
        map_width.get_or_insert(width(drawn));
        rows.push((line, row));
        last = line;
    }
    Err(Error::at(last, ImportError::NsnakeNoEnd))
}

/// `row` with exactly `expected` cells. `indent` is that of the first row.
fn fit_row(builder: &mut Builder, line: usize, row: &str, indent: i32, expected: i32) -> String {
    let own_indent = width(row) - width(row.trim_start());
    let drawn = width(row.trim());
    // In a row that is short once trimmed, the spaces at its ends are gaps in the border.
    let (skipped, found) = if drawn < expected {
        let skipped = own_indent.min(indent);
        (skipped, (width(row) - skipped).min(expected))
    } else {
        (own_indent, drawn)
    };
    if found != expected {
        builder.remark(line, RemarkKind::UnevenRow { expected, found });
    }
    let cells = row.chars().skip(skipped as usize).chain(iter::repeat(' '));
    cells.take(expected as usize).collect()
}

fn width(text: &str) -> i32 {
    text.chars().count() as i32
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
