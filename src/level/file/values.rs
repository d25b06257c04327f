//! How single values are spelled in a file.
//!
//! A serde error is only a message. So a reader here fails with a tag for what it expected, and
//! [`explain`] turns that tag into a typed [`Cause`].

use std::ops::RangeInclusive;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::level::{Cause, Excerpt, Expected, Food, MAX_GOAL_APPLES, MAX_SEED, SkinId, ThemeId};
use crate::rules::{Cell, Goal, MAX_SIDE, Twist, Twists};

const FORMAT_TAG: &str = "format";
const SIZE_TAG: &str = "size";
const GOAL_TAG: &str = "goal";
const TWIST_TAG: &str = "twist";
const FOOD_TAG: &str = "food";
const THEME_TAG: &str = "theme";
const SKIN_TAG: &str = "skin";

/// The cause behind serde's `message` about a value of `key`. `source` is the value as the file
/// spells it, and `text` is its content if it is a string.
pub fn explain(message: &str, key: &str, source: &str, text: Option<&str>) -> Option<Cause> {
    // serde's own messages end like "expected a boolean".
    let expected = match message.rsplit("expected ").next()? {
        "a boolean" => Expected::Boolean,
        "a string" => Expected::Text,
        "a sequence" => Expected::List,
        FORMAT_TAG => Expected::Format,
        SIZE_TAG => Expected::Size,
        GOAL_TAG => Expected::Goal,
        TWIST_TAG => return Some(Cause::UnknownTwist(Excerpt::new(text?))),
        FOOD_TAG => Expected::OneOf(Food::ALL.map(Food::name).into()),
        THEME_TAG => Expected::OneOf(ThemeId::ALL.map(ThemeId::name).into()),
        SKIN_TAG => Expected::OneOf(SkinId::ALL.map(SkinId::name).into()),
        range => {
            let (min, max) = range.split_once("..=")?;
            Expected::Number {
                min: min.parse().ok()?,
                max: max.parse().ok()?,
            }
        }
    };
    Some(Cause::InvalidValue {
        key: Excerpt::new(key),
        expected,
        found: Excerpt::new(source),
    })
}

/// Reads a string and parses it. Any other value, or a string that does not parse, fails with `tag`.
fn parse_string<'de, T, D: Deserializer<'de>>(
    deserializer: D,
    tag: &str,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<T, D::Error> {
    match String::deserialize(deserializer) {
        Ok(text) => parse(&text).ok_or_else(|| D::Error::custom(tag)),
        Err(_) => Err(D::Error::custom(tag)),
    }
}

/// Reads a whole number. The tag of a failure is the range itself, like `0..=100`.
fn number<'de, D: Deserializer<'de>>(
    deserializer: D,
    range: RangeInclusive<u64>,
) -> Result<u64, D::Error> {
    match u64::deserialize(deserializer) {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(D::Error::custom(format!(
            "{}..={}",
            range.start(),
            range.end()
        ))),
    }
}

/// Reads a whole number from `MIN` to `MAX`.
pub fn in_range<'de, const MIN: u32, const MAX: u32, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<u32, D::Error> {
    number(deserializer, MIN.into()..=MAX.into()).map(|number| number as u32)
}

pub fn seed<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    number(deserializer, 0..=MAX_SEED)
}

/// The value of `format`, which may be newer than this version reads.
pub struct Format(pub u64);

impl<'de> Deserialize<'de> for Format {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let format = number(deserializer, 1..=u64::MAX);
        format.map(Self).map_err(|_| D::Error::custom(FORMAT_TAG))
    }
}

/// The value of `size`.
pub struct Size(pub Cell);

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parse_string(deserializer, SIZE_TAG, parse_size).map(Self)
    }
}

/// Parses the size of a board, like `17x15`.
pub fn parse_size(text: &str) -> Option<Cell> {
    let parse_side = |text: &str| {
        let side = text.trim().parse().ok()?;
        (1..=MAX_SIDE).contains(&side).then_some(side)
    };
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    Some(Cell::new(parse_side(width)?, parse_side(height)?))
}

impl<'de> Deserialize<'de> for Food {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parse_string(deserializer, FOOD_TAG, Self::from_name)
    }
}

impl<'de> Deserialize<'de> for ThemeId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parse_string(deserializer, THEME_TAG, Self::from_name)
    }
}

impl<'de> Deserialize<'de> for SkinId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parse_string(deserializer, SKIN_TAG, Self::from_name)
    }
}

/// A goal is a name like `"duel"`, or a count like `"10 apples"` or `"10 apples, then burrow"`.
pub mod goal {
    use super::*;

    const THEN_BURROW: &str = ", then burrow";

    pub fn serialize<S: Serializer>(goal: &Goal, serializer: S) -> Result<S::Ok, S::Error> {
        match goal {
            Goal::Fill => "fill".into(),
            Goal::LastAlive => "last alive".into(),
            Goal::Duel => "duel".into(),
            Goal::Apples(count) => format!("{count} apples"),
            Goal::Burrow(count) => format!("{count} apples{THEN_BURROW}"),
        }
        .serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Goal, D::Error> {
        parse_string(deserializer, GOAL_TAG, parse)
    }

    fn parse(text: &str) -> Option<Goal> {
        match text.to_ascii_lowercase().as_str() {
            "fill" => Some(Goal::Fill),
            "last alive" => Some(Goal::LastAlive),
            "duel" => Some(Goal::Duel),
            text => match text.strip_suffix(THEN_BURROW) {
                Some(apples) => parse_apples(apples).map(Goal::Burrow),
                None => parse_apples(text)
                    .filter(|&count| count > 0)
                    .map(Goal::Apples),
            },
        }
    }

    /// Parses `1 apple` or `10 apples`.
    fn parse_apples(text: &str) -> Option<u32> {
        let count = text.trim_end_matches('s').strip_suffix(" apple")?;
        count.parse().ok().filter(|&count| count <= MAX_GOAL_APPLES)
    }
}

/// Twists are a list of names, in any order and any case.
pub mod twists {
    use super::*;

    /// One item of the list. As a newtype, it gets errors that point at its own line.
    #[derive(Deserialize)]
    struct Item(#[serde(deserialize_with = "twist")] Twist);

    pub fn serialize<S: Serializer>(twists: &Twists, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(twists.iter().map(Twist::name))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Twists, D::Error> {
        let items = Vec::<Item>::deserialize(deserializer)?;
        Ok(items.into_iter().map(|Item(twist)| twist).collect())
    }

    fn twist<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Twist, D::Error> {
        let name = String::deserialize(deserializer)?;
        Twist::from_name(&name).ok_or_else(|| D::Error::custom(TWIST_TAG))
    }
}
