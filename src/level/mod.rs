//! Levels, and the one file format for modes, levels and replays. See `docs/format.md`.

mod campaign;
mod content;
mod custom;
mod daily;
mod daily_boards;
mod day;
mod error;
mod excerpt;
mod file;
mod import;
mod limits;
mod look;
mod match_starts;
mod modes;
mod moves;
mod name;
mod paste;
mod replay;
mod run_flags;
mod score_key;
mod share_code;
mod skin_id;
mod snapshots;
mod source;
mod speed;
mod theme_id;
mod timeline;
mod unvalidated;
mod work_limit;

use std::sync::Arc;

pub use campaign::{CAMPAIGN_LEVELS, CampaignLevel, LEVELS_PER_WORLD, WORLDS};
pub use content::EXPORT_MARKER;
pub use custom::{CUSTOM, CustomGame};
pub use daily::{DAILY, DailySummary, daily};
pub use day::Day;
pub use error::{Cause, Error, Expected, MapError, ReplayError, SymbolProblem};
pub use excerpt::Excerpt;
pub use file::parse_size;
pub use import::{ForeignFormat, ImportError, Remark, RemarkKind};
pub use limits::{FORMAT, MAX_BYTES, MAX_GOAL_APPLES, MAX_SEED, MAX_STEPS, MAX_WORK};
pub use look::{Food, Look};
pub use modes::{MODES, ModeId, mode, mode_on};
pub use moves::{Cursor, Moves};
pub use name::NameKind;
pub use paste::Opened;
pub use replay::{Playback, Replay};
pub use run_flags::RunFlags;
pub use score_key::{ScoreKey, UnknownScoreKey};
pub use share_code::unpack;
pub use skin_id::SkinId;
#[cfg(not(target_arch = "wasm32"))]
pub use source::decode;
pub use speed::Speed;
pub use theme_id::ThemeId;
pub use timeline::{FRAME_WORK, Timeline};
pub use unvalidated::UnvalidatedLevel;

use file::{Purpose, rule_keys};

use crate::rules::{Cell, Goal, Layout, Rules, Twists, World};

/// A board and its rules, perhaps with a game that was played on it. Clones share the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: String,
    /// One line for the menu.
    pub about: String,
    pub rules: Rules,
    pub look: Look,
    pub replay: Option<Replay>,
    layout: Arc<Layout>,
}

