//! Writes that make room in a full store, by removing its oldest runs that hold no best.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};

use super::{Collection, MAX_BYTES, Run, RunHistory, SaveChange, Store, StoredLevel};

/// Writes to a store, and remembers for what no room could be made.
#[derive(Default)]
pub struct Eviction {
    /// The length of the shortest text that did not fit even so. Looking for room reads every run,
    /// which is too slow to repeat each time that a running game is stored.
    failed_length: Option<usize>,
}

impl Eviction {
    pub fn write_save(
        &mut self,
        store: &impl Store,
        text: &str,
        change: &SaveChange,
    ) -> io::Result<()> {
        self.write(store, text, None, &|text| store.write_changed(text, change))
    }

    pub fn write_run(&mut self, store: &impl Store, run: &Run) -> io::Result<()> {
        let write = |text: &str| store.write_one(Collection::Runs, run.id, text);
        self.write(store, &run.to_string(), Some(run.id), &write)
    }

    pub fn write_level(&mut self, store: &impl Store, level: &StoredLevel) -> io::Result<()> {
        let write = |text: &str| store.write_one(Collection::Levels, level.id, text);
        self.write(store, &level.to_string(), None, &write)
    }

    /// Writes a text that is small enough to be read back. If the store is full, removes runs other
    /// than `spared` until the text fits. Every run for which there is still room is then put back,
    /// so none is lost if the text never fits.
    fn write(
        &mut self,
        store: &impl Store,
        text: &str,
        spared: Option<u64>,
        write: &dyn Fn(&str) -> io::Result<()>,
    ) -> io::Result<()> {
        if text.len() > MAX_BYTES {
            return Err(ErrorKind::FileTooLarge.into());
        }
        let mut result = write(text);
        let has_failed = self
            .failed_length
            .is_some_and(|length| text.len() >= length);
        if !is_full(&result) || !store.removing_frees_space() || has_failed {
            return result;
        }
        let files = BTreeMap::from_iter(store.read_all(Collection::Runs));
        let runs = files.iter().filter_map(|(&id, file)| Run::parse(id, file));
        let mut candidates = RunHistory::new(runs.collect()).evictable();
        candidates.retain(|&id| Some(id) != spared);
        let mut removed = Vec::new();
        while is_full(&result)
            && let Some(id) = candidates.pop()
            && store.remove_one(Collection::Runs, id).is_ok()
        {
            removed.push(id);
            result = write(text);
        }
        for id in removed.into_iter().rev() {
            // This fails for the runs whose room the text has taken.
            let _ = store.write_one(Collection::Runs, id, &String::from_utf8_lossy(&files[&id]));
        }
        if is_full(&result) {
            self.failed_length = Some(text.len());
        }
        result
    }
}

fn is_full(result: &io::Result<()>) -> bool {
    matches!(result, Err(error) if error.kind() == ErrorKind::StorageFull)
}
