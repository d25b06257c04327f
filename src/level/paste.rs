//! Finds the level in text that a player pasted or dropped.

use super::{Error, ForeignFormat, Level, Remark, file};

pub fn open(text: &str) -> Result<(Level, Vec<Remark>), Error> {
    // In a chat, a file comes inside a Markdown code fence.
    let unfenced = text
        .trim_end()
        .trim_start_matches("```toml")
        .trim_matches('`');
    let native = if file::has_top_level_key(unfenced) {
        Level::parse(unfenced)
    } else {
        Level::from_code(unfenced)
    };
    let error = match native {
        Ok(level) => return Ok((level, Vec::new())),
        Err(error) => error,
    };
    // nSnake's values have no quotes, so backticks at the end may be part of the last value.
    let foreign = if text.starts_with('`') {
        unfenced
    } else {
        text
    };
    match ForeignFormat::recognise(foreign) {
        Some(format) => format.read(foreign),
        None => Err(error),
    }
}
