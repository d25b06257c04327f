//! nSnake's `.nsnake`: `key = value` lines, and a map between `start` and `end`.

use super::builder::{Builder, Place};
use crate::level::error::quote;
use crate::level::{Error, Level, syntax};
use crate::rules::{Cell, Direction, MAX_SIDE};

const KEYS: [&str; 4] = ["name", "comment", "author", "date"];

pub fn is_marker(line: &str) -> bool {
    matches!(line, "start" | "end")
}

pub fn read(text: &str) -> Result<(Level, Vec<String>), Error> {
    let mut builder = Builder::default();
    let mut values = [""; KEYS.len()];
    let mut lines = syntax::filled_lines(text);
    while let Some((number, line)) = lines.next() {
        let has_map = !builder.starts.is_empty();
        match line.split_once('=') {
            _ if line.starts_with(['#', ';']) => {}
            Some((key, value)) => match KEYS.iter().position(|&known| known == key.trim()) {
                Some(index) => values[index] = value.trim(),
                None => {
                    let key = quote(key.trim());
                    builder.remark(number, &format!("the unknown key {key} is left out"));
                }
            },
            None if line == "start" && !has_map => read_map(&mut builder, number, &mut lines)?,
            None => {
                let expected = if has_map {
                    "a comment after the map"
                } else {
                    "`start` before the map"
                };
                let message = format!(
                    "expected `key = value` or {expected}, found {}",
                    quote(line)
                );
                return Err(Error::at(number, message));
            }
        }
    }
    if builder.starts.is_empty() {
        return Err(Error::at(1, "expected a map between `start` and `end`"));
    }
    // Wrapping is one of nSnake's settings, and no part of a level.
    let (mut level, remarks) = builder.finish(false);
    let [name, comment, author, date] = values;
    level.name = name.into();
    level.about = about(comment, author, date);
    Ok((level, remarks))
}

/// Reads from the line after `start`, which is on line `first`, up to `end`.
fn read_map(
    builder: &mut Builder,
    first: usize,
    lines: &mut dyn Iterator<Item = (usize, &str)>,
) -> Result<(), Error> {
    let (mut start, mut last) = (None, first);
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
                _ => return Err(place.unexpected(symbol, "a space, `#`, `@` or the line `end`")),
            }
        }
        check_growth(above, builder.layout.size).map_err(|message| Error::at(line, message))?;
    }
    Err(Error::at(last, "expected `end` after the map"))
}

fn check_growth(before: Cell, after: Cell) -> Result<(), String> {
    let (first, found) = (before.x, after.x);
    if after.max_element() > MAX_SIDE {
        Err(format!("expected at most {MAX_SIDE} cells a side"))
    } else if before.y > 0 && first != found {
        Err(format!(
            "expected {first} cells as in the first row, found {found}; spaces at its ends do not count"
        ))
    } else {
        Ok(())
    }
}

fn default_start(builder: &Builder, line: usize) -> Result<Place, Error> {
    let cell = Cell::ONE;
    if builder.layout.size.min_element() > 1 && !builder.layout.walls.contains(&cell) {
        Ok(Place { line, cell })
    } else {
        let message = "expected `@` in the map, or else floor to start on at [1, 1]";
        Err(Error::at(line, message))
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
