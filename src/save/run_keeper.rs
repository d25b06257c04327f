//! Gets runs into a store and out of it, in an order that never costs a best.

use std::io::{self, ErrorKind};

use super::{Collection, MAX_BYTES, Run, RunHistory, Store};

/// The changes that have yet to reach the store.
#[derive(Default)]
pub struct Backlog {
    unwritten: Vec<Run>,
    unwanted: Vec<u64>,
}

impl Backlog {
    pub fn keep(&mut self, run: Run) {
        self.forget(run.id);
        self.unwritten.push(run);
    }

    pub fn discard(&mut self, id: u64) {
        self.forget(id);
        self.unwanted.push(id);
    }

    fn forget(&mut self, id: u64) {
        self.unwritten.retain(|run| run.id != id);
        self.unwanted.retain(|&unwanted| unwanted != id);
    }

    pub fn flush(&mut self, store: &impl Store) -> io::Result<()> {
        if self.unwritten.is_empty() && self.unwanted.is_empty() {
            return Ok(());
        }
        let _lock = store.lock()?;
        let mut failure = Ok(());
        self.unwritten.retain(|run| {
            write(store, run)
                .map_err(|error| failure = Err(error))
                .is_err()
        });
        // An old best has to stay until the run that beat it is safe.
        failure?;
        while let Some(&id) = self.unwanted.last() {
            store.remove_one(Collection::Runs, id)?;
            self.unwanted.pop();
        }
        Ok(())
    }
}

pub fn read(store: &impl Store) -> Vec<Run> {
    let stored = store.read_all(Collection::Runs).into_iter();
    stored
        .filter_map(|(id, bytes)| Run::parse(id, &bytes))
        .collect()
}

fn write(store: &impl Store, run: &Run) -> io::Result<()> {
    // One long game that sets no record should not push out all the others, and then not fit.
    let is_worth_it = |stored: &RunHistory| {
        let mut shelf = stored.clone();
        shelf.put(run.clone());
        shelf.is_best(run) || spare_bytes(stored) >= run.code.len()
    };
    put(
        store,
        Collection::Runs,
        run.id,
        &run.to_string(),
        &is_worth_it,
    )
}

/// Stores a text of at most [`MAX_BYTES`], making room as [`with_room`] does.
pub fn put(
    store: &impl Store,
    drawer: Collection,
    id: u64,
    text: &str,
    is_worth_it: &dyn Fn(&RunHistory) -> bool,
) -> io::Result<()> {
    if text.len() > MAX_BYTES {
        return Err(ErrorKind::FileTooLarge.into());
    }
    with_room(store, is_worth_it, &|| store.write_one(drawer, id, text))
}

/// About the room that [`with_room`] can make.
pub fn spare_bytes(stored: &RunHistory) -> usize {
    let spare = stored.spare();
    let spare = (stored.finished().into_iter()).filter(|run| spare.contains(&run.id));
    spare.map(|run| run.code.len()).sum()
}

/// While the store is too full for `write`, removes its oldest run that holds no best.
pub fn with_room(
    store: &impl Store,
    is_worth_it: &dyn Fn(&RunHistory) -> bool,
    write: &dyn Fn() -> io::Result<()>,
) -> io::Result<()> {
    let is_full = |result: &io::Result<()>| {
        (result.as_ref()).is_err_and(|error| error.kind() == ErrorKind::StorageFull)
    };
    let mut result = write();
    if is_full(&result) {
        let stored = RunHistory::new(read(store));
        let mut spare = if is_worth_it(&stored) {
            stored.spare()
        } else {
            Vec::new()
        };
        while is_full(&result)
            && let Some(oldest) = spare.pop()
        {
            result = store
                .remove_one(Collection::Runs, oldest)
                .and_then(|()| write());
        }
    }
    result
}
