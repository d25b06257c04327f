//! From the text of a file to a level.

use super::fields::{Field, Table};
use super::{Error, FORMAT, Level, Look, map, replay, rule_keys, syntax};
use crate::rules::{Cell, Layout, MAX_SIDE, Rules, World};

const KEYS: [&str; 8] = [
    "format", "name", "about", "size", "map", "rules", "look", "replay",
];

/// The level and, if it has moves, the world in which they end.
pub fn read(text: &str) -> Result<(Level, Option<World>), Error> {
    read_as(text, false)
}

/// The level may be one that only a [`super::UnvalidatedLevel`] can hold.
pub fn read_draft(text: &str) -> Result<Level, Error> {
    read_as(text, true).map(|(level, _)| level)
}

fn read_as(text: &str, is_draft: bool) -> Result<(Level, Option<World>), Error> {
    super::check_size(text.len())?;
    let text = syntax::unify_line_ends(text);
    let thin = syntax::thin_out(&text)?;
    let document = syntax::parse(&thin, &text)?;
    let file = Table::new(&text, &document);
    // First, since a newer format may well have keys that this one lacks.
    file.get("format").map_or(Ok(()), check_format)?;
    file.allow_only(&KEYS)?;

    let table = file.get("rules").map(rule_keys::read).transpose()?;
    let rules = table.map_or(Rules::default(), |(rules, _)| rules);
    let mut level = Level::new(layout(file, rules.wrap, is_draft)?, rules);
    let culprit = table.map(|(_, field)| field).or(file.get("map"));
    if let Some(culprit) = culprit.filter(|_| !is_draft) {
        (rules.check(&level.layout)).map_err(|why| culprit.error(why.to_string()))?;
    }
    file.fill("name", &mut level.name, |name| Ok(name.text()?.into()))?;
    file.fill("about", &mut level.about, |about| Ok(about.text()?.into()))?;
    file.fill("look", &mut level.look, Look::read)?;
    let Some(field) = file.get("replay").filter(|_| !is_draft) else {
        return Ok((level, None));
    };
    let (replay, end) = replay::read(field, &level)?;
    level.replay = Some(replay);
    Ok((level, end))
}

/// Whether a line of `text` sets one of a file's keys, as no line of a link or a message would.
pub fn is_file(text: &str) -> bool {
    text.split(['\n', '\r'])
        .filter_map(|line| line.split_once('='))
        .any(|(key, _)| KEYS.contains(&key.trim_matches([' ', '\t', '"', '\'', '\u{feff}'])))
}

fn check_format(field: Field) -> Result<(), Error> {
    match field.number(1..=u64::MAX) {
        Ok(..=FORMAT) => Ok(()),
        Ok(newer) => Err(field.error(format!(
            "this is format {newer}, and this version reads format {FORMAT}; upgrade Grass Snake to open it"
        ))),
        Err(_) => Err(field.expected(&format!("the number {FORMAT}"))),
    }
}

fn layout(file: Table, wraps: bool, is_draft: bool) -> Result<Layout, Error> {
    match (file.get("map"), file.get("size")) {
        (Some(map), None) => {
            parse_map(map.text()?, wraps, is_draft).map_err(|error| map.locate(error))
        }
        (None, Some(size)) => size
            .text()
            .ok()
            .and_then(parse_size)
            .map(Layout::empty)
            .ok_or_else(|| {
                size.expected(&format!(
                    "a width and a height from 1 to {MAX_SIDE}, like \"17x15\","
                ))
            }),
        (Some(_), Some(size)) => Err(size.error("expected either `map` or `size`, found both")),
        (None, None) => Err(Error::at(1, "expected a `map`, or a `size` like \"17x15\"")),
    }
}

/// Blank lines are no rows, but they count toward the line of an error.
fn parse_map(text: &str, wraps: bool, is_draft: bool) -> Result<Layout, Error> {
    let rows: String = syntax::filled_lines(text)
        .flat_map(|(_, row)| [row, "\n"])
        .collect();
    map::parse(&rows, wraps, is_draft).map_err(|error| Error {
        line: (error.line).and_then(|row| Some(syntax::filled_lines(text).nth(row - 1)?.0)),
        ..error
    })
}

/// Like `17x15`.
pub fn parse_size(text: &str) -> Option<Cell> {
    let side = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|side| (1..=MAX_SIDE).contains(side))
    };
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    Some(Cell::new(side(width)?, side(height)?))
}
