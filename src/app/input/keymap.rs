//! Which key does what, given the player's bindings and keyboard layout.
//!
//! Keys are known by their labels, so the key that the screen names is the key that works. Only the
//! default steering keys go by position: they are ZQSD on a French keyboard.

use std::collections::BTreeMap;

use super::{Action, Input, Key, NavInput, PadButton};
use crate::rules::Direction;
use crate::save::Settings;

/// Starts a playtest from the editor, unless it is bound to an action.
pub const PLAYTEST_KEY: Key = Key::T;
/// The positions of a second set of steering keys, in the order of [`Direction::ALL`].
const GUEST_POSITIONS: [Key; 4] = [Key::I, Key::L, Key::K, Key::J];
/// Keys for an action whose default key is taken.
const SPARE_KEYS: [Key; 12] = {
    use Key::{C, E, G, N, O, Q, Tab, U, V, W, X, Y};
    [W, Q, E, G, N, O, U, V, X, Y, C, Tab]
};

/// The key of every action.
#[derive(Default)]
pub struct Keymap {
    /// The label of each position where the player's layout differs from the US one.
    labels: BTreeMap<Key, Key>,
    keys: Vec<(Action, Key)>,
}

impl Keymap {
    pub fn new(settings: &Settings) -> Self {
        let mut keymap = Self::default();
        keymap.update(settings);
        keymap
    }

    pub fn set_label(&mut self, position: Key, label: Key, settings: &Settings) {
        self.labels.insert(position, label);
        self.update(settings);
    }

    /// Works the keys out again. The player's own bindings come first, and then the steering keys.
    pub fn update(&mut self, settings: &Settings) {
        self.keys.clear();
        let bound = |action: Action| Key::from_name(settings.keys.get(action.name())?);
        self.assign(bound);
        let by_position = Action::ALL.map(|action| self.label(action.default_key()));
        let by_position = |action| {
            by_position[Action::ALL
                .iter()
                .position(|&other| other == action)
                .unwrap_or(0)]
        };
        self.assign(|action| matches!(action, Action::Steer(_)).then(|| by_position(action)));
        self.assign(|action| Some(action.default_key()));
        self.assign(|action| Some(by_position(action)));
        for spare in SPARE_KEYS {
            self.assign(|_| Some(spare));
        }
    }

    /// Gives each action that has no key yet the one that `wanted` names, if that is free.
    fn assign(&mut self, wanted: impl Fn(Action) -> Option<Key>) {
        for action in Action::ALL {
            if let Some(key) = wanted(action)
                && self
                    .keys
                    .iter()
                    .all(|&(other, taken)| other != action && taken != key)
            {
                self.keys.push((action, key));
            }
        }
    }

    fn label(&self, position: Key) -> Key {
        self.labels.get(&position).copied().unwrap_or(position)
    }

    pub fn key(&self, action: Action) -> Key {
        let assigned = self.keys.iter().find(|&&(other, _)| other == action);
        assigned.map_or(action.default_key(), |&(_, key)| key)
    }

    pub fn action_of_key(&self, key: Key) -> Option<Action> {
        self.keys
            .iter()
            .find(|&&(_, other)| other == key)
            .map(|&(action, _)| action)
    }

    /// The action that `input` is bound to.
    pub fn action(&self, input: &Input) -> Option<Action> {
        match *input {
            Input::Key(key) => self.action_of_key(key),
            Input::Pad(_, PadButton::Start) => Some(Action::Pause),
            _ => None,
        }
    }

    /// The fixed meaning of `input` in a menu, or else a move if it is one of the steering keys.
    pub fn nav(&self, input: &Input) -> Option<NavInput> {
        NavInput::fixed(input).or_else(|| match self.action(input)? {
            Action::Steer(direction) => Some(NavInput::Move(direction)),
            _ => None,
        })
    }

    /// The key in the second set of steering keys, which is IJKL on a US keyboard.
    pub fn guest_key(&self, direction: Direction) -> Key {
        self.label(GUEST_POSITIONS[direction as usize])
    }

    /// The key that the screen names for returning from a playtest to the editor.
    pub fn leave_playtest_key(&self) -> Key {
        match self.action_of_key(PLAYTEST_KEY) {
            Some(_) => self.key(Action::Menu),
            None => PLAYTEST_KEY,
        }
    }

    /// Binds `key` in `settings`. An action that had it gets the old key in exchange.
    pub fn rebind(&self, action: Action, key: Key, settings: &mut Settings) {
        let mut bind = |action: Action, key: Key| {
            settings
                .keys
                .insert(action.name().into(), key.name().into())
        };
        if let Some(other) = self.action_of_key(key) {
            bind(other, self.key(action));
        }
        bind(action, key);
    }
}
