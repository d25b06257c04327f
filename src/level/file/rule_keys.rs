//! The `[rules]` table.

use serde::{Deserialize, Serialize};

use super::values::{goal, in_range, twists};
use crate::rules::{Goal, MAX_APPLES, Rules, Twists};

pub const MAX_STEP_MS: u32 = 10_000;
pub const MAX_SPEEDUP_MS: u32 = 1000;

/// [`Rules`] as a file holds them.
#[derive(Default, Deserialize, Serialize)]
#[serde(transparent)]
pub struct RulesTable(#[serde(with = "RuleKeys")] pub Rules);

/// Every key with its range, in the order in which they are written. A new field of [`Rules`] needs
/// only an entry here to be read, checked and written.
#[derive(Deserialize, Serialize)]
#[serde(remote = "Rules", default = "Rules::default")]
struct RuleKeys {
    wrap: bool,
    #[serde(deserialize_with = "in_range::<0, MAX_APPLES, _>")]
    apples: u32,
    #[serde(deserialize_with = "in_range::<0, 1000, _>")]
    growth: u32,
    #[serde(deserialize_with = "in_range::<0, 1000, _>")]
    points: u32,
    #[serde(deserialize_with = "in_range::<10, MAX_STEP_MS, _>")]
    step_ms: u32,
    #[serde(deserialize_with = "in_range::<0, 1_000_000, _>")]
    extra_apple_points: u32,
    #[serde(deserialize_with = "in_range::<0, 100, _>")]
    extra_apple_percent: u32,
    #[serde(deserialize_with = "in_range::<0, MAX_SPEEDUP_MS, _>")]
    speedup_ms: u32,
    #[serde(deserialize_with = "in_range::<10, MAX_STEP_MS, _>")]
    min_step_ms: u32,
    #[serde(deserialize_with = "in_range::<0, 1000, _>")]
    bonus_every: u32,
    #[serde(deserialize_with = "in_range::<1, 10_000, _>")]
    bonus_steps: u32,
    #[serde(deserialize_with = "in_range::<0, 1000, _>")]
    bonus_points: u32,
    #[serde(with = "goal")]
    goal: Goal,
    #[serde(with = "twists")]
    twists: Twists,
}
