//! One game as it is stored: its replay, and what a list needs to know without playing that.

use std::fmt;

use super::sheet;
use super::slots::Slot;
use crate::level::{RunFlags, Speed};

/// The game time in milliseconds at 25, 50, 100 and all apples, for those that were reached.
pub type Splits = [Option<u64>; 4];

const SPLIT_KEYS: [&str; 4] = ["ms_at_25", "ms_at_50", "ms_at_100", "ms_at_all"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run {
    /// Unique. It names the run in its store, and is not in its text.
    pub id: u64,
    pub unix_seconds: u64,
    /// The name that the best scores of its level are saved under, if there is one.
    pub key: Option<String>,
    pub speed: Speed,
    pub title: String,
    pub score: u64,
    pub time_ms: u64,
    pub splits: Splits,
    pub flags: RunFlags,
    /// Whether it is a game to carry on.
    pub unfinished: bool,
    /// The share code of its replay.
    pub code: String,
}

impl Run {
    /// `None` if it is damaged, or in a newer format.
    pub fn parse(id: u64, bytes: &[u8]) -> Option<Self> {
        let mut run = Self {
            id,
            ..Self::default()
        };
        let table = sheet::read(bytes, run.slots())?;
        // At a speed that this version does not know, it would pass for a normal run.
        let is_known = (table.get("speed")?.text()?).eq_ignore_ascii_case(run.speed.name());
        (is_known && !run.code.is_empty()).then_some(run)
    }

    fn slots(&mut self) -> Vec<(&'static str, Slot<'_>)> {
        let mut slots = vec![
            ("unix_seconds", Slot::Count(&mut self.unix_seconds)),
            ("key", Slot::OptionalText(&mut self.key)),
            ("speed", Slot::Speed(&mut self.speed)),
            ("title", Slot::Text(&mut self.title)),
            ("score", Slot::Count(&mut self.score)),
            ("time_ms", Slot::Count(&mut self.time_ms)),
            ("unfinished", Slot::Flag(&mut self.unfinished)),
            ("code", Slot::Text(&mut self.code)),
        ];
        for (key, split) in SPLIT_KEYS.into_iter().zip(&mut self.splits) {
            slots.push((key, Slot::OptionalCount(split)));
        }
        for (key, mark) in self.flags.slots() {
            slots.push((key, Slot::Flag(mark)));
        }
        slots
    }
}

/// The text that [`Run::parse`] reads.
impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        sheet::write(f, self.clone().slots())
    }
}
