//! The actions that keys can be bound to, and the inputs that always move through menus.

use super::{Input, Key, PadButton};
use crate::rules::Direction::{self, Down, Left, Right, Up};
use crate::tr;

/// Something that the player can bind a key to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Steer(Direction),
    Pause,
    NewGame,
    Rewind,
    Autopilot,
    Hint,
    Menu,
    Mute,
    FullScreen,
}

impl Action {
    /// Every action, in the order of the menu.
    pub const ALL: [Self; 12] = [
        Self::Steer(Up),
        Self::Steer(Left),
        Self::Steer(Down),
        Self::Steer(Right),
        Self::Pause,
        Self::NewGame,
        Self::Rewind,
        Self::Autopilot,
        Self::Hint,
        Self::Menu,
        Self::Mute,
        Self::FullScreen,
    ];

    pub fn label(self) -> String {
        match self {
            Self::Steer(Up) => tr!("action-up"),
            Self::Steer(Left) => tr!("action-left"),
            Self::Steer(Down) => tr!("action-down"),
            Self::Steer(Right) => tr!("action-right"),
            Self::Pause => tr!("action-pause"),
            Self::NewGame => tr!("action-new-game"),
            Self::Rewind => tr!("action-rewind"),
            Self::Autopilot => tr!("action-autopilot"),
            Self::Hint => tr!("action-hint"),
            Self::Menu => tr!("action-menu"),
            Self::Mute => tr!("action-mute"),
            Self::FullScreen => tr!("action-full-screen"),
        }
    }

    /// Its name in saves.
    pub fn name(self) -> &'static str {
        self.binding().0
    }

    /// Its key on a US keyboard, unless the player has chosen another.
    pub fn default_key(self) -> Key {
        self.binding().1
    }

    fn binding(self) -> (&'static str, Key) {
        match self {
            Self::Steer(Up) => ("up", Key::W),
            Self::Steer(Left) => ("left", Key::A),
            Self::Steer(Down) => ("down", Key::S),
            Self::Steer(Right) => ("right", Key::D),
            Self::Pause => ("pause", Key::P),
            Self::NewGame => ("new game", Key::R),
            Self::Rewind => ("rewind", Key::Z),
            Self::Autopilot => ("autopilot", Key::B),
            Self::Hint => ("hint", Key::H),
            Self::Menu => ("menu", Key::Backspace),
            Self::Mute => ("mute", Key::M),
            Self::FullScreen => ("full screen", Key::F),
        }
    }
}

/// An input that moves through menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NavInput {
    Move(Direction),
    Confirm,
    Back,
}

impl NavInput {
    /// The meaning of the inputs that work whatever is rebound, so that no binding locks a player out.
    pub fn fixed(input: &Input) -> Option<Self> {
        Some(match input {
            Input::Key(Key::Up) | Input::Pad(_, PadButton::Up) => Self::Move(Up),
            Input::Key(Key::Right) | Input::Pad(_, PadButton::Right) => Self::Move(Right),
            Input::Key(Key::Down) | Input::Pad(_, PadButton::Down) => Self::Move(Down),
            Input::Key(Key::Left) | Input::Pad(_, PadButton::Left) => Self::Move(Left),
            Input::Key(Key::Space | Key::Enter | Key::KpEnter)
            | Input::Pad(_, PadButton::Confirm) => Self::Confirm,
            Input::Key(Key::Escape) | Input::Pad(_, PadButton::Back) | Input::RightClick => {
                Self::Back
            }
            _ => return None,
        })
    }
}
