//! My levels: the levels that the player has stored.

use std::cmp::Reverse;

use super::opened_text::OpenedText;
use crate::edit::EditableLevel;
use crate::level::{self, Level, NameKind, ScoreKey, UnvalidatedLevel};
use crate::save::{LevelSummary, StoredLevel};
use crate::tr;

/// The stored levels, with the last changed first.
pub struct LevelLibrary(Vec<StoredLevel>);

/// What the editor opens on.
#[derive(Clone)]
pub enum EditorSource {
    /// A blank board, which joins My levels with its first change.
    New,
    /// The stored level with this id.
    Stored(u64),
    /// A level from elsewhere, which joins My levels even if it is not changed.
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
    pub fn from_text(text: OpenedText) -> Result<(Self, Vec<level::Remark>), level::Error> {
        match Level::open_to_edit(text.file_name, text.text) {
            Ok((level, remarks)) => Ok((Self::copy_of(level), remarks)),
            Err(error) => {
                let unfinished =
                    UnvalidatedLevel::parse_file(text.file_name, text.text).map_err(|_| error)?;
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
        Self(levels)
    }

    /// Adds a level, in place of any with its id. It moves only if its time or its code is new.
    pub fn put(&mut self, level: StoredLevel) {
        let is_same = |old: &&mut StoredLevel| {
            old.id == level.id && old.unix_seconds == level.unix_seconds && old.code == level.code
        };
        if let Some(old) = self.0.iter_mut().find(is_same) {
            *old = level;
            return;
        }
        self.remove(level.id);
        let place = self
            .0
            .partition_point(|other| other.unix_seconds > level.unix_seconds);
        self.0.insert(place, level);
    }

    pub fn remove(&mut self, id: u64) {
        self.0.retain(|level| level.id != id);
    }

    pub fn iter(&self) -> impl Iterator<Item = &StoredLevel> {
        self.0.iter()
    }

    pub fn get(&self, id: u64) -> Option<&StoredLevel> {
        self.iter().find(|level| level.id == id)
    }

    /// Unpacks the level with this id, which is slow for a huge one. `None` if it cannot be read.
    pub fn unpack(&self, id: u64) -> Option<EditableLevel> {
        UnvalidatedLevel::from_code(&self.get(id)?.code)
            .ok()
            .map(EditableLevel::new)
    }

    pub fn name(&self, id: u64) -> Option<String> {
        Some(self.get(id)?.summary.as_ref()?.name.clone())
    }

    /// Works out one summary that is missing, and returns its level so that it can be stored.
    /// A level that cannot be read, such as one from a newer version, is left out of the list.
    pub fn summarise_next(&mut self) -> Option<StoredLevel> {
        loop {
            let index = self.0.iter().position(|level| level.summary.is_none())?;
            match self.unpack(self.0[index].id) {
                Some(level) => {
                    self.0[index].summary = Some(LevelSummary::of(&level));
                    return Some(self.0[index].clone());
                }
                None => self.0.remove(index),
            };
        }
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
        let name_of = |stored: &StoredLevel| {
            let unpacked = || self.unpack(stored.id).map(|level| level.level.name.clone());
            self.name(stored.id).or_else(unpacked)
        };
        let taken: Vec<String> = self.iter().filter_map(name_of).collect();
        names.find(|name| !taken.contains(name)).unwrap_or_default()
    }
}
