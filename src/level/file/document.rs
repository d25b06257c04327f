//! Parses TOML in bounded memory, hands it to serde, and gives each error its line and its key.

use std::ops::Range;

use serde::de::{self, DeserializeOwned, IntoDeserializer, Visitor};
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::values;
use crate::level::source::{line_at, normalise};
use crate::level::{Cause, Error, Excerpt, Expected};

/// A level with every key has under 300 tokens, since a map or a snake's moves is a single one.
const MAX_TOKENS: usize = 10_000;

/// A TOML value, with its place in the text.
pub type Value<'a> = Spanned<DeValue<'a>>;

/// The text of a file, ready to be parsed.
pub struct Text {
    original: String,
    /// The same text with spaces for its comments and blank lines, so every byte keeps its offset.
    ///
    /// The parser spends some 70 bytes on each token, blank lines included. If it saw them all, a
    /// link of a few kilobytes could make it ask for a gigabyte.
    stripped: String,
}

impl Text {
    /// Refuses a text with more than [`MAX_TOKENS`].
    pub fn new(text: &str) -> Result<Self, Error> {
        let original = normalise(text);
        let mut stripped = String::with_capacity(original.len());
        let mut tokens = 0;
        let mut line_is_blank = true;
        for token in Source::new(&original).lex() {
            let span = token.span().start()..token.span().end();
            stripped.extend(std::iter::repeat_n(' ', span.start - stripped.len()));
            match token.kind() {
                TokenKind::Comment => continue,
                TokenKind::Newline | TokenKind::Whitespace if line_is_blank => continue,
                kind => line_is_blank = kind == TokenKind::Newline,
            }
            tokens += 1;
            if tokens > MAX_TOKENS {
                let line = line_at(original.as_bytes(), span.start);
                return Err(Error::at(line, Cause::TooManyValues));
            }
            stripped.push_str(&original[span]);
        }
        Ok(Self { original, stripped })
    }

    pub fn parse(&self) -> Result<Document<'_>, Error> {
        let text = &self.original;
        let root = DeTable::parse(&self.stripped).map_err(|error| invalid_toml(text, &error))?;
        Ok(Document {
            text,
            root: Spanned::new(root.span(), DeValue::Table(root.into_inner())),
        })
    }
}

pub fn is_toml(text: &str) -> bool {
    Text::new(text).is_ok_and(|text| text.parse().is_ok())
}

/// A parsed file, whose keys and values are not checked yet.
pub struct Document<'a> {
    text: &'a str,
    pub root: Value<'a>,
}

