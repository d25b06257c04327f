//! The save as a file.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use crate::save::{MAX_BYTES, Store};

const SAVE: &str = "save.toml";
/// A window that is frozen while it holds the lock must not keep others from opening or closing.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
const LOCK_RETRY: Duration = Duration::from_millis(2);

/// `None` for a user who has no home.
pub struct Folder(Option<PathBuf>);

impl Folder {
    /// In the system's folder for the data of programs.
    pub fn usual() -> Self {
        let system = choose_native_strategy().ok();
        Self(system.map(|system| system.data_dir().join("grass-snake")))
    }

    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(Some(path.into()))
    }

    fn path(&self) -> io::Result<&Path> {
        self.0.as_deref().ok_or(ErrorKind::NotFound.into())
    }
}

impl Store for Folder {
    type Lock = File;

    /// The save itself is replaced on every write, so the lock is on a file of its own.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(self.path()?)?;
        let path = self.path()?.join("save.lock");
        let file = (File::options().write(true).create(true).truncate(false)).open(path)?;
        let began = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(TryLockError::Error(error)) => return Err(error),
                Err(_) if began.elapsed() > LOCK_PATIENCE => {
                    return Err(ErrorKind::ResourceBusy.into());
                }
                Err(TryLockError::WouldBlock) => sleep(LOCK_RETRY),
            }
        }
    }

    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        let file = match File::open(self.path()?.join(SAVE)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            opened => opened?,
        };
        let mut bytes = Vec::new();
        file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn write(&self, text: &str) -> io::Result<()> {
        // A link stays a link, and a rename would take no notice of a read-only file.
        let save = self.path()?.join(SAVE);
        let save = fs::canonicalize(&save).unwrap_or(save);
        if fs::metadata(&save).is_ok_and(|file| file.permissions().readonly()) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        // Under the lock one name will do, and so kills leave no pile of drafts.
        let draft = save.with_extension("draft");
        write_to_disk(&draft, text)?;
        fs::rename(draft, save)
    }

    fn put_aside(&self) -> io::Result<String> {
        let folder = self.path()?;
        let name = (1_u64..)
            .map(|number| format!("save.kept-{number}.toml"))
            .find(|name| folder.join(name).symlink_metadata().is_err())
            .ok_or(ErrorKind::AlreadyExists)?;
        fs::rename(folder.join(SAVE), folder.join(&name))?;
        Ok(name)
    }
}

fn write_to_disk(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(text.as_bytes())?;
    file.sync_all()
}
