//! Typed values out of TOML, with errors that know their line.
//!
//! `serde` would do the same, in much more WebAssembly and with vaguer messages.

use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::error::{Error, line_at, quote};

#[derive(Clone, Copy)]
pub struct Table<'a> {
    source: &'a str,
    entries: &'a DeTable<'a>,
}

impl<'a> Table<'a> {
    pub fn new(source: &'a str, entries: &'a DeTable<'a>) -> Self {
        Self { source, entries }
    }

    pub fn get(self, key: &'static str) -> Option<Field<'a>> {
        let value = self.entries.get(key)?;
        Some(Field {
            source: self.source,
            key,
            value,
        })
    }

    /// Reads `key` into `slot`, if the table has it.
    pub fn fill<T>(
        self,
        key: &'static str,
        slot: &mut T,
        read: impl FnOnce(Field<'a>) -> Result<T, Error>,
    ) -> Result<(), Error> {
        if let Some(field) = self.get(key) {
            *slot = read(field)?;
        }
        Ok(())
    }

    /// Refuses the first key in the file that is not one of `known`.
    pub fn allow_only(self, known: &[&str]) -> Result<Self, Error> {
        let unknown = self
            .entries
            .keys()
            .filter(|key| !known.contains(&key.get_ref().as_ref()));
        let Some(key) = unknown.min_by_key(|key| key.span().start) else {
            return Ok(self);
        };
        let (name, known) = (quote(key.get_ref()), known.join(", "));
        let line = line_at(self.source.as_bytes(), key.span().start);
        Err(Error::at(
            line,
            format!("unknown key {name}; expected one of {known}"),
        ))
    }
}

#[derive(Clone, Copy)]
pub struct Field<'a> {
    source: &'a str,
    key: &'static str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Field<'a> {
    pub fn flag(self) -> Result<bool, Error> {
        self.value
            .get_ref()
            .as_bool()
            .ok_or_else(|| self.expected("true or false"))
    }

    pub fn text(self) -> Result<&'a str, Error> {
        self.value
            .get_ref()
            .as_str()
            .ok_or_else(|| self.expected("text in quotes"))
    }

    pub fn number(self, range: RangeInclusive<u64>) -> Result<u64, Error> {
        let (least, most) = (range.start(), range.end());
        (self.value.get_ref().as_integer())
            .and_then(|number| u64::from_str_radix(number.as_str(), number.radix()).ok())
            .filter(|number| range.contains(number))
            .ok_or_else(|| self.expected(&format!("a whole number from {least} to {most}")))
    }

    /// The place in `names` of this field's text.
    pub fn choice(self, names: &[&str]) -> Result<usize, Error> {
        (self.value.get_ref().as_str())
            .and_then(|text| {
                names
                    .iter()
                    .position(|name| name.eq_ignore_ascii_case(text))
            })
            .ok_or_else(|| self.expected(&format!("one of \"{}\"", names.join("\", \""))))
    }

    pub fn list(self) -> Result<Vec<Self>, Error> {
        let items = self.value.get_ref().as_array();
        let items = items.ok_or_else(|| self.expected("a list in square brackets"))?;
        Ok(items.iter().map(|value| Self { value, ..self }).collect())
    }

    /// A table with no keys but `known`.
    pub fn table(self, known: &[&str]) -> Result<Table<'a>, Error> {
        let entries = self
            .value
            .get_ref()
            .as_table()
            .ok_or_else(|| self.expected("a table"))?;
        Table::new(self.source, entries).allow_only(known)
    }

    pub fn expected(self, what: &str) -> Error {
        self.error(format!(
            "expected {what} for `{}`, found {}",
            self.key,
            quote(self.raw())
        ))
    }

    pub fn error(self, message: impl Into<String>) -> Error {
        Error::at(self.line(), message)
    }

    /// Moves an error from a line of this field's text to that line of the file.
    pub fn locate(self, error: Error) -> Error {
        let raw = self.raw();
        // TOML drops a line break just after the opening quotes, and `\n` is none in the file.
        let dropped = usize::from(raw.as_bytes().get(3) == Some(&b'\n'));
        let breaks = raw.matches('\n').count();
        let below = error
            .line
            .map_or(0, |line| (line - 1 + dropped).min(breaks));
        Error::at(self.line() + below, error.message)
    }

    fn line(self) -> usize {
        line_at(self.source.as_bytes(), self.value.span().start)
    }

    fn raw(self) -> &'a str {
        self.source.get(self.value.span()).unwrap_or_default()
    }
}
