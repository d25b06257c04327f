//! Saving in `localStorage`, at once, since a tab closes without notice. The other side of the
//! imports is `assets/web/store.js`.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};

use crate::save::{Keeper, Save, Store};

const KEY: &str = "grass-snake.save";

// What the imports return in place of a number.
const MISSING: isize = -1;
const FULL: isize = -2;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Returns the length of the save, and copies it if it fits.
    fn read_save(text: *mut u8, room: usize) -> isize;
    fn write_save(text: *const u8, length: usize) -> isize;
    /// Returns the number in its new key.
    safe fn put_save_aside() -> isize;
}

pub struct Saver {
    keeper: Keeper<LocalStorage>,
    answers: VecDeque<(Save, Option<String>)>,
}

impl Saver {
    /// Also gives the save to play with, and perhaps a notice for the player.
    pub fn open() -> (Self, Save, Option<String>) {
        let (keeper, save, notice) = Keeper::open(LocalStorage);
        let answers = VecDeque::new();
        (Self { keeper, answers }, save, notice)
    }

    pub fn submit(&mut self, save: &Save) {
        self.answers.push_back(self.keeper.sync(save));
    }

    /// The next answer, for [`Save::absorb`], and perhaps a notice.
    pub fn poll(&mut self) -> Option<(Save, Option<String>)> {
        self.answers.pop_front()
    }

    /// Whether an answer is still to be polled.
    pub fn is_busy(&self) -> bool {
        !self.answers.is_empty()
    }

    /// Nothing is ever waiting to be written here.
    pub fn finish(&mut self) {}
}

struct LocalStorage;

impl Store for LocalStorage {
    /// `localStorage` has none, but a sync is over within one turn of the event loop.
    type Lock = ();

    fn lock(&self) -> io::Result<()> {
        Ok(())
    }

    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        let mut text = Vec::new();
        // The first round finds the length.
        loop {
            // SAFETY: the pointer comes with its length.
            let length = match unsafe { read_save(text.as_mut_ptr(), text.len()) } {
                MISSING => return Ok(None),
                result => check(result)?,
            };
            if length == text.len() {
                return Ok(Some(text));
            }
            text.resize(length, 0);
        }
    }

    fn write(&self, text: &str) -> io::Result<()> {
        // SAFETY: the pointer comes with its length.
        check(unsafe { write_save(text.as_ptr(), text.len()) }).map(drop)
    }

    fn put_aside(&self) -> io::Result<String> {
        check(put_save_aside()).map(|number| format!("{KEY}.kept-{number}"))
    }
}

fn check(result: isize) -> io::Result<usize> {
    usize::try_from(result).map_err(|_| match result {
        FULL => ErrorKind::StorageFull.into(),
        _ => ErrorKind::PermissionDenied.into(),
    })
}
