//! The sets of keys, devices and bots that can each steer one snake of a match.

use super::{Action, Input, Key, Keymap, NavInput};
use crate::bot::Strength;
use crate::rules::Direction::{self, Down, Left, Right, Up};
use crate::tr;
use crate::view::key_label;

/// What steers a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    Bot(Strength),
    Arrows,
    /// WASD, or the keys bound in their place.
    Letters,
    /// The keys in the positions of I, J, K and L.
    Ijkl,
    Keypad,
    Mouse,
    /// Several seats may use touch, and then share the screen.
    Touch,
    Gamepad(usize),
}

impl Controller {
    /// The controllers that can be picked from a list. A gamepad joins by a press instead.
    pub const LISTED: [Self; 9] = [
        Self::Bot(Strength::Easy),
        Self::Bot(Strength::Medium),
        Self::Bot(Strength::Hard),
        Self::Arrows,
        Self::Letters,
        Self::Ijkl,
        Self::Keypad,
        Self::Mouse,
        Self::Touch,
    ];

    /// The set of keys or the gamepad that `input` steers with, and the direction.
    pub fn steering(input: &Input, keymap: &Keymap) -> Option<(Self, Direction)> {
        match (input, NavInput::fixed(input), keymap.action(input)) {
            (Input::Pad(pad, _), Some(NavInput::Move(direction)), _) => {
                Some((Self::Gamepad(*pad), direction))
            }
            (_, Some(NavInput::Move(direction)), _) => Some((Self::Arrows, direction)),
            (_, _, Some(Action::Steer(direction))) => Some((Self::Letters, direction)),
            (Input::Key(key), _, None) => Self::guest_steering(*key, keymap),
            _ => None,
        }
    }

    fn guest_steering(key: Key, keymap: &Keymap) -> Option<(Self, Direction)> {
        Some(match key {
            Key::Kp8 => (Self::Keypad, Up),
            Key::Kp4 => (Self::Keypad, Left),
            Key::Kp5 | Key::Kp2 => (Self::Keypad, Down),
            Key::Kp6 => (Self::Keypad, Right),
            _ => {
                let mut directions = Direction::ALL.into_iter();
                (
                    Self::Ijkl,
                    directions.find(|&direction| keymap.guest_key(direction) == key)?,
                )
            }
        })
    }

    pub fn bot(self) -> Option<Strength> {
        match self {
            Self::Bot(strength) => Some(strength),
            _ => None,
        }
    }

    /// Whether several seats can have it at once.
    pub fn can_be_shared(self) -> bool {
        matches!(self, Self::Bot(_) | Self::Touch)
    }

    /// What the player sees it called.
    pub fn label(self, keymap: &Keymap) -> String {
        match self {
            Self::Bot(Strength::Easy) => tr!("controller-easy-bot"),
            Self::Bot(Strength::Medium) => tr!("controller-medium-bot"),
            Self::Bot(Strength::Hard) => tr!("controller-hard-bot"),
            Self::Arrows => tr!("controller-arrows"),
            Self::Letters => initials(|direction| keymap.key(Action::Steer(direction))),
            Self::Ijkl => initials(|direction| keymap.guest_key(direction)),
            Self::Keypad => tr!("controller-keypad"),
            Self::Mouse => tr!("controller-mouse"),
            Self::Touch => tr!("controller-touch"),
            Self::Gamepad(pad) => tr!("controller-gamepad", number = pad + 1),
        }
    }

    /// Its name in a stored match.
    pub fn name(self) -> String {
        match self {
            Self::Bot(strength) => format!("{} bot", strength.name()),
            Self::Arrows => "arrows".into(),
            Self::Letters => "letters".into(),
            Self::Ijkl => "ijkl".into(),
            Self::Keypad => "keypad".into(),
            Self::Mouse => "mouse".into(),
            Self::Touch => "touch".into(),
            Self::Gamepad(pad) => format!("gamepad {pad}"),
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        match name.strip_prefix("gamepad ") {
            Some(pad) => pad.parse::<u8>().ok().map(|pad| Self::Gamepad(pad.into())),
            None => Self::LISTED
                .into_iter()
                .find(|listed| listed.name() == name),
        }
    }
}

/// One character for each key of a set, like `WASD`.
fn initials(key: impl Fn(Direction) -> Key) -> String {
    let labels = [Up, Left, Down, Right].map(|direction| key_label(key(direction).name()));
    labels
        .iter()
        .filter_map(|label| label.chars().last())
        .collect()
}
