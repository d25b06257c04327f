//! Themes, skins and palettes: the colours and scenery in which a game is drawn.

use super::art::{self, Strip};
use crate::level::{Food, Look, SkinId, ThemeId};

/// Everything about the look that a player or a level can choose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub theme: &'static Theme,
    /// The skin of the first snake.
    pub skin: SkinId,
    pub food: Strip,
    /// If set, nothing shakes, bobs or flies about.
    pub reduced_motion: bool,
}

impl Style {
    /// The style that a level asks for. `theme` and `skin` are used where it names none.
    pub fn of(look: &Look, theme: ThemeId, skin: SkinId) -> Self {
        Self {
            theme: Theme::of(look.theme.unwrap_or(theme)),
            skin: look.skin.unwrap_or(skin),
            food: if look.food == Food::Heart {
                art::HEART
            } else {
                art::APPLE
            },
            reduced_motion: false,
        }
    }

    /// The first snake wears the chosen skin, and the others those that follow.
    pub fn skin_of(self, snake: usize) -> SkinId {
        self.skin.after(snake)
    }
}

/// A set of colours with the ground, walls and plants that go with it.
#[derive(Debug, PartialEq)]
pub struct Theme {
    /// The name of the theme's column in `inks.txt`.
    pub name: &'static str,
    pub(in crate::view) floor: Strip,
    pub(in crate::view) outside: Strip,
    /// The layers of the fence. Each is drawn all the way round before the next.
    pub(in crate::view) fence: &'static [Strip],
    pub(in crate::view) wall: Strip,
    /// The plants and stones that are scattered outside the fence.
    pub(in crate::view) small_plants: &'static [Strip],
    pub(in crate::view) large_plants: &'static [Strip],
    pub(in crate::view) creature: Option<Strip>,
}

const GARDEN: Theme = Theme {
    name: "garden",
    floor: art::LAWN,
    outside: art::TURF,
    fence: &[art::HEDGE_LINE, art::HEDGE_SIDE, art::HEDGE],
    wall: art::WALL,
    small_plants: &[
        art::FLOWERS,
        art::FLOWERS,
        art::FLOWERS,
        art::FLOWERS,
        art::BUSH,
        art::PEBBLE,
        art::TOADSTOOL,
    ],
    large_plants: &[art::TREE, art::TREE, art::TREE, art::PINE],
    creature: Some(art::BUTTERFLY),
};
const NIGHT: Theme = Theme {
    name: "night",
    small_plants: &[
        art::FLOWERS,
        art::FLOWERS,
        art::TOADSTOOL,
        art::TOADSTOOL,
        art::BUSH,
        art::PEBBLE,
    ],
    large_plants: &[art::PINE],
    creature: Some(art::FIREFLY),
    ..GARDEN
};
const DESERT: Theme = Theme {
    name: "desert",
    floor: art::SAND,
    outside: art::DUNES,
    fence: &[art::WALL],
    small_plants: &[
        art::PEBBLE,
        art::SCRUB,
        art::SCRUB,
        art::SCRUB,
        art::SCRUB,
        art::BONES,
    ],
    large_plants: &[art::CACTUS, art::CACTUS, art::SCRUB],
    creature: None,
    ..GARDEN
};
const LCD: Theme = Theme {
    name: "lcd",
    floor: art::MATRIX,
    outside: art::BEZEL,
    small_plants: &[],
    large_plants: &[],
    fence: &[art::BRICK],
    wall: art::BRICK,
    creature: None,
};
const CONTRAST: Theme = Theme {
    name: "contrast",
    floor: art::LAWN,
    outside: art::TURF,
    ..LCD
};

impl Theme {
    pub const HIGH_CONTRAST: &Self = &CONTRAST;

    pub fn of(id: ThemeId) -> &'static Self {
        match id {
            ThemeId::Garden => &GARDEN,
            ThemeId::Night => &NIGHT,
            ThemeId::Desert => &DESERT,
            ThemeId::Lcd => &LCD,
        }
    }

    /// The theme as the campaign map uses it. The LCD theme has no plants, so it gets a town.
    pub(in crate::view) fn for_campaign_map(&self) -> Self {
        let (small_plants, large_plants): (&[_], &[_]) = match self.name {
            "lcd" => (
                &[art::FLOWERS, art::FLOWERS, art::BUSH],
                &[art::TOWER, art::TOWER, art::PINE],
            ),
            _ => (self.small_plants, self.large_plants),
        };
        Self {
            small_plants,
            large_plants,
            ..*self
        }
    }

    /// The theme for rival snakes and their food. The LCD's colours are too alike to tell them
    /// apart.
    pub(in crate::view) fn in_colour(&self) -> &Self {
        if self.name == LCD.name { &GARDEN } else { self }
    }

    /// The atlas row of this theme's first palette.
    pub(in crate::view) fn first_row(&self) -> usize {
        let index = art::THEMES.iter().position(|&name| name == self.name);
        index.expect("a theme has a column of inks") * Palette::COUNT
    }
}

/// A palette within a theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    Plain,
    /// Draws every ink in the colour of a shadow on the floor.
    Shadow,
    // Colours for lettering and icons.
    Accent,
    Dim,
    Engraved,
    Skin(SkinId),
    /// A skin without its outline.
    SkinWithoutOutline(SkinId),
}

impl Palette {
    /// The number of palettes that belong to no skin.
    const SHARED: usize = 5;
    const COUNT: usize = Self::SHARED + 2 * SkinId::ALL.len();

    /// The palette's row within its theme, in the order that the atlas generator writes them.
    pub(in crate::view) fn row(self) -> usize {
        match self {
            Self::Plain => 0,
            Self::Shadow => 1,
            Self::Accent => 2,
            Self::Dim => 3,
            Self::Engraved => 4,
            Self::Skin(skin) => Self::SHARED + 2 * skin as usize,
            Self::SkinWithoutOutline(skin) => Self::SHARED + 2 * skin as usize + 1,
        }
    }
}
