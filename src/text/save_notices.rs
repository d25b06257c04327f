//! The wording of what the player is told about storage.

use std::fmt;
use std::io::ErrorKind;

use crate::save::{Damage, ExportError, MAX_EXPORT_BYTES, SaveNotice, SaveProblem};
use crate::tr;

impl fmt::Display for SaveNotice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::PutAside { problem, name } => match problem {
                SaveProblem::Damaged(damage) => {
                    tr!(
                        "save-damaged-put-aside",
                        damage = describe(damage),
                        name = name
                    )
                }
                SaveProblem::Newer => tr!("save-newer-put-aside", name = name),
            },
            Self::CannotPutAside(problem) => match problem {
                SaveProblem::Damaged(damage) => {
                    tr!("save-damaged-cannot-copy", damage = describe(damage))
                }
                SaveProblem::Newer => tr!("save-newer-cannot-copy"),
            },
            Self::CannotRead(kind) => tr!("save-cannot-read", cause = cause(*kind)),
            Self::CannotWriteSave(kind) => tr!("save-cannot-write", cause = cause(*kind)),
            Self::CannotWriteRun(kind) => tr!("save-cannot-write-run", cause = cause(*kind)),
            Self::CannotWriteLevel(kind) => tr!("save-cannot-write-level", cause = cause(*kind)),
        })
    }
}

impl fmt::Display for ExportError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::TooLarge => tr!("export-too-large", megabytes = MAX_EXPORT_BYTES >> 20),
            Self::NotAnExport => tr!("export-not-recognised"),
            Self::Newer => tr!("export-newer"),
            Self::Incomplete => tr!("export-incomplete"),
            Self::DamagedSave(damage) => tr!("export-damaged-save", damage = describe(damage)),
            Self::DamagedRun(line) => tr!("export-damaged-run", line = *line),
            Self::DamagedLevel(line) => tr!("export-damaged-level", line = *line),
        })
    }
}

fn describe(damage: &Damage) -> String {
    match damage {
        Damage::Empty => tr!("save-damage-empty"),
        Damage::TooLarge => tr!("save-damage-too-large"),
        Damage::TooDeep => tr!("save-damage-too-deep"),
        Damage::NotUtf8 => tr!("save-damage-not-utf8"),
        Damage::NotToml => tr!("save-damage-not-toml"),
        Damage::Line(line) => tr!("save-damage-line", line = *line),
        Damage::BadValue(key) => tr!("save-damage-key", key = key),
    }
}

fn cause(kind: ErrorKind) -> String {
    match kind {
        ErrorKind::StorageFull => tr!("storage-error-full"),
        ErrorKind::QuotaExceeded => tr!("storage-error-quota"),
        ErrorKind::PermissionDenied => tr!("storage-error-denied"),
        ErrorKind::ReadOnlyFilesystem => tr!("storage-error-read-only"),
        ErrorKind::ResourceBusy => tr!("storage-error-busy"),
        ErrorKind::FileTooLarge => tr!("storage-error-too-large"),
        ErrorKind::NotFound => tr!("storage-error-not-found"),
        ErrorKind::AlreadyExists => tr!("storage-error-exists"),
        ErrorKind::IsADirectory => tr!("storage-error-is-folder"),
        ErrorKind::NotADirectory => tr!("storage-error-not-folder"),
        ErrorKind::Unsupported => tr!("storage-error-unsupported"),
        _ => tr!("storage-error-other", kind = kind.to_string()),
    }
}
