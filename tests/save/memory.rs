//! A store in memory that fails on demand.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard};

use grass_snake::save::{Collection, Save, SaveSync, Store};

/// A store whose clones share their contents.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

/// What a [`Memory`] store holds, and how it fails.
#[derive(Default)]
pub struct Contents {
    pub save: Option<Vec<u8>>,
    pub aside: Vec<Vec<u8>>,
    pub runs: BTreeMap<u64, String>,
    pub levels: BTreeMap<u64, String>,
    pub changes: BTreeMap<u64, String>,
    /// Whether a removed entry still takes up its space, as a file with a hard link does.
    pub has_snapshots: bool,
    /// The bytes that the save, the runs and the levels may take up together.
    pub quota: Option<usize>,
    /// How often the save has been written.
    pub writes: usize,
    /// How often all runs or all levels have been read.
    pub collection_reads: usize,
    pub failing: Option<Step>,
}

impl Contents {
    pub fn used(&self) -> usize {
        let texts = self
            .runs
            .values()
            .chain(self.levels.values())
            .chain(self.changes.values());
        self.save.as_ref().map_or(0, Vec::len) + texts.map(String::len).sum::<usize>()
    }

    fn collection(&mut self, collection: Collection) -> &mut BTreeMap<u64, String> {
        match collection {
            Collection::Runs => &mut self.runs,
            Collection::Levels => &mut self.levels,
            Collection::Changes => &mut self.changes,
        }
    }

    fn check_room(&self, old: usize, new: &str) -> io::Result<()> {
        match self.quota {
            Some(quota) if self.used() - old + new.len() > quota => {
                Err(ErrorKind::StorageFull.into())
            }
            _ => Ok(()),
        }
    }
}

/// An operation of the store that can be made to fail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Lock,
    Read,
    Write,
    PutAside,
}

impl Memory {
    pub fn holding(save: impl AsRef<[u8]>) -> Self {
        let memory = Self::default();
        memory.contents().save = Some(save.as_ref().into());
        memory
    }

    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    pub fn text(&self) -> String {
        String::from_utf8(self.contents().save.clone().unwrap()).unwrap()
    }

    /// A window that opens without a notice.
    #[track_caller]
    pub fn window(&self) -> (SaveSync<Self>, Save) {
        let (window, save, notice) = SaveSync::open(self.clone());
        assert_eq!(notice, None);
        (window, save)
    }

    #[track_caller]
    pub fn stored(&self) -> Save {
        self.window().1
    }

    fn attempt(&self, step: Step) -> io::Result<MutexGuard<'_, Contents>> {
        let working = Some(self.contents()).filter(|contents| contents.failing != Some(step));
        working.ok_or(ErrorKind::ReadOnlyFilesystem.into())
    }
}

impl Store for Memory {
    type Lock = ();

    fn lock(&self) -> io::Result<()> {
        self.attempt(Step::Lock).map(drop)
    }

    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        Ok(self.attempt(Step::Read)?.save.clone())
    }

    fn write(&self, text: &str) -> io::Result<()> {
        let mut contents = self.attempt(Step::Write)?;
        contents.check_room(contents.save.as_ref().map_or(0, Vec::len), text)?;
        contents.save = Some(text.into());
        contents.writes += 1;
        Ok(())
    }

    fn put_aside(&self) -> io::Result<String> {
        let mut contents = self.attempt(Step::PutAside)?;
        let save = contents.save.clone().unwrap();
        if contents.aside.last() != Some(&save) {
            contents.aside.push(save);
        }
        Ok(format!("grass-snake.save.kept-{}", contents.aside.len()))
    }

    fn removing_frees_space(&self) -> bool {
        !self.contents().has_snapshots
    }

    fn read_all(&self, collection: Collection) -> Vec<(u64, Vec<u8>)> {
        let mut contents = self.contents();
        contents.collection_reads += 1;
        let texts = contents.collection(collection).clone().into_iter();
        texts.map(|(id, text)| (id, text.into())).collect()
    }

    fn write_one(&self, collection: Collection, id: u64, text: &str) -> io::Result<()> {
        let mut contents = self.attempt(Step::Write)?;
        let old = contents
            .collection(collection)
            .get(&id)
            .map_or(0, String::len);
        contents.check_room(old, text)?;
        contents.collection(collection).insert(id, text.into());
        Ok(())
    }

    fn remove_one(&self, collection: Collection, id: u64) -> io::Result<()> {
        let mut contents = self.contents();
        let removed = contents.collection(collection).remove(&id);
        if contents.has_snapshots {
            let held = removed.map_or(0, |text| text.len());
            contents.quota = contents.quota.map(|quota| quota - held);
        }
        Ok(())
    }
}