impl<'a> Document<'a> {
    /// The value at a path of keys, like `["rules", "goal"]`.
    pub fn get(&self, path: &[&str]) -> Option<&Value<'a>> {
        path.iter()
            .try_fold(&self.root, |value, &key| value.get_ref().get(key))
    }

    /// Removes a top-level key.
    pub fn remove(&mut self, key: &str) {
        if let DeValue::Table(table) = self.root.get_mut() {
            table.remove(key);
        }
    }

    /// Checks that the value at `path`, if any, is a table whose keys are all fields of `T`.
    ///
    /// serde's `deny_unknown_fields` would give only a message, and lets a list pass for a table.
    pub fn check_keys<T: DeserializeOwned>(&self, path: &[&str]) -> Result<(), Error> {
        let Some(value) = self.get(path) else {
            return Ok(());
        };
        let Some(table) = value.get_ref().as_table() else {
            let cause = Cause::InvalidValue {
                key: Excerpt::new(&path.join(".")),
                expected: Expected::Table,
                found: Excerpt::new(self.source(value.span())),
            };
            return Err(self.error(value.span(), cause));
        };
        let known = field_names::<T>();
        let first_unknown = table
            .keys()
            .filter(|key| !known.contains(&key.get_ref().as_ref()))
            .min_by_key(|key| key.span().start);
        match first_unknown {
            Some(unknown) => {
                let key = Excerpt::new(unknown.get_ref());
                Err(self.error(unknown.span(), Cause::UnknownKey { key, known }))
            }
            None => Ok(()),
        }
    }

    /// Deserializes a value of this document.
    pub fn deserialize<T: DeserializeOwned>(&self, value: &Value) -> Result<T, Error> {
        T::deserialize(value.clone().into_deserializer()).map_err(|error| {
            // Only an error in a part of the value comes with a span.
            let span = error.span().unwrap_or(value.span());
            self.invalid_value(span, error.message())
                .unwrap_or_else(|| invalid_toml(self.text, &error))
        })
    }

    /// An error on the line where `span` starts.
    pub fn error(&self, span: Range<usize>, cause: impl Into<Cause>) -> Error {
        Error::at(line_at(self.text.as_bytes(), span.start), cause)
    }

    /// Moves an error from a line of `string` to that line of the file.
    pub fn locate(&self, string: &Spanned<String>, error: Error) -> Error {
        let line = match error.line {
            Some(line) => self.line_in(string, line),
            None => line_at(self.text.as_bytes(), string.span().start),
        };
        Error::at(line, error.cause)
    }

    /// The line of the file that holds that `line` of a string.
    pub fn line_in(&self, string: &Spanned<String>, line: usize) -> usize {
        let source = self.source(string.span());
        // TOML drops a line break that comes right after the three opening quotes.
        let dropped = usize::from(source.as_bytes().get(3) == Some(&b'\n'));
        // An escaped `\n` is a line of the string but not of the file.
        let breaks = source.matches('\n').count();
        let first_line = line_at(self.text.as_bytes(), string.span().start);
        first_line + (line - 1 + dropped).min(breaks)
    }

    fn invalid_value(&self, span: Range<usize>, message: &str) -> Option<Error> {
        let (key, value) = find_value(self.root.get_ref().as_table()?, &span)?;
        let source = self.source(span.clone());
        let cause = values::explain(message, key, source, value.get_ref().as_str())?;
        Some(self.error(span, cause))
    }

    fn source(&self, span: Range<usize>) -> &str {
        self.text.get(span).unwrap_or_default()
    }
}

/// The value or list item that has exactly this span, and its key.
fn find_value<'a>(table: &'a DeTable<'a>, span: &Range<usize>) -> Option<(&'a str, &'a Value<'a>)> {
    table.iter().find_map(|(key, value)| {
        let key = key.get_ref().as_ref();
        match value.get_ref() {
            _ if value.span() == *span => Some((key, value)),
            DeValue::Table(inner) => find_value(inner, span),
            DeValue::Array(items) => Some((key, items.iter().find(|item| item.span() == *span)?)),
            _ => None,
        }
    })
}

/// Passes on a message of the `toml` crate, with the line that it is about.
fn invalid_toml(text: &str, error: &toml::de::Error) -> Error {
    let line = error
        .span()
        .map(|span| line_at(text.as_bytes(), span.start.min(text.trim_end().len())));
    let quote = |line: usize| Excerpt::new(text.lines().nth(line - 1).unwrap_or_default().trim());
    let cause = Cause::InvalidToml {
        message: error.message().into(),
        found: line.map(quote),
    };
    Error {
        line,
        ..cause.into()
    }
}

/// The names of the fields of a struct that derives `Deserialize`.
pub fn field_names<T: DeserializeOwned>() -> &'static [&'static str] {
    /// A deserializer with no data, which only notes the fields that it is asked for.
    struct Probe<'a>(&'a mut &'static [&'static str]);

    impl<'de> de::Deserializer<'de> for Probe<'_> {
        type Error = de::value::Error;

        fn deserialize_struct<V: Visitor<'de>>(
            self,
            _name: &'static str,
            fields: &'static [&'static str],
            visitor: V,
        ) -> Result<V::Value, Self::Error> {
            *self.0 = fields;
            self.deserialize_any(visitor)
        }

        fn deserialize_any<V: Visitor<'de>>(self, _visitor: V) -> Result<V::Value, Self::Error> {
            Err(de::Error::custom("no data"))
        }

        serde::forward_to_deserialize_any! {
            bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
            unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
        }
    }

    let mut fields: &[&str] = &[];
    _ = T::deserialize(Probe(&mut fields));
    fields
}
