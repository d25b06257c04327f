//! Which palettes and scenery a picture uses.

use super::art::{self, Strip};
use crate::level::{Food, Look};

/// Everything about the look that a player or a level can choose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub theme: &'static Theme,
    /// An index into `art::SKINS`.
    pub skin: usize,
    pub food: Strip,
    /// Reduced motion: nothing shakes, bobs or flies about.
    pub reduced_motion: bool,
}

impl Style {
    /// As a level asks to be shown. It may leave the `theme` to the player.
    pub fn of(look: &Look, theme: &'static Theme) -> Self {
        Self {
            theme: look.theme.as_deref().map_or(theme, Theme::named),
            skin: 0,
            food: if look.food == Food::Heart {
                art::HEART
            } else {
                art::APPLE
            },
            reduced_motion: false,
        }
    }

    /// The first snake wears the chosen skin, and the others those that follow.
    pub fn skin_of(self, snake: usize) -> usize {
        (self.skin + snake) % art::SKINS.len()
    }
}

#[derive(Debug, PartialEq)]
pub struct Theme {
    /// Its column in `inks.txt`.
    pub name: &'static str,
    pub(super) floor: Strip,
    pub(super) outside: Strip,
    /// In layers, each of which goes all the way round before the next.
    pub(super) fence: &'static [Strip],
    pub(super) wall: Strip,
    /// What stands outside the fence: close by, and further off.
    pub(super) small: &'static [Strip],
    pub(super) large: &'static [Strip],
    pub(super) critter: Option<Strip>,
}

const GARDEN: Theme = Theme {
    name: "garden",
    floor: art::LAWN,
    outside: art::TURF,
    fence: &[art::HEDGE_LINE, art::HEDGE_SIDE, art::HEDGE],
    wall: art::WALL,
    small: &[
        art::FLOWERS,
        art::FLOWERS,
        art::FLOWERS,
        art::FLOWERS,
        art::BUSH,
        art::PEBBLE,
        art::TOADSTOOL,
    ],
    large: &[art::TREE, art::TREE, art::TREE, art::PINE],
    critter: Some(art::BUTTERFLY),
};
const NIGHT: Theme = Theme {
    name: "night",
    small: &[
        art::FLOWERS,
        art::FLOWERS,
        art::TOADSTOOL,
        art::TOADSTOOL,
        art::BUSH,
        art::PEBBLE,
    ],
    large: &[art::PINE],
    critter: Some(art::FIREFLY),
    ..GARDEN
};
const DESERT: Theme = Theme {
    name: "desert",
    floor: art::SAND,
    outside: art::DUNES,
    fence: &[art::WALL],
    small: &[
        art::PEBBLE,
        art::SCRUB,
        art::SCRUB,
        art::SCRUB,
        art::SCRUB,
        art::BONES,
    ],
    large: &[art::CACTUS, art::CACTUS, art::SCRUB],
    critter: None,
    ..GARDEN
};
const LCD: Theme = Theme {
    name: "lcd",
    floor: art::MATRIX,
    outside: art::BEZEL,
    small: &[],
    large: &[],
    fence: &[art::BRICK],
    wall: art::BRICK,
    critter: None,
};
const CONTRAST: Theme = Theme {
    name: "contrast",
    floor: art::LAWN,
    outside: art::TURF,
    ..LCD
};

impl Theme {
    /// The first is the default.
    pub const CHOICES: [&Self; 4] = [&GARDEN, &NIGHT, &DESERT, &LCD];
    pub const HIGH_CONTRAST: &Self = &CONTRAST;

    pub fn named(name: &str) -> &'static Self {
        Self::CHOICES
            .into_iter()
            .find(|theme| theme.name == name)
            .unwrap_or(&GARDEN)
    }

    /// For the campaign's map, which must not be bare: the LCD, which has no plants, gets a town.
    pub(super) fn scenic(&self) -> Self {
        let (small, large): (&[_], &[_]) = match self.name {
            "lcd" => (
                &[art::FLOWERS, art::FLOWERS, art::BUSH],
                &[art::TOWER, art::TOWER, art::PINE],
            ),
            _ => (self.small, self.large),
        };
        Self {
            small,
            large,
            ..*self
        }
    }

    /// For rival snakes and their food, which must be told apart at a glance. The LCD's cannot.
    pub(super) fn in_colour(&self) -> &Self {
        if self.name == LCD.name { &GARDEN } else { self }
    }

    /// The atlas row of this theme's first palette.
    pub(super) fn first_row(&self) -> usize {
        let index = art::THEMES.iter().position(|&name| name == self.name);
        index.expect("a theme has a column of inks") * Palette::Skin(art::SKINS.len()).row()
    }
}

/// A palette within a theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    Plain,
    /// Every ink as a shadow on the floor.
    Shadow,
    // Colours for lettering and icons.
    Accent,
    Dim,
    Engraved,
    Skin(usize),
    /// A skin without its outline.
    Flesh(usize),
}

impl Palette {
    /// In the order in which the atlas generator writes them.
    pub(super) fn row(self) -> usize {
        match self {
            Self::Plain => 0,
            Self::Shadow => 1,
            Self::Accent => 2,
            Self::Dim => 3,
            Self::Engraved => 4,
            Self::Skin(skin) => 5 + 2 * skin,
            Self::Flesh(skin) => 6 + 2 * skin,
        }
    }
}
