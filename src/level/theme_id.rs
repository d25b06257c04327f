//! The identifiers of the themes.

use serde::Serialize;

/// A theme: the colours and the scenery of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ThemeId {
    #[default]
    Garden,
    Night,
    Desert,
    Lcd,
}

impl ThemeId {
    pub const ALL: [Self; 4] = [Self::Garden, Self::Night, Self::Desert, Self::Lcd];

    /// The name in files, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Garden => "garden",
            Self::Night => "night",
            Self::Desert => "desert",
            Self::Lcd => "lcd",
        }
    }

    /// The inverse of [`Self::name`], ignoring case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|id| id.name().eq_ignore_ascii_case(name))
    }
}
