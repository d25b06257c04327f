//! My levels: the designs that are stored.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::edit::EditableLevel;
use crate::level::UnvalidatedLevel;
use crate::save::StoredLevel;

/// The last changed comes first.
pub struct Library(Vec<Item>);

/// What follows from a design is worked out when it is first asked for.
struct Item {
    design: StoredLevel,
    sketch: OnceCell<Option<Rc<EditableLevel>>>,
    is_playable: OnceCell<bool>,
}

impl Library {
    pub fn new(levels: Vec<StoredLevel>) -> Self {
        let mut library = Self(Vec::new());
        for design in levels {
            library.insert(design, OnceCell::new());
        }
        library
    }

    fn insert(&mut self, design: StoredLevel, sketch: OnceCell<Option<Rc<EditableLevel>>>) {
        let place =
            (self.0).partition_point(|other| other.design.unix_seconds > design.unix_seconds);
        self.0.insert(
            place,
            Item {
                design,
                sketch,
                is_playable: OnceCell::new(),
            },
        );
    }

    pub fn put(&mut self, design: StoredLevel, sketch: EditableLevel) {
        self.remove(design.id);
        self.insert(design, Some(Rc::new(sketch)).into());
    }

    pub fn remove(&mut self, id: u64) {
        self.0.retain(|item| item.design.id != id);
    }

    pub fn levels(&self) -> impl Iterator<Item = &StoredLevel> {
        self.0.iter().map(|item| &item.design)
    }

    /// `None` also if it cannot be read.
    pub fn sketch(&self, id: u64) -> Option<&Rc<EditableLevel>> {
        let Item { design, sketch, .. } = self.item(id)?;
        let unpack = || {
            Some(Rc::new(EditableLevel::new(
                UnvalidatedLevel::from_code(&design.code).ok()?,
            )))
        };
        sketch.get_or_init(unpack).as_ref()
    }

    pub fn is_playable(&self, id: u64) -> bool {
        let check = || {
            self.sketch(id)
                .is_some_and(|sketch| sketch.finish().is_ok())
        };
        self.item(id)
            .is_some_and(|item| *item.is_playable.get_or_init(check))
    }

    fn item(&self, id: u64) -> Option<&Item> {
        self.0.iter().find(|item| item.design.id == id)
    }

    /// `stem` and the first number with which no level has that name.
    pub fn free_name(&self, stem: &str, first: u32) -> String {
        let is_taken = |name: &String| {
            let mut sketches = self.levels().filter_map(|design| self.sketch(design.id));
            sketches.any(|sketch| sketch.level.name == *name)
        };
        let mut names = (first..).map(|number| format!("{stem} {number}"));
        names.find(|name| !is_taken(name)).unwrap_or_default()
    }
}
