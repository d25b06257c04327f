//! The text of a file, in any format: its encoding and its lines.

/// The text of a file's bytes: UTF-8, or UTF-16 with a byte order mark. Bad bytes are replaced.
#[cfg(not(target_arch = "wasm32"))]
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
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
