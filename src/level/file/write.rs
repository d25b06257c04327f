//! From a level to the text of a file. Defaults are left out, which keeps links short.

use std::fmt::{self, Write};

use serde::Serialize;
use toml_writer::{TomlStringBuilder, TomlWrite};

use super::map;
use super::rule_keys::RulesTable;
use crate::level::{FORMAT, Level, Replay};

/// What the text is for, which decides how its moves are spelled.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// To be read by people: `3R U 2L`.
    File,
    /// To be compressed: `RRRULL`.
    ShareCode,
}

pub fn write(level: &Level, purpose: Purpose) -> String {
    let mut out = String::new();
    write_level(&mut out, level, purpose).expect("writing to a string cannot fail");
    out
}

fn write_level(out: &mut String, level: &Level, purpose: Purpose) -> fmt::Result {
    writeln!(out, "format = {FORMAT}")?;
    write_text(out, "name", &level.name)?;
    write_text(out, "about", &level.about)?;
    if level.is_bare() {
        writeln!(out, "size = \"{}x{}\"", level.size().x, level.size().y)?;
    } else {
        writeln!(out, "map = \"\"\"\n{}\"\"\"", map::draw(&level.layout))?;
    }
    write_table(out, "rules", &RulesTable(level.rules))?;
    write_table(out, "look", &level.look)?;
    if let Some(replay) = &level.replay {
        write_replay(out, replay, purpose)?;
    }
    Ok(())
}

/// Writes `text` unless it is empty. It always goes on one line in double quotes, where the `toml`
/// crate would choose among four kinds of string.
fn write_text(out: &mut String, key: &str, text: &str) -> fmt::Result {
    if !text.is_empty() {
        write!(out, "{key} = ")?;
        out.value(TomlStringBuilder::new(text).as_basic())?;
        writeln!(out)?;
    }
    Ok(())
}

/// Writes the keys that differ from their defaults, and nothing if none does. Each key of the table
/// must take one line.
fn write_table<T: Serialize + Default>(out: &mut String, name: &str, table: &T) -> fmt::Result {
    let serialize = |table: &T| toml::to_string(table).expect("the table is valid TOML");
    let all = serialize(table);
    let defaults = serialize(&T::default());
    if all != defaults {
        writeln!(out, "\n[{name}]")?;
        for line in all.lines() {
            if !defaults.lines().any(|default| default == line) {
                writeln!(out, "{line}")?;
            }
        }
    }
    Ok(())
}

fn write_replay(out: &mut String, replay: &Replay, purpose: Purpose) -> fmt::Result {
    writeln!(out, "\n[replay]\nseed = {}", replay.seed)?;
    for name in replay.flags.names() {
        writeln!(out, "{name} = true")?;
    }
    if replay.avoid_dead_ends {
        writeln!(out, "avoid_dead_ends = true")?;
    }
    if !replay.moves.is_empty() {
        let strings: Vec<_> = replay
            .moves
            .iter()
            .map(|moves| match purpose {
                Purpose::File => format!("\"{moves}\""),
                Purpose::ShareCode => format!("\"{moves:#}\""),
            })
            .collect();
        writeln!(out, "moves = [{}]", strings.join(", "))?;
    }
    Ok(())
}
