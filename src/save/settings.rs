//! The player's settings. Each field is a key of `[settings]` or `[custom]` in the save.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::fields::{InRange, known_pairs, name_or_default};
use super::names::twist_names;
use crate::level::{CUSTOM, CustomGame, DAILY, ModeId, SkinId, Speed, ThemeId};
use crate::rules::{MAX_APPLES, MAX_SIDE, Twists};

type Volume = InRange<{ *Settings::VOLUMES.start() as u32 }, { *Settings::VOLUMES.end() as u32 }>;
type Side = InRange<1, { MAX_SIDE as u32 }>;
type Apples = InRange<0, MAX_APPLES>;
type Growth = InRange<0, 1000>;

/// What the player has chosen.
///
/// A new field is read, written and merged with no other change. A field that holds a name needs
/// `name_or_default`, so that a name from a later version does not count as damage.
#[derive(Clone, Debug, SmartDefault, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The mode that was played last.
    #[serde(deserialize_with = "name_or_default")]
    pub mode: ModeChoice,
    #[serde(deserialize_with = "name_or_default")]
    pub speed: Speed,
    /// Stored as a section of its own.
    #[serde(skip)]
    pub custom: CustomGame,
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
    pub skin: SkinId,
    #[serde(deserialize_with = "name_or_default")]
    pub theme: ThemeId,
    pub high_contrast: bool,
    /// `None` follows the system's setting.
    pub reduced_motion: Option<bool>,
    #[serde(deserialize_with = "name_or_default")]
    pub dpad: Dpad,
    pub two_buttons: bool,
    /// Whether to show the game time and splits.
    pub timer: bool,
    #[serde(with = "twist_names")]
    pub twists: Twists,
    /// The key of each action that was rebound, both by name.
    #[serde(deserialize_with = "known_pairs")]
    pub keys: BTreeMap<String, String>,
}

impl Settings {
    /// The range of `effects` and `music`.
    pub const VOLUMES: RangeInclusive<u8> = 0..=10;
}

/// An entry of the Modes menu.
#[derive(Clone, Copy, Debug, SmartDefault, PartialEq, Eq)]
pub enum ModeChoice {
    #[default]
    Mode(ModeId),
    Custom,
    Daily,
}

impl ModeChoice {
    /// The name in saves.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mode(mode) => mode.name(),
            Self::Custom => CUSTOM,
            Self::Daily => DAILY,
        }
    }

    pub fn all() -> Vec<Self> {
        ModeId::all()
            .map(Self::Mode)
            .chain([Self::Custom, Self::Daily])
            .collect()
    }
}

/// Stores a [`CustomGame`], within the limits of a level.
#[derive(Serialize, Deserialize)]
#[serde(remote = "CustomGame", default = "CustomGame::default")]
pub(super) struct CustomKeys {
    #[serde(with = "Side")]
    width: u32,
    #[serde(with = "Side")]
    height: u32,
    #[serde(with = "Apples")]
    apples: u32,
    #[serde(with = "Growth")]
    growth: u32,
    wrap: bool,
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
