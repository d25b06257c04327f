//! The file of one run or one level. Unlike the save, it is read and written whole.

use std::fmt;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::syntax::{self, Layout};

/// Returns `None` if the file is damaged, is in a newer format, or lacks a `required` key.
pub fn parse<T: DeserializeOwned>(bytes: &[u8], required: &[&str]) -> Option<T> {
    let mut table = syntax::parse_file(bytes).ok()?;
    table.remove("format")?;
    if !required.iter().all(|&key| table.contains_key(key)) {
        return None;
    }
    syntax::deserialize(table)
}

/// Leaves out the top-level flags that are `false`, so each of them must default to that.
pub fn write(f: &mut fmt::Formatter, entry: &impl Serialize) -> fmt::Result {
    let text = syntax::serialize(entry);
    let table = syntax::reparse(&text)
        .into_iter()
        .filter(|(_, value)| value.get_ref().as_bool() != Some(false))
        .collect();
    write!(f, "{}", Layout(&table))
}
