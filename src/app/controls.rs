//! What keys and buttons mean.

use super::{Input, PadButton};
use crate::rules::Direction::{self, Down, Left, Right, Up};
use crate::save::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// Keys and mouse.
    KeyboardMouse,
    Touch,
    Gamepad(usize),
}

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Direction),
    Pause,
    Restart,
    Rewind,
    Autopilot,
    Hint,
    Menu,
    Mute,
    FullScreen,
}

/// What the keys that cannot be rebound mean, so that no binding locks the player out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basic {
    Go(Direction),
    Confirm,
    Back,
}

pub struct Binding {
    pub action: Action,
    /// In the menu, and in lower case in the save.
    pub label: &'static str,
    default: &'static str,
}

pub const BINDINGS: [Binding; 12] = [
    Binding::new(Action::Go(Up), "Up", "W"),
    Binding::new(Action::Go(Left), "Left", "A"),
    Binding::new(Action::Go(Down), "Down", "S"),
    Binding::new(Action::Go(Right), "Right", "D"),
    Binding::new(Action::Pause, "Pause", "P"),
    Binding::new(Action::Restart, "New game", "R"),
    Binding::new(Action::Rewind, "Rewind", "Z"),
    Binding::new(Action::Autopilot, "Autopilot", "B"),
    Binding::new(Action::Hint, "Hint", "H"),
    Binding::new(Action::Menu, "Menu", "Backspace"),
    Binding::new(Action::Mute, "Mute", "M"),
    Binding::new(Action::FullScreen, "Full screen", "F"),
];

impl Binding {
    const fn new(action: Action, label: &'static str, default: &'static str) -> Self {
        Self {
            action,
            label,
            default,
        }
    }

    pub fn key<'a>(&self, settings: &'a Settings) -> &'a str {
        settings
            .keys
            .get(&self.label.to_ascii_lowercase())
            .map_or(self.default, String::as_str)
    }

    /// An action that had this key takes the old one in exchange, so none is left without.
    pub fn rebind(&self, settings: &mut Settings, key: &str) {
        let old = self.key(settings).to_owned();
        if let Some(other) = BINDINGS.iter().find(|other| other.key(settings) == key) {
            settings.keys.insert(other.label.to_ascii_lowercase(), old);
        }
        settings
            .keys
            .insert(self.label.to_ascii_lowercase(), key.into());
    }
}

pub fn key_for(action: Action, settings: &Settings) -> &str {
    let binding = BINDINGS.iter().find(|binding| binding.action == action);
    binding.map_or("", |binding| binding.key(settings))
}

pub fn action(input: &Input, settings: &Settings) -> Option<Action> {
    match input {
        Input::Key(key) => BINDINGS
            .iter()
            .find(|binding| binding.key(settings) == key)
            .map(|binding| binding.action),
        Input::Pad(_, PadButton::Start) => Some(Action::Pause),
        _ => None,
    }
}

pub fn basic(input: &Input) -> Option<Basic> {
    let meaning = match input {
        Input::Key(key) => match key.as_str() {
            "Up" => Basic::Go(Up),
            "Right" => Basic::Go(Right),
            "Down" => Basic::Go(Down),
            "Left" => Basic::Go(Left),
            "Space" | "Enter" | "KpEnter" => Basic::Confirm,
            "Escape" => Basic::Back,
            _ => return None,
        },
        Input::Pad(_, PadButton::Up) => Basic::Go(Up),
        Input::Pad(_, PadButton::Right) => Basic::Go(Right),
        Input::Pad(_, PadButton::Down) => Basic::Go(Down),
        Input::Pad(_, PadButton::Left) => Basic::Go(Left),
        Input::Pad(_, PadButton::Confirm) => Basic::Confirm,
        Input::Pad(_, PadButton::Back) | Input::RightClick => Basic::Back,
        _ => return None,
    };
    Some(meaning)
}
