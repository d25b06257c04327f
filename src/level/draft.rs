//! A level that may not be playable yet.

use std::sync::Arc;

use super::{Error, Level, read, unpack};
use crate::rules::{Cell, Layout};

/// Its map may lack a head or the other end of a portal, and need not fit its rules.
pub struct UnvalidatedLevel {
    /// The name, the rules and the look. The board in it means nothing.
    pub level: Level,
    pub layout: Layout,
}

impl UnvalidatedLevel {
    pub fn of(mut level: Level) -> Self {
        let layout = std::mem::replace(&mut level.layout, Layout::empty(Cell::ONE).into());
        // A game would not fit another board, and the board is to stay as it is drawn.
        (level.replay, level.look.fit) = (None, false);
        Self {
            level,
            layout: Arc::unwrap_or_clone(layout),
        }
    }

    pub fn parse(text: &str) -> Result<Self, Error> {
        read::read_draft(text).map(Self::of)
    }

    pub fn from_code(code: &str) -> Result<Self, Error> {
        Self::parse(&unpack(code)?)
    }

    pub fn into_toml(self) -> String {
        self.joined().to_toml()
    }

    pub fn into_code(self) -> String {
        self.joined().to_code()
    }

    /// The caller sees to it that there is a snake, and that all portals are paired.
    pub fn finish(self) -> Result<Level, Error> {
        self.level
            .rules
            .check(&self.layout)
            .map_err(|error| Error::new(error.to_string()))?;
        Ok(self.joined())
    }

    fn joined(self) -> Level {
        Level {
            layout: Arc::new(self.layout),
            ..self.level
        }
    }
}
