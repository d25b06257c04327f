//! How a level is shown.

use serde::{Deserialize, Serialize};

use super::{SkinId, ThemeId};

/// The `[look]` table: how a level is shown. It never changes the result of a replay.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default)]
pub struct Look {
    pub food: Food,
    /// `None` leaves the theme to the player.
    pub theme: Option<ThemeId>,
    /// The skin of the first snake. The other snakes wear the skins that follow it. `None` leaves
    /// the skin to the player.
    pub skin: Option<SkinId>,
    /// Whether to show the on-screen D-pad.
    pub dpad: bool,
    /// Whether a bare board is resized to fit the window when a game starts.
    pub fit: bool,
}

/// What the apples look like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Food {
    #[default]
    Apple,
    Heart,
}

impl Food {
    pub const ALL: [Self; 2] = [Self::Apple, Self::Heart];

    /// The name in files, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Apple => "apple",
            Self::Heart => "heart",
        }
    }

    /// The inverse of [`Self::name`], ignoring case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|food| food.name().eq_ignore_ascii_case(name))
    }
}
