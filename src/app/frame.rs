//! Everything that leaves the game, as plain data.

use crate::save::{LevelStoreOp, Run, Save};
use crate::sound::{Cue, Volume};
use crate::view::Sprite;

/// What the platform should show, play and do for one frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    /// The picture, from back to front. Together the sprites cover the window.
    pub sprites: Vec<Sprite>,
    /// The sound effects to start.
    pub cues: Vec<Cue>,
    pub volume: Volume,
    /// The state in words, for screen readers.
    pub status: String,
    /// Whether nothing moves, so that the picture holds until the next input.
    pub still: bool,
    /// Whether the page could reload for an update without interrupting the player.
    pub disposable: bool,
    /// Whether the player is steering a moving snake.
    pub in_play: bool,
    pub requests: Vec<Request>,
}

/// Something that only the platform can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Write this replay file, if the player asked for a recording.
    Record(String),
    FullScreen(bool),
    Quit,
    /// Store the save, which has changed.
    Save(Box<Save>),
    /// Store this run, in place of any with its id.
    StoreRun(Box<Run>),
    DeleteRun(u64),
    /// Change the stored levels.
    Level(LevelStoreOp),
    /// Remove the link, mode and seed from the page's address, so that a reload returns to what the
    /// player is doing now.
    ForgetAddress,
    /// Get a line of text from a player who has no keyboard, starting from `answer`.
    Ask {
        question: String,
        answer: String,
    },
    /// Put this on the clipboard, and tell the player whether that worked.
    Copy(String),
    /// Send what the clipboard holds as [`super::Input::Opened`].
    Paste,
    /// Let the player choose a file, and send it as [`super::Input::OpenedFile`].
    PickFile,
    /// Give the player this file, and tell them where it went.
    Download {
        name: String,
        text: String,
    },
}
