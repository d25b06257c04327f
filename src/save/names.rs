//! Stores the typed identifiers by their names.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Dpad, ModeChoice};
use crate::level::{ScoreKey, Speed};

/// Implements serde for a type that has a `name`, given all of its values. Case makes no difference.
macro_rules! store_by_name {
    ($type:ty, $all:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let name = String::deserialize(deserializer)?;
                let mut all = $all.into_iter();
                all.find(|value| value.name().eq_ignore_ascii_case(&name))
                    .ok_or_else(|| D::Error::custom("unknown name"))
            }
        }
    };
}

store_by_name!(Speed, Speed::ALL);
store_by_name!(Dpad, Dpad::ALL);
store_by_name!(ModeChoice, ModeChoice::all());

impl Serialize for ScoreKey {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for ScoreKey {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let key = String::deserialize(deserializer)?.parse();
        key.map_err(|_| D::Error::custom("unknown score key"))
    }
}

/// Stores a set of twists as their names with spaces between. Unknown names are skipped.
pub mod twist_names {
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::rules::{Twist, Twists};

    pub fn serialize<S: Serializer>(twists: &Twists, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&Vec::from_iter(twists.iter().map(Twist::name)).join(" "))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Twists, D::Error> {
        let names = String::deserialize(deserializer)?;
        Ok(names.split(' ').filter_map(Twist::from_name).collect())
    }
}
