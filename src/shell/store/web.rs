//! Saving in `localStorage`, at once, since a tab closes without notice. The other side of the
//! imports is `assets/web/store.js`.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};

use crate::save::{Collection, LevelStoreOp, Run, Save, SaveSync, Store, StoredLevel};

const KEY: &str = "grass-snake.save";

// What the imports return in place of a number.
const MISSING: isize = -1;
const FULL: isize = -2;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Returns the length of the text, and copies it if it fits.
    fn read_item(key: *const u8, key_length: usize, text: *mut u8, room: usize) -> isize;
    /// The same for the keys that start with `prefix`: what follows it, one to a line.
    fn list_items(prefix: *const u8, prefix_length: usize, text: *mut u8, room: usize) -> isize;
    fn write_item(key: *const u8, key_length: usize, text: *const u8, length: usize) -> isize;
    fn remove_item(key: *const u8, key_length: usize) -> isize;
    /// Returns the number in its new key.
    safe fn put_save_aside() -> isize;
}

pub struct Saver {
    keeper: SaveSync<LocalStorage>,
    answers: VecDeque<(Save, Option<String>)>,
}

impl Saver {
    /// Also gives the save to play with, and perhaps a notice for the player.
    pub fn open() -> (Self, Save, Option<String>) {
        let (keeper, save, notice) = SaveSync::open(LocalStorage);
        let answers = VecDeque::new();
        (Self { keeper, answers }, save, notice)
    }

    /// The stored runs, to be asked for once at the start.
    pub fn runs(&mut self) -> Vec<Run> {
        self.keeper.runs()
    }

    pub fn submit(&mut self, save: &Save) {
        self.answers.push_back(self.keeper.sync(save));
    }

    pub fn keep(&mut self, run: Run) {
        self.keeper.keep(run);
        self.sync_runs();
    }

    /// Takes effect only once the runs kept before it are safe.
    pub fn discard(&mut self, id: u64) {
        self.keeper.discard(id);
        self.sync_runs();
    }

    pub fn levels(&mut self) -> Vec<StoredLevel> {
        self.keeper.levels()
    }

    pub fn file(&mut self, filing: LevelStoreOp) {
        self.keeper.file(filing);
        let notice = self.keeper.sync_levels();
        self.tell(notice);
    }

    fn sync_runs(&mut self) {
        let notice = self.keeper.sync_runs();
        self.tell(notice);
    }

    fn tell(&mut self, notice: Option<String>) {
        if notice.is_some() {
            self.answers.push_back((Save::default(), notice));
        }
    }

    /// The next answer, for [`Save::absorb`], and perhaps a notice.
    pub fn poll(&mut self) -> Option<(Save, Option<String>)> {
        self.answers.pop_front()
    }

    /// Whether an answer is still to be polled.
    pub fn is_busy(&self) -> bool {
        !self.answers.is_empty()
    }
}

struct LocalStorage;

impl Store for LocalStorage {
    /// `localStorage` has none, but a sync is over within one turn of the event loop.
    type Lock = ();

    fn lock(&self) -> io::Result<()> {
        Ok(())
    }

    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        fetch(read_item, KEY)
    }

    fn write(&self, text: &str) -> io::Result<()> {
        write(KEY, text)
    }

    fn put_aside(&self) -> io::Result<String> {
        check(put_save_aside()).map(|number| format!("{KEY}.kept-{number}"))
    }

    fn read_all(&self, drawer: Collection) -> Vec<(u64, Vec<u8>)> {
        let ids = fetch(list_items, &prefix(drawer))
            .ok()
            .flatten()
            .unwrap_or_default();
        let read = |id: &str| {
            let id = id.parse().ok()?;
            Some((id, fetch(read_item, &key(drawer, id)).ok()??))
        };
        str::from_utf8(&ids)
            .unwrap_or_default()
            .lines()
            .filter_map(read)
            .collect()
    }

    fn write_one(&self, drawer: Collection, id: u64, text: &str) -> io::Result<()> {
        write(&key(drawer, id), text)
    }

    fn remove_one(&self, drawer: Collection, id: u64) -> io::Result<()> {
        let key = key(drawer, id);
        // SAFETY: the pointer comes with its length.
        check(unsafe { remove_item(key.as_ptr(), key.len()) }).map(drop)
    }
}

fn prefix(drawer: Collection) -> String {
    format!("grass-snake.{}.", drawer.noun())
}

fn key(drawer: Collection, id: u64) -> String {
    format!("{}{id}", prefix(drawer))
}

type Reader = unsafe extern "C" fn(*const u8, usize, *mut u8, usize) -> isize;

fn fetch(read: Reader, key: &str) -> io::Result<Option<Vec<u8>>> {
    let mut text = Vec::new();
    // The first round finds the length.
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
