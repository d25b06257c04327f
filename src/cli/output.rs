//! Checks on a command's output. Files are checked before the work starts, so that none is wasted.

use std::fs::{self, OpenOptions};
use std::io;
use std::path::Path;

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

/// Checks that `out` can be written, without changing an existing file or leaving a new one.
pub fn check_writable(out: &Path) -> io::Result<()> {
    let existed = out.try_exists()?;
    OpenOptions::new()
        .write(true)
        .create(true)
        .truncate(false)
        .open(out)?;
    // If `out` is a symbolic link, the new file is where that leads.
    if existed {
        Ok(())
    } else {
        fs::remove_file(fs::canonicalize(out)?)
    }
}
