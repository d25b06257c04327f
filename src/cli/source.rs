//! Opens the `FILE` argument: a file that holds a level in any form, a share code or a link.

use std::path::Path;

use super::output;
use crate::files;
use crate::level::{self, Cause, Error, Level, MAX_BYTES, Opened, Timeline};
use crate::rules::World;

/// No level packs into fewer characters, so a shorter word can only be a file's name.
const SHORTEST_CODE: usize = 16;

/// Before the window opens, a replay is checked for the work of this many frames.
const CHECKED_FRAMES: usize = 50;

/// Returns the level, and the world after its moves.
pub fn open(file: &Path) -> Result<(Level, World), String> {
    let (name, timeline) = read(file)?;
    let played = timeline.play_through();
    played.map_err(|error| format!("{name}: {error}"))
}

/// Returns the level for the window. Only the start of a long replay is checked here, because the
/// window can show the progress of the rest.
pub fn open_for_window(file: &Path) -> Result<Level, String> {
    let (name, mut timeline) = read(file)?;
    for _ in 0..CHECKED_FRAMES {
        let explain = |error| format!("{name}: {error}");
        if !timeline.level().has_moves() || timeline.load().map_err(explain)? {
            break;
        }
    }
    Ok(timeline.into_level())
}

/// Returns the name for messages, and the level. Warnings from an import go to standard error.
fn read(file: &Path) -> Result<(String, Timeline), String> {
    let argument = file.to_string_lossy();
    let (name, opened) = match files::read_capped(file, MAX_BYTES) {
        Ok(bytes) => (argument.to_string(), open_bytes(&argument, &bytes)),
        Err(_) if !file.exists() && may_be_code(&argument) => {
            let start: String = argument.chars().take(40).collect();
            let name = format!("{start} (no such file, so read as a code or link)");
            (name, Opened::read("", &argument))
        }
        Err(error) => return Err(format!("cannot read {argument}: {error}")),
    };
    let opened = opened.map_err(|error| format!("{name}: {error}"))?;
    for remark in opened.remarks {
        output::report(&format!("warning: {name}: {remark}"));
    }
    Ok((name, opened.timeline))
}

fn open_bytes(file_name: &str, bytes: &[u8]) -> Result<Opened, Error> {
    let text = level::decode(bytes);
    // A file that was read only up to the limit can shrink to less when it is decoded.
    if bytes.len() > MAX_BYTES && text.len() <= MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    Opened::read(file_name, &text)
}

fn may_be_code(argument: &str) -> bool {
    let is_link = argument.contains('#') || argument.contains("://");
    let is_path = argument
        .trim_end()
        .trim_end_matches('.')
        .contains(['.', '/', '\\']);
    is_link || (!is_path && argument.len() >= SHORTEST_CODE)
}
