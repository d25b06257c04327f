//! The save, the runs and the levels as files.

use std::fs::{self, DirEntry, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use crate::files::read_capped;
use crate::save::{Collection, MAX_BYTES, Store};

const SAVE: &str = "save.toml";
/// A window that is frozen while it holds the lock must not keep others from opening or closing.
const LOCK_TIMEOUT: Duration = Duration::from_secs(2);
const LOCK_RETRY: Duration = Duration::from_millis(2);

/// A store in a folder. It has no path if the user has no home folder.
pub struct Folder(Option<PathBuf>);

impl Folder {
    /// The game's folder in the system's place for application data.
    pub fn in_data_dir() -> Self {
        let system = choose_native_strategy().ok();
        Self(system.map(|system| system.data_dir().join("grass-snake")))
    }

    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(Some(path.into()))
    }

    fn path(&self) -> io::Result<&Path> {
        self.0.as_deref().ok_or(ErrorKind::NotFound.into())
    }

    fn folder(&self, collection: Collection) -> io::Result<PathBuf> {
        Ok(self.path()?.join(format!("{}s", collection.entry_name())))
    }

    fn file(&self, collection: Collection, id: u64) -> io::Result<PathBuf> {
        Ok(self.folder(collection)?.join(format!("{id}.toml")))
    }
}

impl Store for Folder {
    type Lock = File;

    /// The save itself is replaced on every write, so the lock is on a file of its own.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(self.path()?)?;
        let path = self.path()?.join("save.lock");
        let file = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)?;
        let began = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(TryLockError::Error(error)) => return Err(error),
                Err(_) if began.elapsed() > LOCK_TIMEOUT => {
                    return Err(ErrorKind::ResourceBusy.into());
                }
                Err(TryLockError::WouldBlock) => sleep(LOCK_RETRY),
            }
        }
    }

    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        match read_capped(&self.path()?.join(SAVE), MAX_BYTES) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => read.map(Some),
        }
    }

    fn write(&self, text: &str) -> io::Result<()> {
        // A rename would replace a symbolic link, and would ignore that a file is read-only.
        let save = self.path()?.join(SAVE);
        let save = fs::canonicalize(&save).unwrap_or(save);
        if fs::metadata(&save).is_ok_and(|file| file.permissions().readonly()) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        // One temporary name is enough under the lock, and a killed game leaves only one such file.
        let temporary = save.with_extension("draft");
        write_to_disk(&temporary, text)?;
        fs::rename(temporary, save)
    }

    fn put_aside(&self) -> io::Result<String> {
        let folder = self.path()?;
        let save = self.read()?.ok_or(ErrorKind::NotFound)?;
        // Only the start of a huge file has been read, and none of it is in use.
        let is_whole = save.len() <= MAX_BYTES;
        let mut number = 1_u64;
        loop {
            let name = format!("save.kept-{number}.toml");
            let kept = folder.join(&name);
            if kept.symlink_metadata().is_err() {
                let mut source = folder.join(SAVE);
                if is_whole {
                    source.set_extension("draft");
                    write_to_disk(&source, &save)?;
                }
                return fs::rename(source, kept).map(|()| name);
            }
            if is_whole && read_capped(&kept, MAX_BYTES).is_ok_and(|copy| copy == save) {
                return Ok(name);
            }
            number += 1;
        }
    }

    /// A hard link or a snapshot may hold on to a file's space, and another program may take it.
    fn removing_frees_space(&self) -> bool {
        false
    }

    fn read_all(&self, collection: Collection) -> Vec<(u64, Vec<u8>)> {
        let read = |entry: DirEntry| {
            let id = entry.path().file_stem()?.to_str()?.parse().ok()?;
            // A file such as `007.toml` is skipped, since its id would not lead back to it.
            let path = self
                .file(collection, id)
                .ok()
                .filter(|path| *path == entry.path() && path.is_file())?;
            Some((id, read_capped(&path, MAX_BYTES).ok()?))
        };
        let entries = self.folder(collection).and_then(fs::read_dir);
        entries
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(read)
            .collect()
    }

    fn write_one(&self, collection: Collection, id: u64, text: &str) -> io::Result<()> {
        let folder = self.folder(collection)?;
        fs::create_dir_all(&folder)?;
        let temporary = folder.join(collection.entry_name()).with_extension("draft");
        write_to_disk(&temporary, text)?;
        fs::rename(temporary, self.file(collection, id)?)
    }

    fn remove_one(&self, collection: Collection, id: u64) -> io::Result<()> {
        match fs::remove_file(self.file(collection, id)?) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed,
        }
    }
}

fn write_to_disk(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(contents.as_ref())?;
    file.sync_all()
}
