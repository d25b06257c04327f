//! One game as it is stored.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::entry_file;
use super::fields::name_or_default;
use crate::level::{RunFlags, ScoreKey, Speed};

/// The game time in milliseconds at 25, 50, 100 and all apples, for those that were reached.
pub type Splits = [Option<u64>; 4];

/// A stored game: its replay, and what a list can show without playing the replay.
///
/// A new field is stored with no other change. It takes its default in older files, and a struct
/// becomes a section of the file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Run {
    /// The unique name of the run in its store. It is not part of the file's text.
    #[serde(skip)]
    pub id: u64,
    pub unix_seconds: u64,
    /// Its place in the history, which [`super::RunHistory::put`] gives to a new run. It is the
    /// time in seconds, raised above that of all earlier runs in case the clock was set back.
    pub order: Option<u64>,
    /// The key that the best scores of its level are saved under, if there is one.
    #[serde(deserialize_with = "name_or_default")]
    pub key: Option<ScoreKey>,
    /// A run at an unknown speed is not read, since it would pass for one at the normal speed.
    pub speed: Speed,
    pub title: String,
    pub score: u64,
    pub time_ms: u64,
    #[serde(flatten, with = "split_keys")]
    pub splits: Splits,
    #[serde(flatten, with = "FlagKeys")]
    pub flags: RunFlags,
    /// Whether the game can be continued.
    pub unfinished: bool,
    /// Whether the player left it for another game. A launch does not open on such a run.
    pub parked: bool,
    /// Whether it has raised the best score. This tells a new best from a tie.
    pub has_set_best: bool,
    /// Whether the player has chosen another speed or other twists for the next game.
    pub settings_changed: bool,
    /// A random number that all states of one attempt share, although continuing changes the id.
    pub attempt: Option<u64>,
    /// Whether playing again uses the same seed.
    pub fixed_seed: bool,
    /// The share code of the run that it is racing.
    pub ghost: Option<String>,
    /// The match that it is a round of.
    pub standings: Option<StoredStandings>,
    /// The share code of its replay.
    pub code: String,
}

/// Who plays a match, and how it stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredStandings {
    /// The name of each seat's controller.
    pub seats: Vec<String>,
    /// The rounds that each seat has won.
    pub wins: Vec<u32>,
    pub rounds_to_win: u32,
}

impl Run {
    /// Whether it is unfinished, and has moves or rounds of a match that are worth coming back to.
    pub fn can_be_continued(&self) -> bool {
        let mut wins = self.standings.iter().flat_map(|standings| &standings.wins);
        self.unfinished && (!self.is_placeholder() || wins.any(|&wins| wins > 0))
    }

    /// Whether it has no moves, and only records which game was waiting on the board.
    pub fn is_placeholder(&self) -> bool {
        self.unfinished && self.time_ms == 0
    }

    /// Higher for a newer run. Runs from older versions have only their time.
    pub(super) fn recency(&self) -> u64 {
        self.order.unwrap_or(self.unix_seconds)
    }

    /// This run with its place fixed, so that it does not count as new when it is stored again.
    pub(super) fn with_order(mut self) -> Self {
        self.order = Some(self.recency());
        self
    }

    /// Returns `None` if the file is damaged or in a newer format.
    pub fn parse(id: u64, bytes: &[u8]) -> Option<Self> {
        let run = entry_file::parse(bytes, &["speed"])?;
        let run = Self { id, ..run };
        (!run.code.is_empty()).then_some(run)
    }
}

/// The text that [`Run::parse`] reads.
impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        entry_file::write(f, self)
    }
}

/// Stores each of the [`RunFlags`] as a key of the run.
#[derive(Serialize, Deserialize)]
#[serde(remote = "RunFlags", default = "RunFlags::default")]
struct FlagKeys {
    practice: bool,
    assisted: bool,
    stepwise: bool,
}

/// Stores each of the [`Splits`] as a key of the run.
mod split_keys {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Splits;

    #[derive(Serialize, Deserialize)]
    struct Keys {
        ms_at_25: Option<u64>,
        ms_at_50: Option<u64>,
        ms_at_100: Option<u64>,
        ms_at_all: Option<u64>,
    }

    pub fn serialize<S: Serializer>(splits: &Splits, serializer: S) -> Result<S::Ok, S::Error> {
        let keys = Keys {
            ms_at_25: splits[0],
            ms_at_50: splits[1],
            ms_at_100: splits[2],
            ms_at_all: splits[3],
        };
        keys.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Splits, D::Error> {
        let keys = Keys::deserialize(deserializer)?;
        Ok([keys.ms_at_25, keys.ms_at_50, keys.ms_at_100, keys.ms_at_all])
    }
}
