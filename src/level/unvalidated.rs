//! A level that may not be playable yet.

use std::sync::Arc;

use super::content::Content;
use super::paste::split_file_name;
use super::{Error, Level, file, unpack};
use crate::rules::{Cell, Layout};

/// A level in the editor. Its map may lack a head or the other end of a portal, and need not fit
/// its rules.
pub struct UnvalidatedLevel {
    /// The name, the rules and the look. The board in it is only a placeholder.
    pub level: Level,
    pub layout: Layout,
}

impl UnvalidatedLevel {
    pub fn of(mut level: Level) -> Self {
        let layout = std::mem::replace(&mut level.layout, Layout::empty(Cell::ONE).into());
        // A recorded game would not fit an edited board, and the skin belongs to that game.
        level.replay = None;
        level.look.skin = None;
        // The board keeps the size at which it is drawn.
        level.look.fit = false;
        Self {
            level,
            layout: Arc::unwrap_or_clone(layout),
        }
    }

    /// Reads a level in any form that [`Level::open`] takes, even if it is unfinished.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::parse_file("", text)
    }

    /// Like [`Self::parse`], for the text of a file. A bare map takes the name of the file.
    pub fn parse_file(name: &str, text: &str) -> Result<Self, Error> {
        let level = match Content::find(text, None)? {
            Content::Toml(toml) => file::read_unvalidated(&toml)?,
            Content::BareMap(toml) => Level {
                name: split_file_name(name).0.into(),
                ..file::read_unvalidated(&toml)?
            },
            Content::Foreign(..) => Level::open_to_edit(name, text)?.0,
        };
        Ok(Self::of(level))
    }

    pub fn from_code(code: &str) -> Result<Self, Error> {
        file::read_unvalidated(&unpack(code)?).map(Self::of)
    }

    pub fn into_toml(self) -> String {
        self.into_level().to_toml()
    }

    pub fn into_code(self) -> String {
        self.into_level().to_code()
    }

    /// The playable level, if the rules fit the board. The caller must have checked that there is
    /// a snake and that all portals are paired.
    pub fn finish(self) -> Result<Level, Error> {
        self.level.rules.check(&self.layout)?;
        Ok(self.into_level())
    }

    fn into_level(self) -> Level {
        Level {
            layout: Arc::new(self.layout),
            ..self.level
        }
    }
}
