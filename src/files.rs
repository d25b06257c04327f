//! Bounded reads and atomic writes, for the command line and the desktop.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{self, Path, PathBuf};

use tempfile::NamedTempFile;

/// Reads at most `limit + 1` bytes, which is enough for the caller to refuse a huge or endless file.
pub fn read_capped(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes a file atomically: if the program is killed, it holds its old contents or the new ones.
/// The file keeps its permissions, and a symbolic link, a pipe or a device is written through.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if is_special(path) {
        return fs::write(path, bytes);
    }
    let path = follow_links(path)?;
    let mut temporary = replacement_for(&path)?;
    temporary.write_all(bytes)?;
    temporary.as_file().sync_all()?;
    temporary.persist(&path)?;
    Ok(())
}

/// Checks that [`replace`] could write `path`, without creating or changing that file.
pub fn check_writable(path: &Path) -> io::Result<()> {
    if path.try_exists()? {
        OpenOptions::new().write(true).open(path)?;
    }
    if !is_special(path) {
        replacement_for(&follow_links(path)?)?;
    }
    Ok(())
}

/// Whether something other than a regular file is at `path`.
fn is_special(path: &Path) -> bool {
    path.exists() && !path.is_file()
}

/// Where `path` leads, also if that file does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    match fs::canonicalize(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => match fs::read_link(path) {
            Ok(target) => follow_links(&path.with_file_name(target)),
            Err(_) if path.to_string_lossy().ends_with(path::is_separator) => Err(error),
            Err(_) => path::absolute(path),
        },
        result => result,
    }
}

/// An empty temporary file beside `path`, with the owner and the permissions of any file there.
fn replacement_for(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
    let Ok(old) = fs::metadata(path) else {
        // `File::create_new` gives the usual permissions, where tempfile's own would be private.
        return tempfile::Builder::new().make_in(folder, |path| File::create_new(path));
    };
    let temporary = NamedTempFile::new_in(folder)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may change the owner, and only a member may choose the group.
        let _ = fchown(&temporary, None, Some(old.gid()));
        let _ = fchown(&temporary, Some(old.uid()), None);
    }
    temporary.as_file().set_permissions(old.permissions())?;
    Ok(temporary)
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
    #[cfg(unix)]
    fn a_file_keeps_its_permissions_and_a_link_stays_a_link() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link.toml");
        let file = folder.path().join("run.toml");
        symlink("run.toml", &link).unwrap();
        check_writable(&link).unwrap();
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        replace(&link, b"first").unwrap();
        for mode in [0o600, 0o664] {
            fs::set_permissions(&file, fs::Permissions::from_mode(mode)).unwrap();
            replace(&link, b"new").unwrap();
            assert_eq!(
                fs::metadata(&file).unwrap().permissions().mode() & 0o777,
                mode
            );
        }
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&file).unwrap(), "new");
    }

    #[test]
    fn a_folder_or_a_path_in_a_missing_one_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        for path in [
            folder.path(),
            &folder.path().join("missing/run.toml"),
            &folder.path().join("missing/"),
        ] {
            assert!(check_writable(path).is_err());
            assert!(replace(path, b"run").is_err());
        }
    }
}
