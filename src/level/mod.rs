//! The one file format for modes, levels and replays, which `docs/format.md` describes.

mod campaign;
mod code;
mod daily;
mod day;
mod draft;
mod error;
mod fields;
mod flags;
mod identity;
mod import;
mod look;
mod map;
mod modes;
mod moves;
mod party;
mod read;
mod replay;
mod rocks;
mod rule_keys;
mod speed;
mod syntax;
mod write;

use std::sync::Arc;

pub use campaign::{CAMPAIGN_LEVELS, CampaignLevel, LEVELS_PER_WORLD, WORLDS};
pub use code::unpack;
pub use daily::{DAILY, daily};
pub use day::Day;
pub use draft::UnvalidatedLevel;
pub use error::Error;
pub use flags::RunFlags;
pub use import::ForeignFormat;
pub use look::{Food, Look, THEMES};
pub use modes::{MODES, mode, mode_on};
pub use moves::{Cursor, Moves};
pub use read::parse_size;
pub use replay::{Playback, Replay};
pub use speed::Speed;

use crate::rules::{Cell, Goal, Layout, Rules, Twists, World};

/// The newest `format` that this version reads, and the one that it writes.
pub const FORMAT: u64 = 1;
/// The size of the largest file, also once unpacked from a code.
pub const MAX_BYTES: usize = 16 << 20;
pub const MAX_STEPS: usize = 100_000_000;
/// The largest integer in TOML.
pub const MAX_SEED: u64 = i64::MAX as u64;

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
        read::read(text).map(|(level, _)| level)
    }

    /// Like [`Self::parse`], and also gives the world as the moves leave it.
    pub fn parse_and_play(text: &str) -> Result<(Self, World), Error> {
        let (level, played) = read::read(text)?;
        let world = played.unwrap_or_else(|| level.world(level.seed().unwrap_or(0)));
        Ok((level, world))
    }

    /// Reads a share code, or a link that ends in one.
    pub fn from_code(code_or_link: &str) -> Result<Self, Error> {
        Self::parse(&unpack(code_or_link)?)
    }

    /// Reads whatever a player pasted or dropped: a file's text, ours or another game's, or a message
    /// with a link or a code in it. With the level comes a remark on each thing that did not carry
    /// over. A remark or an error is short enough for a notice.
    pub fn open(text: &str) -> Result<(Self, Vec<String>), Error> {
        // In a chat, a file comes between fences.
        let bare = text
            .trim_end()
            .trim_start_matches("```toml")
            .trim_matches('`');
        // A value of nSnake's has no quotes, so it may itself end in backticks.
        let (text, foreign) = (bare, if text.starts_with('`') { bare } else { text });
        let ours = if read::is_file(text) {
            Self::parse(text)
        } else {
            Self::from_code(text)
        };
        ours.map(|level| (level, Vec::new()))
            .or_else(|error| {
                ForeignFormat::recognise(foreign)
                    .ok_or(error)?
                    .read(foreign)
            })
            .map_err(Error::brief)
    }

    /// Like [`Self::open`], without the remarks.
    pub fn from_text(text: &str) -> Result<Self, Error> {
        Self::open(text).map(|(level, _)| level)
    }

    /// A bare board with one snake. Each side is held to `1..=MAX_SIDE`.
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

    pub fn to_toml(&self) -> String {
        write::Toml(self).to_string()
    }

    pub fn to_code(&self) -> String {
        code::pack(&format!("{:#}", write::Toml(self)))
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
        level
            .rules
            .check(&level.layout)
            .map_err(|error| Error::new(error.to_string()))?;
        if let Some(replay) = &mut level.replay
            && twists != self.rules.twists
        {
            replay.moves.clear();
        }
        Ok(level)
    }

    /// This level for one player. Only its first snake stays, unless the others are rivals or have
    /// moves: nobody would steer them.
    pub fn for_one_player(mut self) -> Self {
        if self.layout.snakes.len() > 1 && self.rules.goal == Goal::Fill && !self.has_moves() {
            Arc::make_mut(&mut self.layout).snakes.truncate(1);
            if let Some(replay) = &mut self.replay {
                replay.moves.clear();
            }
        }
        self
    }

    /// A new game on this level.
    pub fn world(&self, seed: u64) -> World {
        World::new(&self.layout, self.rules, seed)
    }

    /// Whether the size says all there is to say about the board.
    fn is_bare(&self) -> bool {
        *self.layout == Layout::empty(self.size())
    }
}

/// The text of a file's bytes.
pub fn decode(bytes: Vec<u8>) -> Result<String, Error> {
    check_size(bytes.len())?;
    String::from_utf8(bytes).map_err(|error| {
        let line = error::line_at(error.as_bytes(), error.utf8_error().valid_up_to());
        Error::at(
            line,
            "expected text in UTF-8; this is no level, or is in another encoding",
        )
    })
}

fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_BYTES {
        Err(Error::too_large())
    } else {
        Ok(())
    }
}
