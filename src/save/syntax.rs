//! TOML text to and from the `toml` crate's syntax tree.
//!
//! The syntax tree is used in place of `toml::Table` because it keeps numbers as they were spelled,
//! and because a number that is out of range fails only where it is deserialized.

use std::fmt;

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};
use toml_writer::{TomlStringBuilder, TomlWrite};

use super::{Damage, FORMAT, MAX_BYTES, SaveProblem};

/// Well below the parser's own limit, so that what is written back can be read again.
const MAX_DEPTH: usize = 16;

/// Parses a stored file, and checks its size, its depth and its `format`, if it has one.
pub fn parse_file(bytes: &[u8]) -> Result<DeTable<'_>, SaveProblem> {
    if bytes.len() > MAX_BYTES {
        return Err(Damage::TooLarge.into());
    }
    let text = str::from_utf8(bytes).map_err(|_| Damage::NotUtf8)?;
    let table = DeTable::parse(text)
        .map_err(|error| syntax_damage(text, &error))?
        .into_inner();
    if table.is_empty() {
        return Err(Damage::Empty.into());
    }
    if table.values().any(is_too_deep) {
        return Err(Damage::TooDeep.into());
    }
    match table.get("format").map(|format| as_u64(format.get_ref())) {
        None | Some(Some(1..=FORMAT)) => Ok(table),
        Some(None | Some(0)) => Err(Damage::BadValue("format".into()).into()),
        Some(Some(_)) => Err(SaveProblem::Newer),
    }
}

/// Parses text that [`serialize`] or [`Layout`] wrote.
pub fn reparse(text: &str) -> DeTable<'_> {
    let table = DeTable::parse(text).expect("the game writes valid TOML");
    table.into_inner()
}

/// Writes a struct as TOML, with the `format` that every stored file has.
pub fn serialize(value: &impl Serialize) -> String {
    let text = toml::to_string(value).expect("a stored type is a table that TOML can hold");
    format!("format = {FORMAT}\n{text}")
}

pub fn deserialize<T: DeserializeOwned>(table: DeTable) -> Option<T> {
    deserialize_value(DeValue::Table(table))
}

pub fn deserialize_value<T: DeserializeOwned>(value: DeValue) -> Option<T> {
    T::deserialize(ValueDeserializer::from(unplaced(value))).ok()
}

/// Wraps a node that has no place in a source text.
pub fn unplaced<T>(node: T) -> Spanned<T> {
    Spanned::new(0..0, node)
}

pub fn as_u64(value: &DeValue) -> Option<u64> {
    let integer = value.as_integer()?;
    u64::from_str_radix(integer.as_str(), integer.radix()).ok()
}

pub fn is_too_deep(value: &Spanned<DeValue>) -> bool {
    depth(value) > MAX_DEPTH
}

fn syntax_damage(text: &str, error: &toml::de::Error) -> Damage {
    match error.span().and_then(|span| text.get(..span.start)) {
        Some(before) => Damage::Line(before.split('\n').count()),
        None => Damage::NotToml,
    }
}

fn depth(value: &Spanned<DeValue>) -> usize {
    let deepest_child = match value.get_ref() {
        DeValue::Array(items) => items.iter().map(depth).max(),
        DeValue::Table(table) => table.values().map(depth).max(),
        _ => None,
    };
    1 + deepest_child.unwrap_or(0)
}

/// Displays a table as a stored file. Keys are sorted, the tables at the top become sections, and
/// the tables within those are inline. `toml::to_string` would give each its own section.
pub struct Layout<'a>(pub &'a DeTable<'a>);

impl fmt::Display for Layout<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (key, value) in self.0 {
            if !value.get_ref().is_table() {
                write_pair(f, key.get_ref(), value.get_ref())?;
                writeln!(f)?;
            }
        }
        for (name, value) in self.0 {
            if let DeValue::Table(section) = value.get_ref() {
                f.write_str("\n[")?;
                f.key(name.get_ref().as_ref())?;
                f.write_str("]\n")?;
                for (key, value) in section {
                    write_pair(f, key.get_ref(), value.get_ref())?;
                    writeln!(f)?;
                }
            }
        }
        Ok(())
    }
}

/// Displays a value on one line.
pub struct Inline<'a>(pub &'a DeValue<'a>);

impl fmt::Display for Inline<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            DeValue::Boolean(flag) => write!(f, "{flag}"),
            DeValue::Integer(integer) => write!(f, "{integer}"),
            DeValue::Float(float) => write!(f, "{float}"),
            DeValue::Datetime(datetime) => write!(f, "{datetime}"),
            DeValue::String(text) => f.value(TomlStringBuilder::new(text).as_basic()),
            DeValue::Array(items) => {
                let items = items.iter().map(|item| Inline(item.get_ref()).to_string());
                write!(f, "[{}]", items.collect::<Vec<_>>().join(", "))
            }
            DeValue::Table(table) => {
                f.write_str("{")?;
                for (index, (key, value)) in table.iter().enumerate() {
                    f.write_str(if index == 0 { " " } else { ", " })?;
                    write_pair(f, key.get_ref(), value.get_ref())?;
                }
                f.write_str(" }")
            }
        }
    }
}

fn write_pair(f: &mut fmt::Formatter, key: &str, value: &DeValue) -> fmt::Result {
    f.key(key)?;
    write!(f, " = {}", Inline(value))
}
