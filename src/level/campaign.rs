//! The campaign. Each of its levels is an ordinary file in `assets/campaign/`.

use std::sync::LazyLock;

use super::{Level, Speed};
use crate::rules::{Goal, World};

/// The names of the worlds. Each takes the theme of its levels.
pub const WORLDS: [&str; 4] = ["Clover Lawn", "Amber Dunes", "Moonlit Wood", "Pocket Town"];
pub const LEVELS_PER_WORLD: usize = 6;
pub const CAMPAIGN_LEVELS: usize = WORLDS.len() * LEVELS_PER_WORLD;

macro_rules! stops {
    ($($key:literal $two:literal $three:literal,)+) => {
        const TABLE: [(&str, &str, [u8; 2]); CAMPAIGN_LEVELS] = [$((
            $key,
            include_str!(concat!("../../assets/campaign/", $key, ".toml")),
            [$two, $three],
        )),+];
    };
}

// The file, which also names its time in a save, and the seconds for two stars and for three.
stops! {
    "first-bites" 29 19,
    "flower-beds" 44 29,
    "snail-shell" 39 26,
    "over-the-edge" 39 26,
    "growth-spurt" 48 32,
    "old-maze" 33 22,

    "mirage" 45 30,
    "four-tombs" 32 21,
    "rockfall" 47 31,
    "locusts" 41 27,
    "pyramid" 48 32,
    "caravan" 47 31,

    "lantern" 38 25,
    "nightshade" 56 37,
    "two-minds" 35 23,
    "still-water" 38 25,
    "fairy-rings" 42 28,
    "poacher" 50 33,

    "dot-matrix" 41 27,
    "firewall" 44 29,
    "grand-prix" 54 36,
    "rush-hour" 41 27,
    "blackout" 53 35,
    "homecoming" 60 40,
}

/// A level of the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CampaignLevel(usize);

impl CampaignLevel {
    /// Counts from 0, and stays on the last.
    pub fn at(index: usize) -> Self {
        Self(index.min(CAMPAIGN_LEVELS - 1))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..CAMPAIGN_LEVELS).map(Self)
    }

    pub fn index(self) -> usize {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.0 + 1)
    }

    /// Its place in [`WORLDS`].
    pub fn world_index(self) -> usize {
        self.0 / LEVELS_PER_WORLD
    }

    pub fn ends_world(self) -> bool {
        (self.0 + 1).is_multiple_of(LEVELS_PER_WORLD)
    }

    pub fn key(self) -> &'static str {
        TABLE[self.0].0
    }

    pub fn level(self) -> &'static Level {
        static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
            let parse = |(_, text, _): &(_, &str, _)| {
                Level::parse(text).expect("a built-in level is valid")
            };
            TABLE.iter().map(parse).collect()
        });
        &LEVELS[self.0]
    }

    /// The time of a game at the normal speed, so that stars reward the route at any.
    pub fn time_ms(self, world: &World) -> u64 {
        world.steps() * u64::from(self.level().rules.step_ms)
    }

    /// The longest time that earns so many stars. Getting home at all earns one.
    pub fn limit_ms(self, stars: usize) -> Option<u64> {
        let seconds = TABLE[self.0].2.get(stars.checked_sub(2)?)?;
        Some(1000 * u64::from(*seconds))
    }

    pub fn stars(self, time_ms: u64) -> usize {
        1 + (2..=3)
            .filter(|&stars| Some(time_ms) <= self.limit_ms(stars))
            .count()
    }
}

impl Level {
    /// The level of the campaign that has this board, that seed and, at some speed, these rules.
    pub fn campaign_level(&self, seed: u64) -> Option<CampaignLevel> {
        let is_this = |stop: &CampaignLevel| {
            let original = stop.level();
            (original.layout == self.layout && original.seed() == Some(seed))
                && (Speed::ALL.iter()).any(|&speed| original.at_speed(speed).rules == self.rules)
        };
        matches!(self.rules.goal, Goal::Burrow(_)).then(|| CampaignLevel::all().find(is_this))?
    }
}
