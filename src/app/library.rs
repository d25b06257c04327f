//! My levels: the levels that the player has stored.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::rc::Rc;

use crate::edit::EditableLevel;
use crate::level::{self, Level, NameKind, ScoreKey, UnvalidatedLevel};
use crate::save::StoredLevel;
use crate::tr;

/// The stored levels, with the last changed first.
pub struct LevelLibrary(Vec<Entry>);

/// Unpacking and checking a large level is slow, so each is done once, when it is first needed.
struct Entry {
    stored: StoredLevel,
    unpacked: OnceCell<Option<Rc<EditableLevel>>>,
    is_playable: OnceCell<bool>,
}

/// What the editor opens on.
#[derive(Clone)]
pub enum EditorSource {
    /// A blank board, which joins My levels with its first change.
    New,
    /// The stored level with this id.
    Stored(u64),
    /// A level from elsewhere, which joins My levels at once.
    Copy(Box<EditableLevel>),
}

impl EditorSource {
    pub fn copy_of(mut level: Level) -> Self {
        // The name and the description of a mode would not be true of a changed copy.
        let is_built_in = matches!(
            ScoreKey::of(&level),
            Some((ScoreKey::Mode(..) | ScoreKey::Daily(_), _))
        );
        if is_built_in && level.name_kind() == NameKind::Reserved {
            level.name.clear();
            level.about.clear();
        }
        Self::copy(UnvalidatedLevel::of(level))
    }

    /// Reads pasted or dropped text, even if it is an unfinished level. Also gives the remarks on
    /// what did not carry over from another game's format.
    pub fn from_text(text: &str) -> Result<(Self, Vec<level::Remark>), level::Error> {
        match Level::open(text) {
            Ok((level, remarks)) => Ok((Self::copy_of(level), remarks)),
            Err(error) => {
                let unfinished = UnvalidatedLevel::parse(text).map_err(|_| error)?;
                Ok((Self::copy(unfinished), Vec::new()))
            }
        }
    }

    fn copy(level: UnvalidatedLevel) -> Self {
        Self::Copy(Box::new(EditableLevel::new(level)))
    }
}

impl LevelLibrary {
    pub fn new(mut levels: Vec<StoredLevel>) -> Self {
        // Among levels of the same second, the one that is listed last counts as the newest.
        levels.reverse();
        levels.sort_by_key(|level| Reverse(level.unix_seconds));
        Self(levels.into_iter().map(Entry::new).collect())
    }

    /// Adds a level as the newest, in place of any with its id.
    pub fn put(&mut self, stored: StoredLevel, level: EditableLevel) {
        self.remove(stored.id);
        let entry = Entry {
            unpacked: Some(Rc::new(level)).into(),
            ..Entry::new(stored)
        };
        self.0.insert(0, entry);
    }

    pub fn remove(&mut self, id: u64) {
        self.0.retain(|entry| entry.stored.id != id);
    }

    pub fn iter(&self) -> impl Iterator<Item = &StoredLevel> {
        self.0.iter().map(|entry| &entry.stored)
    }

    pub fn stored(&self, id: u64) -> Option<&StoredLevel> {
        self.entry(id).map(|entry| &entry.stored)
    }

    /// The level with this id, or `None` if there is none or it cannot be read.
    pub fn level(&self, id: u64) -> Option<&Rc<EditableLevel>> {
        let entry = self.entry(id)?;
        let unpack = || {
            let level = UnvalidatedLevel::from_code(&entry.stored.code).ok()?;
            Some(Rc::new(EditableLevel::new(level)))
        };
        entry.unpacked.get_or_init(unpack).as_ref()
    }

    pub fn name(&self, id: u64) -> Option<String> {
        self.level(id).map(|level| level.level.name.clone())
    }

    pub fn is_playable(&self, id: u64) -> bool {
        let check = || self.level(id).is_some_and(|level| level.finish().is_ok());
        self.entry(id)
            .is_some_and(|entry| *entry.is_playable.get_or_init(check))
    }

    /// The id of the level that was in the editor when the game last closed.
    pub fn open_in_editor(&self) -> Option<u64> {
        self.iter()
            .find(|level| level.is_open)
            .map(|level| level.id)
    }

    /// Marks every level but `kept` as closed, and returns those that were open.
    pub fn close_all_but(&mut self, kept: Option<u64>) -> Vec<StoredLevel> {
        let mut closed = Vec::new();
        for Entry { stored, .. } in &mut self.0 {
            if stored.is_open && Some(stored.id) != kept {
                stored.is_open = false;
                closed.push(stored.clone());
            }
        }
        closed
    }

    /// The first of `Level 1`, `Level 2` and so on that is not in use.
    pub fn name_for_new_level(&self) -> String {
        self.first_free_name((1..).map(|number| tr!("new-level-name", number = number)))
    }

    /// A free name for a duplicate: `Maze` and `Maze 2` both lead to `Maze 2`, `Maze 3` and so on.
    pub fn name_for_duplicate(&self, name: &str) -> String {
        let stem = match name.rsplit_once(' ') {
            Some((stem, number)) if number.parse::<u8>().is_ok() => stem,
            _ => name,
        };
        self.first_free_name((2..).map(|number| format!("{stem} {number}")))
    }

    fn first_free_name(&self, mut names: impl Iterator<Item = String>) -> String {
        let is_taken = |name: &String| {
            let mut levels = self.iter().filter_map(|stored| self.level(stored.id));
            levels.any(|level| level.level.name == *name)
        };
        names.find(|name| !is_taken(name)).unwrap_or_default()
    }

    fn entry(&self, id: u64) -> Option<&Entry> {
        self.0.iter().find(|entry| entry.stored.id == id)
    }
}

impl Entry {
    fn new(stored: StoredLevel) -> Self {
        Self {
            stored,
            unpacked: OnceCell::new(),
            is_playable: OnceCell::new(),
        }
    }
}
