//! The file of `--record`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Whenever the program is stopped, the file holds the old replay or the new one.
pub fn write(path: &Path, replay: &str) -> Result<(), String> {
    replace(path, replay).map_err(|error| format!("cannot write {}: {error}", path.display()))
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    // A link stays a link, and a pipe a pipe.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let Some(folder) = path.parent().filter(|_| path.is_file() || !path.exists()) else {
        return fs::write(path, text);
    };
    // Made like any other file, and so with the usual permissions.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_recording_replaces_the_last_one_and_leaves_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("run.toml");
        write(&path, "old").unwrap();
        write(&path, "new").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn a_folder_or_a_path_in_a_missing_one_is_refused_by_name() {
        let folder = tempfile::tempdir().unwrap();
        for path in [folder.path(), &folder.path().join("missing/run.toml")] {
            let error = write(path, "run").unwrap_err();
            assert!(error.contains(path.to_str().unwrap()));
        }
    }
}
