//! Serde adapters for stored fields: names that a later version may add, and numbers with limits.
//!
//! An unknown name is not damage. These adapters leave it out of memory, and it stays in the file
//! because only changed values are written.

use std::collections::BTreeMap;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{BestScores, Speed};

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

/// Reads `[best]`, without unknown keys, unknown speeds and scores of 0.
pub fn known_scores<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BestScores, D::Error> {
    let mut best = BestScores::new();
    for (key, stored) in BTreeMap::<String, toml::Table>::deserialize(deserializer)? {
        let Some(key) = parse_key(&key) else {
            continue;
        };
        let mut scores = BTreeMap::new();
        for (speed, score) in stored {
            if let Some(speed) = parse_key(&speed) {
                scores.insert(speed, score.try_into().map_err(D::Error::custom)?);
            }
        }
        scores.retain(|_, score| *score > 0);
        if !scores.is_empty() {
            best.insert(key, scores);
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

/// Reads the one of `choices` that has the stored name, in any case.
pub fn choice<'de, D: Deserializer<'de>, T: Copy>(
    deserializer: D,
    choices: &[T],
    name_of: impl Fn(T) -> &'static str,
) -> Result<T, D::Error> {
    let name = String::deserialize(deserializer)?;
    let mut choices = choices.iter().copied();
    choices
        .find(|&choice| name_of(choice).eq_ignore_ascii_case(&name))
        .ok_or_else(|| D::Error::custom("unknown name"))
}

impl Serialize for Speed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Speed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        choice(deserializer, &Self::ALL, Self::name)
    }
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
