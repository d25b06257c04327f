//! Reads what it can of a save that has a typo in it.

use toml::de::{DeTable, DeValue};

use super::SECTIONS;
use super::syntax::{self, Inline, unplaced};

/// The readable values of any text.
pub fn recover(text: &str) -> DeTable<'_> {
    let table = DeTable::parse(text).map_or_else(|_| recover_lines(text), |t| t.into_inner());
    let entries = table.into_iter();
    entries
        .filter(|(_, value)| !syntax::is_too_deep(value))
        .collect()
}

/// Gives a missing section the contents of one whose name is a typo away. Returns that name.
pub fn rename_misspelled(table: &mut DeTable, section: &'static str) -> Option<String> {
    let existing = table.get(section);
    if existing.is_some_and(|value| value.get_ref().is_table()) {
        return None;
    }
    let (key, _) = table.iter().find(|(key, value)| {
        value.get_ref().is_table() && is_one_typo_apart(&key.get_ref().to_lowercase(), section)
    })?;
    let name = key.get_ref().to_string();
    let contents = table.remove(name.as_str())?;
    table.insert(unplaced(section.into()), contents);
    Some(name)
}

/// Whether at most one letter was added, left out, replaced, or swapped with the next.
fn is_one_typo_apart(a: &str, b: &str) -> bool {
    let mut a = a.as_bytes();
    let mut b = b.as_bytes();
    while !a.is_empty() && a.first() == b.first() {
        a = &a[1..];
        b = &b[1..];
    }
    while !a.is_empty() && a.last() == b.last() {
        a = &a[..a.len() - 1];
        b = &b[..b.len() - 1];
    }
    match (a, b) {
        ([first, second], _) => b == [*second, *first],
        _ => a.len() <= 1 && b.len() <= 1,
    }
}

/// The game writes one value to a line. Each line is parsed alone, since an unclosed brace or quote
/// would otherwise take the rest of the file with it.
fn recover_lines(text: &str) -> DeTable<'_> {
    let mut table = DeTable::new();
    let mut section = Vec::new();
    for line in text.trim_start_matches('\u{feff}').lines() {
        let mut line = line.trim();
        if let Some((path, rest)) = split_header(line) {
            section = path;
            line = rest;
        }
        let mut values = recover_line(line);
        if !values.is_empty() {
            for name in section.iter().rev() {
                let key = unplaced(name.clone().into());
                values = DeTable::from_iter([(key, unplaced(DeValue::Table(values)))]);
            }
            add_missing(&mut table, values);
        }
    }
    table
}

/// The keys in a section's header, even one that lacks a bracket, and the rest of its line.
fn split_header(line: &str) -> Option<(Vec<String>, &str)> {
    if !line.contains(['[', ']']) {
        return None;
    }
    if let Ok(header) = DeTable::parse(line) {
        if !line.starts_with('[') {
            return None;
        }
        let mut path = Vec::new();
        let mut table = Some(header.get_ref());
        while let Some((key, value)) = table.and_then(|table| table.iter().next()) {
            path.push(key.get_ref().to_string());
            table = value.get_ref().as_table();
        }
        return Some((path, ""));
    }
    // A stray bracket within the name is not its end.
    let split = line.rsplit_once(']').filter(|(_, rest)| rest.contains('='));
    let (name, rest) = split.unwrap_or((line, ""));
    let name: String = name.chars().filter(char::is_ascii_alphabetic).collect();
    // A line with `=` is more likely a value with a stray bracket.
    let is_known = SECTIONS.iter().any(|known| is_one_typo_apart(&name, known));
    let is_header = is_known || !(name.is_empty() || line.contains('='));
    is_header.then(|| (vec![name], rest))
}

fn recover_line(line: &str) -> DeTable<'_> {
    let (values, errors) = DeTable::parse_recoverable(line);
    let spans = errors.iter().filter_map(|error| error.span());
    match spans.map(|span| span.end).max() {
        // `18,240` must not become a best time of 18.
        Some(last_error) => without_guesses(values.into_inner(), last_error),
        None => values.into_inner(),
    }
}

/// Leaves out the values that the parser had to guess: those that are not valid as they stand, and
/// those outside braces that start before `last_error`.
fn without_guesses(table: DeTable, last_error: usize) -> DeTable {
    let mut sound = DeTable::new();
    for (key, value) in table {
        let start = value.span().start;
        let value = match value.into_inner() {
            DeValue::Table(inner) => DeValue::Table(without_guesses(inner, 0)),
            value if start >= last_error && is_valid(&value) => value,
            _ => continue,
        };
        sound.insert(key, unplaced(value));
    }
    sound
}

fn is_valid(value: &DeValue) -> bool {
    DeValue::parse(&Inline(value).to_string()).is_ok()
}

/// Merges two tables. Of a key that is there twice, the first value counts.
fn add_missing<'a>(table: &mut DeTable<'a>, more: DeTable<'a>) {
    for (key, value) in more {
        let Some(existing) = table.get_mut(&key) else {
            table.insert(key, value);
            continue;
        };
        if let (DeValue::Table(existing), DeValue::Table(more)) =
            (existing.get_mut(), value.into_inner())
        {
            add_missing(existing, more);
        }
    }
}
