//! TOML that can be changed and written back, whatever its keys mean.

use std::collections::BTreeMap;
use std::fmt;

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_writer::{TomlStringBuilder, TomlWrite};

/// Well below the parser's own limit, so that what is written back can be read again.
const MAX_DEPTH: usize = 16;

pub type Table = BTreeMap<String, Value>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Flag(bool),
    Number(u64),
    Text(String),
    List(Vec<Self>),
    Table(Table),
    /// A date, a fraction or a negative number, as it was spelled.
    Other(String),
}

impl Value {
    pub fn flag(&self) -> Option<bool> {
        match self {
            Self::Flag(flag) => Some(*flag),
            _ => None,
        }
    }

    pub fn number(&self) -> Option<u64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn table(&mut self) -> Option<&mut Table> {
        match self {
            Self::Table(table) => Some(table),
            _ => None,
        }
    }
}

/// The error says in a few words what is wrong.
pub fn parse(source: &str) -> Result<Table, String> {
    let root = DeTable::parse(source).map_err(|error| {
        let before = error.span().and_then(|span| source.get(..span.start));
        before.map_or("not TOML".into(), |before| {
            format!("line {}", before.split('\n').count())
        })
    })?;
    own_table(source, root.get_ref(), MAX_DEPTH).ok_or_else(|| "nested too deep".into())
}

fn own_table(source: &str, table: &DeTable, room: usize) -> Option<Table> {
    let mut owned = Table::new();
    for (key, value) in table {
        owned.insert(key.get_ref().to_string(), own(source, value, room)?);
    }
    Some(owned)
}

fn own(source: &str, value: &Spanned<DeValue>, room: usize) -> Option<Value> {
    let room = room.checked_sub(1)?;
    let spelled = || Value::Other(source[value.span()].into());
    Some(match value.get_ref() {
        DeValue::Boolean(flag) => Value::Flag(*flag),
        DeValue::String(text) => Value::Text(text.to_string()),
        DeValue::Integer(number) => u64::from_str_radix(number.as_str(), number.radix())
            .map_or_else(|_| spelled(), Value::Number),
        DeValue::Array(items) => {
            let items = items.iter().map(|item| own(source, item, room));
            Value::List(items.collect::<Option<_>>()?)
        }
        DeValue::Table(table) => Value::Table(own_table(source, table, room)?),
        DeValue::Float(_) | DeValue::Datetime(_) => spelled(),
    })
}

/// The tables at the top become sections, and those within them are written inline.
pub fn write(f: &mut fmt::Formatter, root: &Table) -> fmt::Result {
    let line = |f: &mut fmt::Formatter, (key, value): (&String, &Value)| {
        f.key(key.as_str())?;
        writeln!(f, " = {value}")
    };
    (root.iter())
        .filter(|(_, value)| !matches!(value, Value::Table(_)))
        .try_for_each(|entry| line(f, entry))?;
    for (name, value) in root {
        if let Value::Table(section) = value {
            f.write_str("\n[")?;
            f.key(name.as_str())?;
            f.write_str("]\n")?;
            section.iter().try_for_each(|entry| line(f, entry))?;
        }
    }
    Ok(())
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Flag(flag) => write!(f, "{flag}"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) => f.value(TomlStringBuilder::new(text).as_basic()),
            Self::Other(spelled) => f.write_str(spelled),
            Self::List(items) => {
                let items: Vec<_> = items.iter().map(Self::to_string).collect();
                write!(f, "[{}]", items.join(", "))
            }
            Self::Table(table) => {
                f.write_str("{")?;
                for (index, (key, value)) in table.iter().enumerate() {
                    f.write_str(if index == 0 { " " } else { ", " })?;
                    f.key(key.as_str())?;
                    write!(f, " = {value}")?;
                }
                f.write_str(" }")
            }
        }
    }
}
