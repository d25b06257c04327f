//! The identifiers of the skins.

use serde::Serialize;

/// A skin: the colours and the pattern of a snake.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum SkinId {
    #[default]
    River,
    Tiger,
    Grass,
    Plum,
    Frost,
    Coral,
    Ember,
}

impl SkinId {
    /// In the order of `xtask/art/skins.txt`.
    pub const ALL: [Self; 7] = [
        Self::River,
        Self::Tiger,
        Self::Grass,
        Self::Plum,
        Self::Frost,
        Self::Coral,
        Self::Ember,
    ];

    /// The skin that comes `places` after this one, going round.
    pub fn after(self, places: usize) -> Self {
        Self::ALL[(self as usize + places) % Self::ALL.len()]
    }

    /// The name in files, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::River => "river",
            Self::Tiger => "tiger",
            Self::Grass => "grass",
            Self::Plum => "plum",
            Self::Frost => "frost",
            Self::Coral => "coral",
            Self::Ember => "ember",
        }
    }

    /// The inverse of [`Self::name`], ignoring case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|id| id.name().eq_ignore_ascii_case(name))
    }
}
