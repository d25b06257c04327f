//! From a level to the text of a file. Defaults are left out, which keeps links short.

use std::fmt;

use toml_writer::{TomlStringBuilder, TomlWrite};

use super::{FORMAT, Level, Look, Replay, map, rule_keys};
use crate::rules::Rules;

/// `{:#}` writes the moves for packing rather than for reading.
pub struct Toml<'a>(pub &'a Level);

impl fmt::Display for Toml<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self(level) = self;
        writeln!(f, "format = {FORMAT}")?;
        text(f, "name", &level.name)?;
        text(f, "about", &level.about)?;
        if level.is_bare() {
            writeln!(f, "size = \"{}x{}\"", level.size().x, level.size().y)?;
        } else {
            writeln!(f, "map = \"\"\"\n{}\"\"\"", map::draw(&level.layout))?;
        }
        if level.rules != Rules::default() {
            writeln!(f, "\n[rules]")?;
            rule_keys::write(f, level.rules)?;
        }
        if level.look != Look::default() {
            writeln!(f, "\n[look]")?;
            level.look.write(f)?;
        }
        level
            .replay
            .as_ref()
            .map_or(Ok(()), |recorded| replay(f, recorded))
    }
}

fn replay(f: &mut fmt::Formatter, replay: &Replay) -> fmt::Result {
    writeln!(f, "\n[replay]\nseed = {}", replay.seed)?;
    for name in replay.flags.names() {
        flag(f, name, true)?;
    }
    if !replay.moves.is_empty() {
        let strings: Vec<_> = replay
            .moves
            .iter()
            .map(|moves| {
                if f.alternate() {
                    format!("\"{moves:#}\"")
                } else {
                    format!("\"{moves}\"")
                }
            })
            .collect();
        writeln!(f, "moves = [{}]", strings.join(", "))?;
    }
    Ok(())
}

/// Writes `value` unless it is empty.
pub fn text(f: &mut fmt::Formatter, key: &str, value: &str) -> fmt::Result {
    if !value.is_empty() {
        write!(f, "{key} = ")?;
        f.value(TomlStringBuilder::new(value).as_basic())?;
        writeln!(f)?;
    }
    Ok(())
}

/// Writes `value` unless it is false.
pub fn flag(f: &mut fmt::Formatter, key: &str, value: bool) -> fmt::Result {
    if value {
        writeln!(f, "{key} = true")
    } else {
        Ok(())
    }
}