impl Level {
    /// Reads the text of a file. Its moves, if any, are played to check them.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Timeline::read(text)?.check()
    }

    /// Like [`Self::parse`], and also gives the world as the moves leave it.
    pub fn parse_and_play(text: &str) -> Result<(Self, World), Error> {
        Timeline::read(text)?.play_through()
    }

    /// Reads a share code, or a link that ends in one.
    pub fn from_code(code_or_link: &str) -> Result<Self, Error> {
        Self::parse(&unpack(code_or_link)?)
    }

    /// Reads whatever a player pasted or dropped: the text of a file, ours or another game's, or a
    /// message with a link or a share code in it. The remarks name what did not carry over from
    /// another game. A remark or an error is short enough for a toast.
    pub fn open(text: &str) -> Result<(Self, Vec<Remark>), Error> {
        Self::open_file("", text)
    }

    /// Like [`Self::open`], without the remarks.
    pub fn from_text(text: &str) -> Result<Self, Error> {
        Self::open(text).map(|(level, _)| level)
    }

    /// A bare board with one snake. Each side is clamped to `1..=MAX_SIDE`.
    pub fn empty(size: Cell, rules: Rules) -> Self {
        Self::new(Layout::empty(size), rules)
    }

    fn new(layout: Layout, rules: Rules) -> Self {
        Self {
            name: String::new(),
            about: String::new(),
            rules,
            look: Look::default(),
            replay: None,
            layout: Arc::new(layout),
        }
    }

    /// The text of this level's file.
    pub fn to_toml(&self) -> String {
        file::write(self, Purpose::File)
    }

    /// The share code of this level.
    pub fn to_code(&self) -> String {
        share_code::pack(&file::write(self, Purpose::ShareCode))
    }

    /// A share code that is quick to make rather than short, since a game is stored while it runs.
    pub fn to_stored_code(&self) -> String {
        share_code::pack_quickly(&file::write(self, Purpose::ShareCode))
    }

    pub fn size(&self) -> Cell {
        self.layout.size
    }

    pub fn snakes(&self) -> usize {
        self.layout.snakes.len()
    }

    pub fn seed(&self) -> Option<u64> {
        self.replay.as_ref().map(|replay| replay.seed)
    }

    pub fn flags(&self) -> RunFlags {
        self.replay
            .as_ref()
            .map_or(RunFlags::default(), |replay| replay.flags)
    }

    /// Whether its snakes play against each other.
    pub fn is_match(&self) -> bool {
        self.snakes() > 1 && self.rules.goal.is_contested()
    }

    /// Whether this is a game to watch, rather than a board to play on.
    pub fn has_moves(&self) -> bool {
        self.replay.as_ref().is_some_and(Replay::has_moves)
    }

    /// This level on a bare board of `size`. A map or moves fit only their own board, so a level
    /// with either stays as it is, as does one whose twists would not fit.
    pub fn resized(&self, size: Cell) -> Self {
        let mut level = self.clone();
        let layout = Layout::empty(size);
        if self.is_bare() && !self.has_moves() && self.rules.check(&layout).is_ok() {
            level.layout = Arc::new(layout);
        }
        level
    }

    /// This level with just these twists. Moves fit only their own rules, so a change drops them.
    pub fn with_twists(&self, twists: Twists) -> Result<Self, Error> {
        let mut level = self.clone();
        level.rules.twists = twists;
        level.rules.check(&level.layout)?;
        if let Some(replay) = &mut level.replay
            && twists != self.rules.twists
        {
            replay.drop_moves();
        }
        Ok(level)
    }

    /// This level for one player. Nobody would steer the other snakes, so they are removed, unless
    /// they are rivals or have recorded moves.
    pub fn for_one_player(mut self) -> Self {
        if self.layout.snakes.len() > 1 && self.rules.goal == Goal::Fill && !self.has_moves() {
            Arc::make_mut(&mut self.layout).snakes.truncate(1);
            if let Some(replay) = &mut self.replay {
                replay.drop_moves();
            }
        }
        self
    }

    /// This level as a match: `seats` snakes, from 2 to 4, replace its own and play for `goal`.
    pub fn party(&self, seats: usize, goal: Goal) -> Result<Self, Error> {
        if !(2..=4).contains(&seats) {
            return Err(Cause::SeatCount(seats).into());
        }
        if matches!(goal, Goal::Apples(count) if !(1..=MAX_GOAL_APPLES).contains(&count)) {
            return Err(Cause::GoalOutOfRange.into());
        }
        let snakes = match_starts::find(&self.layout, self.rules.wrap, seats)
            .ok_or(Cause::NoFairStarts(seats))?;
        let mut level = self.clone();
        level.layout = Arc::new(Layout {
            snakes,
            // The map's own apples would be nearer to one snake than to the others.
            apples: Vec::new(),
            burrow: None,
            ..Layout::clone(&self.layout)
        });
        level.rules.apples = self.rules.apples.max(seats as u32 - 1);
        level.rules.goal = goal;
        level.rules.check(&level.layout)?;
        level.name = match self.name.trim_end_matches(" party") {
            "" | "Party" => "Party".into(),
            name => format!("{name} party"),
        };
        level.replay = None;
        Ok(level)
    }

    /// A new game on this level. If the level has a recording, food is placed as it was in that.
    pub fn world(&self, seed: u64) -> World {
        match &self.replay {
            Some(replay) => {
                World::with_placement(&self.layout, self.rules, seed, replay.placement())
            }
            None => World::new(&self.layout, self.rules, seed),
        }
    }

    /// Whether the board is empty but for the default snake, so that its size describes it fully.
    fn is_bare(&self) -> bool {
        *self.layout == Layout::empty(self.size())
    }
}
