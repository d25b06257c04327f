//! Everything that leaves the game, as plain data.

use crate::level::Level;
use crate::save::{LevelStoreOp, Run, Save};
use crate::sound::{Cue, Volume};
use crate::view::Sprite;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    /// Back to front. Together they cover the window.
    pub sprites: Vec<Sprite>,
    pub cues: Vec<Cue>,
    pub volume: Volume,
    /// The state in words, for screen readers.
    pub status: String,
    /// Nothing moves, so the picture holds until the next input.
    pub still: bool,
    /// Reloading the page would lose nothing.
    pub disposable: bool,
    pub requests: Vec<Request>,
}

/// Something that only the platform can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Keep this replay file, if the player asked for a recording.
    Record(String),
    FullScreen(bool),
    Quit,
    /// The save has changed.
    Save(Box<Save>),
    /// Store this run, in place of any with its id.
    Keep(Box<Run>),
    Discard(u64),
    /// A change to the stored levels.
    File(LevelStoreOp),
    /// Get a line of text from a player who has no keys, starting from `answer`.
    Ask {
        question: String,
        answer: String,
    },
    /// Put this on the clipboard, and tell the player how that went.
    Copy(String),
    /// Send what the clipboard holds as [`super::Input::Opened`].
    Paste,
    /// Give the player this file, and tell them where it went.
    Download {
        name: String,
        text: String,
    },
}

impl Request {
    pub(super) fn download(level: &Level, text: String) -> Self {
        Self::Download {
            name: level.file_name() + ".toml",
            text,
        }
    }
}
