//! A store in memory that fails on demand.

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
    pub writes: usize,
    pub failing: Option<Step>,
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
}
