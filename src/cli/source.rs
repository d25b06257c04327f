//! Opens the `FILE` argument: a level of this game or of another, a share code or a link.

use std::io::{self, Write};
use std::path::Path;

use crate::files;
use crate::level::{self, Error, ForeignFormat, Level, MAX_BYTES};
use crate::rules::World;

/// No level packs into fewer characters, so a shorter word can only be a file's name.
const SHORTEST_CODE: usize = 16;

/// Returns the level, and the world after its moves. Warnings from an import go to standard error.
pub fn open(file: &Path) -> Result<(Level, World), String> {
    let (name, text) = text_of(file)?;
    let read = text.and_then(|text| {
        let Some(foreign) = foreign_format(file, &text) else {
            return Level::parse_and_play(&text);
        };
        let (level, warnings) = foreign.read(&text)?;
        for warning in warnings {
            // A closed standard error is no reason to stop.
            let _ = writeln!(io::stderr(), "warning: {name}: {warning}");
        }
        let world = level.world(0);
        Ok((level, world))
    });
    read.map_err(|error| format!("{name}: {error}"))
}

/// What to call `file` in a message, and its text.
fn text_of(file: &Path) -> Result<(String, Result<String, Error>), String> {
    let argument = file.to_string_lossy();
    match files::read_capped(file, MAX_BYTES) {
        Ok(bytes) => Ok((argument.into_owned(), level::decode(bytes))),
        Err(_) if !file.exists() && may_be_code(&argument) => {
            let start: String = argument.chars().take(40).collect();
            let name = format!("{start} (no such file, so read as a code or link)");
            Ok((name, level::unpack(&argument)))
        }
        Err(error) => Err(format!("cannot read {argument}: {error}")),
    }
}

/// The other game's format that the file is in, if any. A known extension decides before the
/// contents do, so that an error is about the format that the user meant.
fn foreign_format(file: &Path, text: &str) -> Option<ForeignFormat> {
    let extension = file.extension().unwrap_or_default().to_string_lossy();
    if extension.eq_ignore_ascii_case("toml") {
        return None;
    }
    ForeignFormat::with_extension(&extension).or_else(|| ForeignFormat::recognise(text))
}

fn may_be_code(argument: &str) -> bool {
    let is_link = argument.contains('#') || argument.contains("://");
    let is_path = argument
        .trim_end()
        .trim_end_matches('.')
        .contains(['.', '/', '\\']);
    is_link || (!is_path && argument.len() >= SHORTEST_CODE)
}
