//! The browser's `localStorage` as a store. The other side of the imports is `assets/web/store.js`.

use std::io::{self, ErrorKind};

use crate::save::{Collection, Store};

const SAVE_KEY: &str = "grass-snake.save";

// What the imports return in place of a number.
const MISSING: isize = -1;
const FULL: isize = -2;

// The bits that `take_storage_changes` returns.
const SAVE_CHANGED: u32 = 1;
const RUNS_CHANGED: u32 = 2;
const LEVELS_CHANGED: u32 = 4;
const PERSISTENCE_CHANGED: u32 = 8;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Returns the length of the text, and copies it if it fits.
    fn read_item(key: *const u8, key_length: usize, text: *mut u8, capacity: usize) -> isize;
    /// Like `read_item`, for the rest of each key that starts with `prefix`, one to a line.
    fn list_items(prefix: *const u8, prefix_length: usize, text: *mut u8, capacity: usize)
    -> isize;
    /// Like `list_items`, for the runs that any tab has changed since `forget_changed_runs`.
    fn list_changed_runs(
        prefix: *const u8,
        prefix_length: usize,
        text: *mut u8,
        capacity: usize,
    ) -> isize;
    safe fn forget_changed_runs();
    fn write_item(key: *const u8, key_length: usize, text: *const u8, length: usize) -> isize;
    fn remove_item(key: *const u8, key_length: usize) -> isize;
    /// Returns the number in the key of the copy.
    safe fn put_save_aside() -> isize;
    safe fn watch_storage();
    safe fn take_storage_changes() -> u32;
    safe fn ask_to_persist();
    safe fn storage_is_temporary() -> bool;
    safe fn tab_number() -> u32;
}

/// What other tabs have changed.
pub struct Changes {
    pub save: bool,
    pub runs: bool,
    pub levels: bool,
    /// The browser's new answer to [`LocalStorage::ask_to_persist`], if there is one.
    pub is_temporary: Option<bool>,
}

/// The store of a page. Every tab of the same site shares it.
pub struct LocalStorage;

impl LocalStorage {
    /// Starts to collect other tabs' changes. Each of them wakes a resting page.
    pub fn watch() {
        watch_storage();
    }

    /// What other tabs have changed since the last call.
    pub fn take_changes() -> Changes {
        let bits = take_storage_changes();
        Changes {
            save: bits & SAVE_CHANGED != 0,
            runs: bits & RUNS_CHANGED != 0,
            levels: bits & LEVELS_CHANGED != 0,
            is_temporary: (bits & PERSISTENCE_CHANGED != 0).then(|| storage_is_temporary()),
        }
    }

    /// The id of each run that any tab has changed since the last call, with its text unless it is
    /// gone. The first call gives all runs.
    pub fn take_changed_runs() -> Vec<(u64, Option<Vec<u8>>)> {
        let runs = read_listed(list_changed_runs, Collection::Runs);
        forget_changed_runs();
        runs
    }

    /// Asks the browser not to erase the storage. Only the first call does anything.
    pub fn ask_to_persist() {
        ask_to_persist();
    }

    /// A random number.
    pub fn tab_number() -> u64 {
        tab_number().into()
    }
}

impl Store for LocalStorage {
    /// `localStorage` has no lock. A [`crate::save::Journal`] makes up for that.
    type Lock = ();

    fn lock(&self) -> io::Result<()> {
        Ok(())
    }

    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        fetch(read_item, SAVE_KEY)
    }

    fn write(&self, text: &str) -> io::Result<()> {
        write(SAVE_KEY, text)
    }

    fn put_aside(&self) -> io::Result<String> {
        check(put_save_aside()).map(|number| format!("{SAVE_KEY}.kept-{number}"))
    }

    fn removing_frees_space(&self) -> bool {
        true
    }

    fn read_all(&self, collection: Collection) -> Vec<(u64, Vec<u8>)> {
        let entries = read_listed(list_items, collection).into_iter();
        entries.filter_map(|(id, text)| Some((id, text?))).collect()
    }

    fn write_one(&self, collection: Collection, id: u64, text: &str) -> io::Result<()> {
        write(&key(collection, id), text)
    }

    fn remove_one(&self, collection: Collection, id: u64) -> io::Result<()> {
        let key = key(collection, id);
        // SAFETY: the pointer comes with its length.
        check(unsafe { remove_item(key.as_ptr(), key.len()) }).map(drop)
    }
}

fn prefix(collection: Collection) -> String {
    format!("grass-snake.{}.", collection.entry_name())
}

fn key(collection: Collection, id: u64) -> String {
    format!("{}{id}", prefix(collection))
}

type Reader = unsafe extern "C" fn(*const u8, usize, *mut u8, usize) -> isize;

/// Reads the entries that `list` names.
fn read_listed(list: Reader, collection: Collection) -> Vec<(u64, Option<Vec<u8>>)> {
    let ids = fetch(list, &prefix(collection)).ok().flatten();
    String::from_utf8_lossy(&ids.unwrap_or_default())
        .lines()
        .filter_map(|id| id.parse().ok())
        .map(|id| (id, fetch(read_item, &key(collection, id)).ok().flatten()))
        .collect()
}

fn fetch(read: Reader, key: &str) -> io::Result<Option<Vec<u8>>> {
    let mut text = Vec::new();
    // The first call finds the length.
    loop {
        // SAFETY: each pointer comes with its length.
        let length = match unsafe { read(key.as_ptr(), key.len(), text.as_mut_ptr(), text.len()) } {
            MISSING => return Ok(None),
            result => check(result)?,
        };
        if length == text.len() {
            return Ok(Some(text));
        }
        text.resize(length, 0);
    }
}

fn write(key: &str, text: &str) -> io::Result<()> {
    // SAFETY: each pointer comes with its length.
    check(unsafe { write_item(key.as_ptr(), key.len(), text.as_ptr(), text.len()) }).map(drop)
}

fn check(result: isize) -> io::Result<usize> {
    usize::try_from(result).map_err(|_| match result {
        FULL => ErrorKind::StorageFull.into(),
        _ => ErrorKind::PermissionDenied.into(),
    })
}
