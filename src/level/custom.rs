//! The bare boards that the menu of custom games can set up.

use super::{Level, ScoreKey};
use crate::rules::{Cell, Rules, Twists};

/// The name of a custom game among the modes.
pub const CUSTOM: &str = "custom";

/// The size and rules of a custom game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CustomGame {
    pub width: u32,
    pub height: u32,
    pub apples: u32,
    pub growth: u32,
    pub wrap: bool,
}

impl Default for CustomGame {
    fn default() -> Self {
        Self {
            width: 20,
            height: 15,
            apples: 1,
            growth: 1,
            wrap: false,
        }
    }
}

impl CustomGame {
    pub fn size(self) -> Cell {
        Cell::new(self.width as i32, self.height as i32)
    }

    pub fn level(self) -> Level {
        let rules = Rules {
            apples: self.apples,
            growth: self.growth,
            wrap: self.wrap,
            ..Rules::default()
        };
        Level::empty(self.size(), rules)
    }

    /// The key of this game with `twists`, which is that of a mode if it equals one.
    pub fn score_key(self, twists: Twists) -> ScoreKey {
        let key = ScoreKey::Custom(self, twists);
        ScoreKey::of(&key.level()).map_or(key, |(key, _)| key)
    }

    /// The only custom game that `level` could be.
    pub(super) fn nearest_to(level: &Level) -> Self {
        let size = level.size().as_uvec2();
        Self {
            width: size.x,
            height: size.y,
            apples: level.rules.apples,
            growth: level.rules.growth,
            wrap: level.rules.wrap,
        }
    }
}
