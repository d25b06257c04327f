//! Bounded reads and atomic writes, for the command line and the desktop.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

/// Reads at most `limit + 1` bytes, which is enough for the caller to refuse a huge or endless file.
pub fn read_capped(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes a file atomically: if the program is killed, it holds its old contents or the new ones.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A symbolic link is followed, and a pipe or a device is written to, so that neither is replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let Some(folder) = path.parent().filter(|_| path.is_file() || !path.exists()) else {
        return fs::write(path, bytes);
    };
    // `File::create_new` gives the usual permissions, where tempfile's own would be private.
    let mut temporary = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    temporary.write_all(bytes)?;
    temporary.as_file().sync_all()?;
    temporary.persist(&path)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_replaces_the_last_one_and_leaves_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("run.toml");
        replace(&path, b"old").unwrap();
        replace(&path, b"new").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn a_folder_or_a_path_in_a_missing_one_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        for path in [folder.path(), &folder.path().join("missing/run.toml")] {
            assert!(replace(path, b"run").is_err());
        }
    }
}
