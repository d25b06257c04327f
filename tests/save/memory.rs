//! A store in memory that fails on demand.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard};

use grass_snake::save::{Keeper, Save, Store};

/// Clones share their contents.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

#[derive(Default)]
pub struct Contents {
    pub save: Option<Vec<u8>>,
    pub aside: Vec<Vec<u8>>,
    pub runs: BTreeMap<u64, String>,
    /// The bytes that the save and the runs may take up together.
    pub quota: Option<usize>,
    pub writes: usize,
    pub failing: Option<Step>,
}

impl Contents {
    pub fn used(&self) -> usize {
        self.save.as_ref().map_or(0, Vec::len) + self.runs.values().map(String::len).sum::<usize>()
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
    pub fn window(&self) -> (Keeper<Self>, Save) {
        let (keeper, save, notice) = Keeper::open(self.clone());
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

    fn read_runs(&self) -> Vec<(u64, Vec<u8>)> {
        let runs = self.contents().runs.clone().into_iter();
        runs.map(|(id, text)| (id, text.into())).collect()
    }

    fn write_run(&self, id: u64, text: &str) -> io::Result<()> {
        let mut contents = self.attempt(Step::Write)?;
        contents.check_room(contents.runs.get(&id).map_or(0, String::len), text)?;
        contents.runs.insert(id, text.into());
        Ok(())
    }

    fn remove_run(&self, id: u64) -> io::Result<()> {
        self.contents().runs.remove(&id);
        Ok(())
    }
}
