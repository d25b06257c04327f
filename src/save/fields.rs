//! Serde adapters for stored fields: names that a later version may add, and numbers with limits.
//!
//! An unknown name is not damage. These adapters leave it out of memory, and it stays in the file
//! because only changed values are written.

use std::collections::BTreeMap;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::BestScores;
use crate::level::ScoreKey;

/// Reads a string as a `T`. A name that `T` refuses gives its default.
pub fn name_or_default<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: DeserializeOwned + Default,
{
    let name = String::deserialize(deserializer)?;
    Ok(parse_name(&name).unwrap_or_default())
}

/// Reads a table from names to names, without the entries in which either name is unknown.
pub fn known_pairs<'de, D, K, V>(deserializer: D) -> Result<BTreeMap<K, V>, D::Error>
where
    D: Deserializer<'de>,
    K: DeserializeOwned + Serialize + Ord,
    V: DeserializeOwned,
{
    let pairs = BTreeMap::<String, String>::deserialize(deserializer)?;
    Ok(pairs
        .iter()
        .filter_map(|(key, value)| Some((parse_key(key)?, parse_name(value)?)))
        .collect())
}

/// Reads `[best]`, without unknown keys, unknown speeds and scores of 0. Where two keys mean the
/// same board, as a mode and a custom game like it do, the higher score counts.
pub fn known_scores<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BestScores, D::Error> {
    let mut best = BestScores::new();
    for (key, stored) in BTreeMap::<String, toml::Table>::deserialize(deserializer)? {
        let Ok(key) = key.parse::<ScoreKey>() else {
            continue;
        };
        for (speed, score) in stored {
            let Some(speed) = parse_key(&speed) else {
                continue;
            };
            let score: u64 = score.try_into().map_err(D::Error::custom)?;
            if score > 0 {
                let kept = best.entry(key).or_default().entry(speed).or_default();
                *kept = score.max(*kept);
            }
        }
    }
    Ok(best)
}

fn parse_name<T: DeserializeOwned>(name: &str) -> Option<T> {
    toml::Value::from(name).try_into().ok()
}

/// A key counts as known only in the spelling that this version writes. Otherwise a changed value
/// would be written beside the old one, and not over it.
fn parse_key<K: DeserializeOwned + Serialize>(name: &str) -> Option<K> {
    let key = parse_name(name)?;
    let written = toml::Value::try_from(&key).ok()?;
    (written.as_str() == Some(name)).then_some(key)
}

/// For `#[serde(with = "...")]`. A number outside `MIN..=MAX` is refused when it is read, and
/// clamped when it is written.
pub struct InRange<const MIN: u32, const MAX: u32>;

impl<const MIN: u32, const MAX: u32> InRange<MIN, MAX> {
    pub fn serialize<S: Serializer, T: Copy + Into<u32>>(
        number: &T,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32((*number).into().clamp(MIN, MAX))
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: TryFrom<u32>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        let number = u32::deserialize(deserializer)?;
        match T::try_from(number) {
            Ok(converted) if (MIN..=MAX).contains(&number) => Ok(converted),
            _ => Err(D::Error::custom("number out of range")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    enum Id {
        #[default]
        Garden,
        Rush,
    }

    #[derive(Debug, Default, PartialEq, Deserialize)]
    #[serde(default)]
    struct Typed {
        #[serde(deserialize_with = "name_or_default")]
        name: Id,
        #[serde(deserialize_with = "name_or_default")]
        optional: Option<Id>,
        #[serde(deserialize_with = "known_pairs")]
        pairs: BTreeMap<Id, Id>,
    }

    #[test]
    fn typed_names_are_read_and_unknown_ones_are_skipped() {
        let text = "name = 'rush'\noptional = 'rush'\npairs = { rush = 'garden', moon = 'rush' }";
        let known = Typed {
            name: Id::Rush,
            optional: Some(Id::Rush),
            pairs: [(Id::Rush, Id::Garden)].into(),
        };
        assert_eq!(toml::from_str(text), Ok(known));
        let unknown = "name = 'moon'\noptional = 'moon'\npairs = { rush = 'moon' }";
        assert_eq!(toml::from_str(unknown), Ok(Typed::default()));
        assert!(toml::from_str::<Typed>("name = 3").is_err());
    }
}
