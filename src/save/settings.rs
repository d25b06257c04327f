//! The player's settings. Each field is a key of `[settings]` or `[custom]` in the save.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use smart_default::SmartDefault;

use super::fields::{InRange, choice, known_pairs, name_or_default};
use crate::level::Speed;
use crate::rules::{MAX_APPLES, MAX_SIDE, Twist, Twists};

type Volume = InRange<{ *Settings::VOLUMES.start() as u32 }, { *Settings::VOLUMES.end() as u32 }>;
type Side = InRange<{ *Custom::SIDES.start() }, { *Custom::SIDES.end() }>;
type Apples = InRange<{ *Custom::APPLES.start() }, { *Custom::APPLES.end() }>;
type Growth = InRange<{ *Custom::GROWTHS.start() }, { *Custom::GROWTHS.end() }>;

/// What the player has chosen.
///
/// A new field is read, written and merged with no other change. A field that holds a name needs
/// `name_or_default`, so that a name from a later version does not count as damage.
#[derive(Clone, Debug, SmartDefault, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The mode that was played last.
    #[default = "garden"]
    #[serde(deserialize_with = "name_or_default")]
    pub mode: String,
    #[serde(deserialize_with = "name_or_default")]
    pub speed: Speed,
    /// Stored as a section of its own.
    #[serde(skip)]
    pub custom: Custom,
    /// The volume of the sound effects.
    #[default = 8]
    #[serde(with = "Volume")]
    pub effects: u8,
    /// The volume of the music.
    #[default = 5]
    #[serde(with = "Volume")]
    pub music: u8,
    pub muted: bool,
    pub full_screen: bool,
    #[serde(deserialize_with = "name_or_default")]
    pub skin: String,
    #[serde(deserialize_with = "name_or_default")]
    pub theme: String,
    pub high_contrast: bool,
    /// `None` follows the system's setting.
    pub reduced_motion: Option<bool>,
    #[serde(deserialize_with = "name_or_default")]
    pub dpad: Dpad,
    pub two_buttons: bool,
    /// Whether to show the game time and splits.
    pub timer: bool,
    /// The names of the twists that are on, separated by spaces.
    #[serde(deserialize_with = "name_or_default")]
    pub twists: String,
    /// The key of each action that was rebound, both by name.
    #[serde(deserialize_with = "known_pairs")]
    pub keys: BTreeMap<String, String>,
}

impl Settings {
    /// The range of `effects` and `music`.
    pub const VOLUMES: RangeInclusive<u8> = 0..=10;

    pub fn twists(&self) -> Twists {
        let is_on = |twist: &Twist| self.twists.split(' ').any(|name| name == twist.name());
        Twist::ALL.into_iter().filter(is_on).collect()
    }

    pub fn set_twists(&mut self, twists: Twists) {
        self.twists = Vec::from_iter(twists.iter().map(Twist::name)).join(" ");
    }
}

/// The board and rules of a custom game, within the limits of a level.
#[derive(Clone, Copy, Debug, SmartDefault, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Custom {
    #[default = 20]
    #[serde(with = "Side")]
    pub width: u32,
    #[default = 15]
    #[serde(with = "Side")]
    pub height: u32,
    #[default = 1]
    #[serde(with = "Apples")]
    pub apples: u32,
    #[default = 1]
    #[serde(with = "Growth")]
    pub growth: u32,
    pub wrap: bool,
}

impl Custom {
    pub const SIDES: RangeInclusive<u32> = 1..=MAX_SIDE as u32;
    pub const APPLES: RangeInclusive<u32> = 0..=MAX_APPLES;
    pub const GROWTHS: RangeInclusive<u32> = 0..=1000;
}

/// Where the on-screen D-pad is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dpad {
    /// The mode decides.
    #[default]
    Auto,
    Off,
    Left,
    Right,
}

impl Dpad {
    pub const ALL: [Self; 4] = [Self::Auto, Self::Off, Self::Left, Self::Right];

    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Off => "off",
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

impl Serialize for Dpad {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Dpad {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        choice(deserializer, &Self::ALL, Self::name)
    }
}
