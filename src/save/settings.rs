use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::level::Speed;
use crate::rules::{MAX_APPLES, MAX_SIDE, Twist, Twists};

/// What the player has chosen. Names are kept as they are, known to this version or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The last one played.
    pub mode: String,
    pub speed: Speed,
    pub custom: Custom,
    pub effects: u8,
    pub music: u8,
    pub muted: bool,
    pub full_screen: bool,
    pub skin: String,
    pub theme: String,
    pub high_contrast: bool,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    pub dpad: Dpad,
    pub two_buttons: bool,
    /// Show the game time and splits.
    pub timer: bool,
    /// The names of the twists that are on, with spaces between.
    pub twists: String,
    /// From the name of an action to the name of its key, for those that were rebound.
    pub keys: BTreeMap<String, String>,
}

impl Settings {
    pub fn twists(&self) -> Twists {
        let is_on = |twist: &Twist| self.twists.split(' ').any(|name| name == twist.name());
        Twist::ALL.into_iter().filter(is_on).collect()
    }

    pub fn set_twists(&mut self, twists: Twists) {
        self.twists = Vec::from_iter(twists.iter().map(Twist::name)).join(" ");
    }

    /// For `effects` and `music`.
    pub const VOLUMES: RangeInclusive<u8> = 0..=10;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: "garden".into(),
            speed: Speed::default(),
            custom: Custom::default(),
            effects: 8,
            music: 5,
            muted: false,
            full_screen: false,
            skin: String::new(),
            theme: String::new(),
            high_contrast: false,
            reduced_motion: None,
            dpad: Dpad::default(),
            two_buttons: false,
            timer: false,
            twists: String::new(),
            keys: BTreeMap::new(),
        }
    }
}

/// The board and rules of a custom game, within the limits of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Custom {
    pub width: u32,
    pub height: u32,
    pub apples: u32,
    pub growth: u32,
    pub wrap: bool,
}

impl Custom {
    pub const SIDES: RangeInclusive<u32> = 1..=MAX_SIDE as u32;
    pub const APPLES: RangeInclusive<u32> = 0..=MAX_APPLES;
    pub const GROWTHS: RangeInclusive<u32> = 0..=1000;
}

impl Default for Custom {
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

/// Where the on-screen D-pad is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dpad {
    /// Left to the mode.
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
