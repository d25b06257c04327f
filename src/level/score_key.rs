//! Which games compete for the same best score.
//!
//! Anyone can write a name into a file, so only the board and the rules decide.

use std::fmt;
use std::str::FromStr;

use super::{CUSTOM, CustomGame, DAILY, Day, Level, ModeId, Speed, daily, parse_size};
use crate::rules::{Twist, Twists};

/// A board with its rules, under which best scores are kept for each speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ScoreKey {
    Mode(ModeId, Twists),
    Custom(CustomGame, Twists),
    Daily(Day),
}

impl ScoreKey {
    /// The key of a level and the speed that its rules have. A level that no menu can set up has
    /// none. A custom game with the board and rules of a mode gets the key of that mode.
    pub fn of(level: &Level) -> Option<(Self, Speed)> {
        let twists = level.rules.twists;
        let daily = level.seed().and_then(Day::from_number).map(Self::Daily);
        let modes = ModeId::all().map(|mode| Self::Mode(mode, twists));
        let custom = Self::Custom(CustomGame::nearest_to(level), twists);
        let mut candidates = daily.into_iter().chain(modes).chain([custom]);
        candidates.find_map(|key| Some((key, key.speed_of(level)?)))
    }

    /// The level that this key stands for, at the normal speed.
    pub fn level(self) -> Level {
        let (mut level, twists) = match self {
            Self::Mode(mode, twists) => (mode.level().clone(), twists),
            Self::Custom(custom, twists) => (custom.level(), twists),
            Self::Daily(day) => return daily(day),
        };
        level.rules.twists = twists;
        level
    }

    /// The speed at which `level` has the board and the rules of this key, if there is one.
    fn speed_of(self, level: &Level) -> Option<Speed> {
        let speeds: &[Speed] = match self {
            _ if level.flags().stepwise => &[Speed::Step],
            Self::Daily(_) => &[Speed::Normal],
            _ => &[Speed::Normal, Speed::Slow, Speed::Fast],
        };
        let original = self.level();
        let has_rules = |&speed: &Speed| speed.scale(original.rules) == level.rules;
        let speed = speeds.iter().copied().find(has_rules)?;
        let has_board = level.layout == original.layout || (original.look.fit && level.is_bare());
        has_board.then_some(speed)
    }
}

/// The form in saves, which may never change: `garden+night+twin`, `daily 2027-01-02` or
/// `custom 20x15 apples 1 growth 1 wrap+night`.
impl fmt::Display for ScoreKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let twists = match *self {
            Self::Daily(day) => return write!(f, "{DAILY} {day}"),
            Self::Mode(mode, twists) => {
                f.write_str(mode.name())?;
                twists
            }
            Self::Custom(custom, twists) => {
                write!(f, "{CUSTOM} {}x{}", custom.width, custom.height)?;
                write!(f, " apples {} growth {}", custom.apples, custom.growth)?;
                if custom.wrap {
                    f.write_str(" wrap")?;
                }
                twists
            }
        };
        for name in twists.sorted_names() {
            write!(f, "+{name}")?;
        }
        Ok(())
    }
}

/// A score key that this version does not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownScoreKey;

impl FromStr for ScoreKey {
    type Err = UnknownScoreKey;

    fn from_str(text: &str) -> Result<Self, UnknownScoreKey> {
        parse(text).ok_or(UnknownScoreKey)
    }
}

fn parse(text: &str) -> Option<ScoreKey> {
    let mut parts = text.split('+');
    let words: Vec<&str> = parts.next()?.split(' ').collect();
    let twists: Twists = parts.map(Twist::from_name).collect::<Option<_>>()?;
    match words[..] {
        [DAILY, day] if twists.is_empty() => day.parse().ok().map(ScoreKey::Daily),
        [
            CUSTOM,
            size,
            "apples",
            apples,
            "growth",
            growth,
            ref wrap @ ..,
        ] => {
            let size = parse_size(size)?.as_uvec2();
            let custom = CustomGame {
                width: size.x,
                height: size.y,
                apples: apples.parse().ok()?,
                growth: growth.parse().ok()?,
                wrap: wrap == ["wrap"],
            };
            // Version 0.2.0 stored a custom key even for the board and rules of a mode.
            (custom.wrap || wrap.is_empty()).then(|| custom.score_key(twists))
        }
        [mode] => Some(ScoreKey::Mode(ModeId::from_name(mode)?, twists)),
        _ => None,
    }
}
