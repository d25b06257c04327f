//! Where the save, the runs and the levels live. The desktop and the page each have a `Saver`, and
//! the two have the same methods.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod focus;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
#[cfg(target_arch = "wasm32")]
mod local_storage;
#[cfg(target_arch = "wasm32")]
mod page;

use crate::app::Input;
use crate::save::{Run, Save, SaveNotice, StoredLevel};

pub use focus::FocusWatcher;
#[cfg(target_arch = "wasm32")]
pub use page::Saver;
#[cfg(not(target_arch = "wasm32"))]
pub use {desktop::Saver, folder::Folder};

/// What the store held at launch.
pub struct Loaded {
    pub save: Save,
    pub runs: Vec<Run>,
    pub levels: Vec<StoredLevel>,
    pub notice: Option<SaveNotice>,
}

/// What a `Saver` has to tell the app.
#[derive(Debug, PartialEq)]
pub enum StoreUpdate {
    /// An answer for [`Save::absorb`].
    Save(Box<Save>),
    /// All runs, including every change that this window has submitted.
    Runs(Vec<Run>),
    /// All levels, including every change that this window has submitted.
    Levels(Vec<StoredLevel>),
    /// The ids of the levels whose latest change could not be stored.
    UnstoredLevels(Vec<u64>),
    /// Whether the browser may erase what is stored.
    StorageIsTemporary(bool),
    Notice(SaveNotice),
}

impl From<StoreUpdate> for Input {
    fn from(update: StoreUpdate) -> Self {
        match update {
            StoreUpdate::Save(save) => Self::Stored(save),
            StoreUpdate::Runs(runs) => Self::StoredRuns(runs),
            StoreUpdate::Levels(levels) => Self::StoredLevels(levels),
            StoreUpdate::UnstoredLevels(ids) => Self::UnstoredLevels(ids),
            StoreUpdate::StorageIsTemporary(is_temporary) => Self::StorageIsTemporary(is_temporary),
            StoreUpdate::Notice(notice) => Self::Notice(notice.to_string()),
        }
    }
}
