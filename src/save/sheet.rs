//! A file of keys with no sections, such as a run or a design.

use std::fmt;

use super::slots::{Slot, count};
use super::value::{self, Table, Value};
use super::{FORMAT, MAX_BYTES};

/// Fills the slots and gives all that the file holds; `None` if it is damaged or in a newer format.
pub fn read(bytes: &[u8], slots: Vec<(&str, Slot)>) -> Option<Table> {
    let text = str::from_utf8(bytes)
        .ok()
        .filter(|text| text.len() <= MAX_BYTES)?;
    let mut table = value::parse(text).ok()?;
    for (key, slot) in slots {
        if let Some(value) = table.get_mut(key) {
            slot.set(value)?;
        }
    }
    matches!(table.get("format")?, Value::Number(1..=FORMAT)).then_some(table)
}

pub fn write(f: &mut fmt::Formatter, slots: Vec<(&str, Slot)>) -> fmt::Result {
    let mut table = Table::new();
    table.insert("format".into(), count(FORMAT));
    for (key, slot) in slots {
        if let Some(value) = slot.get().filter(|value| value.flag() != Some(false)) {
            table.insert(key.into(), value);
        }
    }
    value::write(f, &table)
}
