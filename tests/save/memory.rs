//! A store in memory that fails on demand.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard};

use grass_snake::save::{Collection, Save, SaveSync, Store};

/// Clones share their contents.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

#[derive(Default)]
pub struct Contents {
    pub save: Option<Vec<u8>>,
    pub aside: Vec<Vec<u8>>,
    pub runs: BTreeMap<u64, String>,
    pub levels: BTreeMap<u64, String>,
    /// The bytes that all of those may take up together.
    pub quota: Option<usize>,
    pub writes: usize,
    pub failing: Option<Step>,
}

impl Contents {
    pub fn used(&self) -> usize {
        let texts = self.runs.values().chain(self.levels.values());
        self.save.as_ref().map_or(0, Vec::len) + texts.map(String::len).sum::<usize>()
    }

    fn drawer(&mut self, drawer: Collection) -> &mut BTreeMap<u64, String> {
        match drawer {
            Collection::Runs => &mut self.runs,
            Collection::Levels => &mut self.levels,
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
        let (keeper, save, notice) = SaveSync::open(self.clone());
        assert_eq!(notice, None);
        (keeper, save)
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
        let save = contents.save.take().unwrap();
        contents.aside.push(save);
        Ok(format!("grass-snake.save.kept-{}", contents.aside.len()))
    }

    fn read_all(&self, drawer: Collection) -> Vec<(u64, Vec<u8>)> {
        let texts = self.contents().drawer(drawer).clone().into_iter();
        texts.map(|(id, text)| (id, text.into())).collect()
    }

    fn write_one(&self, drawer: Collection, id: u64, text: &str) -> io::Result<()> {
        let mut contents = self.attempt(Step::Write)?;
        let old = contents.drawer(drawer).get(&id).map_or(0, String::len);
        contents.check_room(old, text)?;
        contents.drawer(drawer).insert(id, text.into());
        Ok(())
    }

    fn remove_one(&self, drawer: Collection, id: u64) -> io::Result<()> {
        self.contents().drawer(drawer).remove(&id);
        Ok(())
    }
}
