//! The campaign. Each of its levels is an ordinary file in `assets/campaign/`.

use std::sync::LazyLock;

use super::{Level, Speed};
use crate::rules::{Goal, World};

/// The ids of the worlds, which are the groups of levels that share a theme and a part of the map.
pub const WORLDS: [&str; 4] = ["clover-lawn", "amber-dunes", "moonlit-wood", "pocket-town"];
pub const LEVELS_PER_WORLD: usize = 6;
pub const CAMPAIGN_LEVELS: usize = WORLDS.len() * LEVELS_PER_WORLD;

macro_rules! levels {
    ($($key:literal $two:literal $three:literal,)+) => {
        const TABLE: [(&str, &str, [u8; 2]); CAMPAIGN_LEVELS] = [$((
            $key,
            include_str!(concat!("../../assets/campaign/", $key, ".toml")),
            [$two, $three],
        )),+];
    };
}

// Each row has the name of a file, which is also the level's key in a save, and then the seconds
// that earn two stars and three.
levels! {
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
    /// The campaign level with this seed and the board of `level`, and the speed that its rules have.
    pub fn of(level: &Level, seed: Option<u64>) -> Option<(Self, Speed)> {
        // Most levels are ruled out here, before the campaign's files are parsed.
        if !matches!(level.rules.goal, Goal::Burrow(_)) {
            return None;
        }
        let found = Self::all().find(|candidate| {
            let original = candidate.level();
            original.seed() == seed && original.layout == level.layout
        })?;
        let has_rules = |speed: &Speed| speed.scale(found.level().rules) == level.rules;
        Some((found, Speed::ALL.into_iter().find(has_rules)?))
    }

    /// The level at `index`, counted from 0, or the last if there are fewer.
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

    /// The place of its world in [`WORLDS`].
    pub fn world_index(self) -> usize {
        self.0 / LEVELS_PER_WORLD
    }

    pub fn ends_world(self) -> bool {
        (self.0 + 1).is_multiple_of(LEVELS_PER_WORLD)
    }

    /// The name of its file, and its key in saves and in the message catalogue.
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

    /// The longest time that earns two or three `stars`. One star has no limit.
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
