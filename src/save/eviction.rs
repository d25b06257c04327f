//! Writes that make room in a full store, by removing its oldest runs that hold no best.

use std::io::{self, ErrorKind};

use super::store::read_runs;
use super::{Collection, MAX_BYTES, Run, RunHistory, Store, StoredLevel};

pub fn write_save(store: &impl Store, text: &str) -> io::Result<()> {
    write_evicting(store, text, |text| store.write(text), |_| true)
}

pub fn write_run(store: &impl Store, run: &Run) -> io::Result<()> {
    // One long game that sets no record should not push out all the others, and then not fit.
    let may_evict = |stored: &RunHistory| {
        let mut history = stored.clone();
        history.put(run.clone());
        history.is_best(run) || evictable_bytes(stored) >= run.code.len()
    };
    let write = |text: &str| store.write_one(Collection::Runs, run.id, text);
    write_evicting(store, &run.to_string(), write, may_evict)
}

pub fn write_level(store: &impl Store, level: &StoredLevel) -> io::Result<()> {
    let may_evict = |stored: &RunHistory| evictable_bytes(stored) >= level.code.len();
    let write = |text: &str| store.write_one(Collection::Levels, level.id, text);
    write_evicting(store, &level.to_string(), write, may_evict)
}

/// Roughly how much room eviction can make.
fn evictable_bytes(stored: &RunHistory) -> usize {
    let ids = stored.evictable();
    let runs = stored.finished().into_iter();
    runs.filter(|run| ids.contains(&run.id))
        .map(|run| run.code.len())
        .sum()
}

/// Writes a text that is small enough to be read back. If the store is full and `may_evict` agrees,
/// removes one run after another until the text fits.
fn write_evicting(
    store: &impl Store,
    text: &str,
    write: impl Fn(&str) -> io::Result<()>,
    may_evict: impl Fn(&RunHistory) -> bool,
) -> io::Result<()> {
    if text.len() > MAX_BYTES {
        return Err(ErrorKind::FileTooLarge.into());
    }
    let mut result = write(text);
    if !is_full(&result) {
        return result;
    }
    let stored = RunHistory::new(read_runs(store));
    if may_evict(&stored) {
        for id in stored.evictable().into_iter().rev() {
            result = store
                .remove_one(Collection::Runs, id)
                .and_then(|()| write(text));
            if !is_full(&result) {
                break;
            }
        }
    }
    result
}

fn is_full(result: &io::Result<()>) -> bool {
    matches!(result, Err(error) if error.kind() == ErrorKind::StorageFull)
}
