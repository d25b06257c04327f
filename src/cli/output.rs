//! What a command prints, and checks on the files that it writes.

use std::io::{self, Write};
use std::path::Path;

/// Prints an error or a warning, which may quote a file or its name, as one harmless line.
pub fn report(message: &str) {
    // A closed standard error is no reason to stop.
    let _ = writeln!(io::stderr(), "{}", escape_controls(message));
}

/// Writes each character that a terminal would act on as `\uXXXX`, which is also TOML's escape.
pub fn escape_controls(line: &str) -> String {
    let mut escaped = String::with_capacity(line.len());
    for character in line.chars() {
        if character.is_control() || is_layout_control(character) {
            escaped += &format!("\\u{:04X}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// Whether `character` is one of Unicode's line separators or controls of the writing direction.
fn is_layout_control(character: char) -> bool {
    matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Words an error from printing `what`. A closed pipe is no error, because a reader such as `head`
/// closes it once it has read enough.
pub fn check_printed(what: &str, printed: io::Result<()>) -> Result<(), String> {
    match printed {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot print {what}: {error}"))
        }
        _ => Ok(()),
    }
}

/// Whether the two paths lead to one file, also through symbolic or hard links.
pub fn is_same_file(level: &Path, out: &Path) -> bool {
    // Comparing opens them, which would wait for ever on a named pipe.
    level.is_file() && out.is_file() && same_file::is_same_file(level, out).unwrap_or(false)
}
