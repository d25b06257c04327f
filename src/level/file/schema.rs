//! The keys at the top of a file, and those of its `[replay]` table.

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use super::rule_keys::RulesTable;
use super::values::{Size, seed};
use crate::level::Look;

/// A file whose values have the right types and ranges. Its map and its moves are still text.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct LevelFile {
    /// The format is checked on its own, before the other keys.
    #[serde(rename = "format")]
    _format: IgnoredAny,
    pub name: String,
    pub about: String,
    pub size: Option<Spanned<Size>>,
    pub map: Option<Spanned<String>>,
    pub rules: RulesTable,
    pub look: Look,
    pub replay: Option<ReplayTable>,
}

/// The `[replay]` table.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ReplayTable {
    #[serde(deserialize_with = "seed")]
    pub seed: u64,
    /// One string for each snake.
    pub moves: Option<Spanned<Vec<Spanned<String>>>>,
    pub practice: bool,
    pub assisted: bool,
    pub stepwise: bool,
    pub avoid_dead_ends: bool,
}
