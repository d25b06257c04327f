//! The text of a file, in any format: its encoding and its lines.

use super::limits::check_size;
use super::{Cause, Error};

/// The text of a file's bytes, which must be UTF-8.
pub fn decode(bytes: Vec<u8>) -> Result<String, Error> {
    check_size(bytes.len())?;
    String::from_utf8(bytes).map_err(|error| {
        let line = line_at(error.as_bytes(), error.utf8_error().valid_up_to());
        Error::at(line, Cause::NotUtf8)
    })
}

/// `text` without a byte order mark, and with `\n` for every kind of line end.
pub fn normalise(text: &str) -> String {
    text.trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

/// The lines that are not blank, trimmed, each with its number from 1.
pub fn non_blank_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = (1..).zip(text.lines().map(str::trim));
    lines.filter(|(_, line)| !line.is_empty())
}

/// The line, from 1, of the byte at `offset`.
pub fn line_at(text: &[u8], offset: usize) -> usize {
    let before = text.iter().take(offset);
    1 + before.filter(|&&byte| byte == b'\n').count()
}
