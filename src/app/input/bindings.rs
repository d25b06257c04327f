//! What keys and gamepad buttons mean.

use super::{Input, Key, PadButton};
use crate::rules::Direction::{self, Down, Left, Right, Up};
use crate::save::Settings;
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

    /// The action that `input` is bound to.
    pub fn of(input: &Input, settings: &Settings) -> Option<Self> {
        match *input {
            Input::Key(key) => Self::bound_to(key, settings),
            Input::Pad(_, PadButton::Start) => Some(Self::Pause),
            _ => None,
        }
    }

    pub fn bound_to(key: Key, settings: &Settings) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|action| action.key(settings) == key)
    }

    pub fn key(self, settings: &Settings) -> Key {
        let (name, default) = self.binding();
        let bound = settings.keys.get(name).and_then(|key| Key::from_name(key));
        bound.unwrap_or(default)
    }

    /// Binds `key`. An action that had it gets the old key in exchange, so that none is left without.
    pub fn rebind(self, key: Key, settings: &mut Settings) {
        if let Some(other) = Self::bound_to(key, settings) {
            other.set_key(self.key(settings), settings);
        }
        self.set_key(key, settings);
    }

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

    fn set_key(self, key: Key, settings: &mut Settings) {
        let (name, _) = self.binding();
        settings.keys.insert(name.into(), key.name().into());
    }

    /// Its name in saves, and its default key.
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

    /// The fixed meaning of `input`, or else a move if it is one of the steering keys.
    pub fn of(input: &Input, settings: &Settings) -> Option<Self> {
        Self::fixed(input).or_else(|| match Action::of(input, settings)? {
            Action::Steer(direction) => Some(Self::Move(direction)),
            _ => None,
        })
    }
}

/// Starts a playtest from the editor, unless the player has bound it to an action.
pub const PLAYTEST_KEY: Key = Key::T;

/// The key that the screen names for returning from a playtest to the editor.
pub fn leave_playtest_key(settings: &Settings) -> Key {
    match Action::bound_to(PLAYTEST_KEY, settings) {
        Some(_) => Action::Menu.key(settings),
        None => PLAYTEST_KEY,
    }
}
