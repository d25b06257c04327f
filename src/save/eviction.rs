//! Writes that make room in a full store, by removing its oldest runs that hold no best.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};

use super::{Collection, MAX_BYTES, Run, RunHistory, SaveChange, Store, StoredLevel};

pub fn write_save(store: &impl Store, text: &str, change: &SaveChange) -> io::Result<()> {
    let write = |text: &str| store.write_changed(text, change);
    write_evicting(store, text, write, RunHistory::evictable)
}

pub fn write_run(store: &impl Store, run: &Run) -> io::Result<()> {
    let candidates = |stored: &RunHistory| {
        let mut ids = stored.evictable();
        ids.retain(|&id| id != run.id);
        ids
    };
    let write = |text: &str| store.write_one(Collection::Runs, run.id, text);
    write_evicting(store, &run.to_string(), write, candidates)
}

pub fn write_level(store: &impl Store, level: &StoredLevel) -> io::Result<()> {
    let write = |text: &str| store.write_one(Collection::Levels, level.id, text);
    write_evicting(store, &level.to_string(), write, RunHistory::evictable)
}

/// Writes a text that is small enough to be read back. If the store is full, removes `candidates`,
/// last first, until the text fits. Every run for which there is still room is then put back, so
/// none is lost if the text never fits.
fn write_evicting(
    store: &impl Store,
    text: &str,
    write: impl Fn(&str) -> io::Result<()>,
    candidates: impl Fn(&RunHistory) -> Vec<u64>,
) -> io::Result<()> {
    if text.len() > MAX_BYTES {
        return Err(ErrorKind::FileTooLarge.into());
    }
    let mut result = write(text);
    if !is_full(&result) || !store.removing_frees_space() {
        return result;
    }
    let files = BTreeMap::from_iter(store.read_all(Collection::Runs));
    let runs = files.iter().filter_map(|(&id, file)| Run::parse(id, file));
    let mut candidates = candidates(&RunHistory::new(runs.collect()));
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
    result
}

fn is_full(result: &io::Result<()>) -> bool {
    matches!(result, Err(error) if error.kind() == ErrorKind::StorageFull)
}
