//! Checks on `--record OUT`, made before play so that no game is played for nothing.

use std::fs::{self, OpenOptions};
use std::io;
use std::path::Path;

/// Whether the two paths lead to one file, by whatever links.
pub fn is_same_file(level: &Path, out: &Path) -> bool {
    // Comparing opens them, which would wait for ever on a named pipe.
    level.is_file() && out.is_file() && same_file::is_same_file(level, out).unwrap_or(false)
}

/// Leaves an existing file as it is, and no new one behind.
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
