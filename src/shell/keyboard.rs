//! Turns key events into presses, repeats, text, undo, redo and paste.

use std::ops::RangeInclusive;

use macroquad::miniquad::KeyCode::{self, *};
use macroquad::miniquad::KeyMods;

use super::layout::Layout;
use crate::app::input::with_keys;
use crate::app::{Input, Key};

/// macOS types these private characters for the arrows and the other function keys.
const FUNCTION_KEY_CHARACTERS: RangeInclusive<char> = '\u{f700}'..='\u{f8ff}';

/// What a key press means.
#[derive(Debug, PartialEq)]
pub enum Press {
    Input(Input),
    /// Ctrl+V or Cmd+V.
    Paste,
}

#[derive(Default)]
pub struct Keyboard {
    layout: Layout,
    /// The keys that were pressed since the focus came. Only these can repeat, because X11's repeat
    /// flag goes stale when the focus is lost.
    pressed: Vec<KeyCode>,
    /// The character that came since the last press.
    last_character: Option<char>,
    /// Whether the last press was of an unknown key, whose character is still to come.
    awaits_character: bool,
}

impl Keyboard {
    /// Returns a [`Input::KeyLabel`] for each key whose label has changed.
    pub fn set_layout(&mut self, layout: Layout) -> Vec<Input> {
        let changes = layout.changes_from(&self.layout);
        let inputs = changes.filter_map(|(position, label)| {
            let position = game_key(position)?;
            let label = game_key(label)?;
            Some(Input::KeyLabel { position, label })
        });
        let inputs = inputs.collect();
        self.layout = layout;
        inputs
    }

    pub fn press(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) -> Option<Press> {
        let character = self.last_character.take();
        self.awaits_character = code == Unknown && !self.layout.characters_come_first;
        let key = if code == Unknown && self.layout.characters_come_first {
            self.layout.name_of_character(character?)?
        } else {
            self.layout.name_of_code(code)
        };
        self.press_named(key, modifiers, repeat)
    }

    /// Takes a character, and returns the press of its key if only the character tells which it is.
    pub fn character(
        &mut self,
        character: char,
        modifiers: KeyMods,
        repeat: bool,
    ) -> Option<Press> {
        self.last_character = Some(character);
        if !std::mem::take(&mut self.awaits_character) {
            return None;
        }
        self.press_named(self.layout.name_of_character(character)?, modifiers, repeat)
    }

    pub fn lose_focus(&mut self) {
        self.pressed.clear();
    }

    fn press_named(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) -> Option<Press> {
        if is_shortcut(code, modifiers) {
            return command(code, modifiers);
        }
        let key = game_key(code)?;
        if !self.pressed.contains(&code) {
            self.pressed.push(code);
        } else if repeat {
            return Some(Press::Input(Input::Repeat(key)));
        }
        Some(Press::Input(Input::Key(key)))
    }
}

/// The text that a character event types, if any.
pub fn typed(character: char, modifiers: KeyMods) -> Option<Input> {
    let is_text = !character.is_control() && !FUNCTION_KEY_CHARACTERS.contains(&character);
    (is_text && !is_command(modifiers)).then_some(Input::Typed(character))
}

macro_rules! define_game_key {
    ($($key:ident)+) => {
        fn game_key(code: KeyCode) -> Option<Key> {
            match code {
                $(KeyCode::$key => Some(Key::$key),)+
                _ => None,
            }
        }
    };
}
with_keys!(define_game_key);

fn command(key: KeyCode, modifiers: KeyMods) -> Option<Press> {
    if !is_command(modifiers) {
        return None;
    }
    match key {
        Z if !modifiers.shift => Some(Press::Input(Input::Undo)),
        Z | Y => Some(Press::Input(Input::Redo)),
        V => Some(Press::Paste),
        _ => None,
    }
}

/// Whether Ctrl or Cmd is held. Ctrl with Alt does not count, as Windows reports AltGr that way.
fn is_command(modifiers: KeyMods) -> bool {
    (modifiers.ctrl && !modifiers.alt) || modifiers.logo
}

/// Whether the key is Ctrl, Alt or Cmd, or is pressed with one. Apart from undo, redo and paste,
/// such shortcuts belong to the system and the browser.
fn is_shortcut(key: KeyCode, modifiers: KeyMods) -> bool {
    let is_modifier = matches!(
        key,
        LeftControl | RightControl | LeftAlt | RightAlt | LeftSuper | RightSuper
    );
    is_modifier || modifiers.ctrl || modifiers.alt || modifiers.logo
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shell::layout::{Position, Symbols};

    const PLAIN: KeyMods = KeyMods {
        shift: false,
        ctrl: false,
        alt: false,
        logo: false,
    };
    const CTRL: KeyMods = KeyMods {
        ctrl: true,
        ..PLAIN
    };

    // The labels of the letter block, in the order of the scan codes.
    const US: &str = "1234567890-=qwertyuiop[]asdfghjkl;'`\\zxcvbnm,./";
    const GERMAN: &str = "1234567890ß´qwertzuiopü+asdfghjklöä^#yxcvbnm,.-";
    const FRENCH: &str = "&é\"'(-è_çà)=azertyuiop^$qsdfghjklmù²*wxcvbn,;:!";
    const RUSSIAN: &str = "1234567890-=йцукенгшщзхъфывапролджэё\\ячсмитьбю.";

    fn label(labels: &str, position: Position) -> Option<char> {
        labels.chars().nth(US.find(position.us_label)?)
    }

    fn windows(labels: &str) -> Layout {
        Layout::from_labels(|position| label(labels, position))
    }

    fn linux(first: &str, active: &str) -> Layout {
        Layout::from_symbols(|position| Symbols {
            in_first_layout: label(first, position),
            plain: label(active, position),
            shifted: label(&active.to_uppercase().replace("SS", "?"), position),
        })
    }

    fn keyboard(layout: Layout) -> Keyboard {
        let mut keyboard = Keyboard::default();
        keyboard.set_layout(layout);
        keyboard
    }

    fn key(key: Key) -> Option<Press> {
        Some(Press::Input(Input::Key(key)))
    }

    #[test]
    fn a_held_key_repeats_only_if_it_was_pressed_since_the_focus_came() {
        let mut keyboard = Keyboard::default();
        let repeat = Some(Press::Input(Input::Repeat(Key::Up)));
        assert_eq!(keyboard.press(Up, PLAIN, false), key(Key::Up));
        assert_eq!(keyboard.press(Up, PLAIN, true), repeat);
        assert_eq!(keyboard.press(Up, PLAIN, false), key(Key::Up));
        keyboard.lose_focus();
        assert_eq!(keyboard.press(Up, PLAIN, true), key(Key::Up));
        assert_eq!(keyboard.press(Up, PLAIN, true), repeat);
    }

    #[test]
    fn of_shortcuts_only_undo_redo_and_paste_are_sent_but_shifted_keys_are() {
        let mut keyboard = Keyboard::default();
        let mut press = |code, modifiers| keyboard.press(code, modifiers, false);
        let alt = KeyMods { alt: true, ..PLAIN };
        let mut logo = KeyMods {
            logo: true,
            ..PLAIN
        };
        let shift = KeyMods {
            shift: true,
            ..PLAIN
        };
        for modifiers in [CTRL, alt, logo] {
            assert_eq!(press(R, modifiers), None);
        }
        assert_eq!(press(LeftAlt, PLAIN), None);
        assert_eq!(press(R, shift), key(Key::R));
        assert_eq!(press(V, CTRL), Some(Press::Paste));
        assert_eq!(press(Z, CTRL), Some(Press::Input(Input::Undo)));
        logo.shift = true;
        assert_eq!(press(Z, logo), Some(Press::Input(Input::Redo)));
    }

    #[test]
    fn keys_and_shortcuts_go_by_label_where_positions_are_reported() {
        for (labels, z) in [(US, Z), (GERMAN, Y), (FRENCH, W), (RUSSIAN, Z)] {
            let mut keyboard = keyboard(windows(labels));
            let undo = Some(Press::Input(Input::Undo));
            assert_eq!(keyboard.press(z, PLAIN, false), key(Key::Z));
            assert_eq!(keyboard.press(z, CTRL, false), undo);
            assert_eq!(keyboard.press(Key6, PLAIN, false), key(Key::Key6));
        }
    }

    #[test]
    fn labels_are_sent_when_they_change_and_when_they_change_back() {
        let mut keyboard = Keyboard::default();
        let label = |position, label| Input::KeyLabel { position, label };
        let german = [(Key::Y, Key::Z), (Key::Z, Key::Y), (Key::Slash, Key::Minus)];
        assert_eq!(keyboard.set_layout(linux(US, US)), []);
        assert_eq!(
            keyboard.set_layout(linux(GERMAN, GERMAN)),
            german.map(|(position, name)| label(position, name))
        );
        assert_eq!(keyboard.set_layout(windows(GERMAN)), []);
        assert_eq!(
            keyboard.set_layout(windows(US)),
            german.map(|(position, _)| label(position, position))
        );
    }

    #[test]
    fn an_unknown_key_is_found_by_the_character_before_or_after_its_press() {
        for (labels, character, name) in [
            (RUSSIAN, 'ц', Key::W),
            (RUSSIAN, 'Ц', Key::W),
            (FRENCH, 'é', Key::Key2),
        ] {
            let mut keyboard = keyboard(linux(labels, labels));
            assert_eq!(keyboard.press(Unknown, PLAIN, false), None);
            assert_eq!(keyboard.character(character, PLAIN, false), key(name));
            keyboard.layout.characters_come_first = true;
            assert_eq!(keyboard.character(character, PLAIN, false), None);
            assert_eq!(keyboard.press(Unknown, PLAIN, false), key(name));
            assert_eq!(keyboard.press(Unknown, PLAIN, false), None);
        }
    }

    #[test]
    fn of_two_layouts_the_active_one_names_a_key_and_it_counts_once() {
        for (active, character, name) in [(GERMAN, 'z', Key::Z), (RUSSIAN, 'н', Key::Y)] {
            let mut keyboard = keyboard(linux(US, active));
            assert_eq!(keyboard.press(Y, PLAIN, false), key(name));
            assert_eq!(keyboard.character(character, PLAIN, false), None);
        }
    }

    #[test]
    fn function_keys_and_commands_type_nothing() {
        assert_eq!(typed('é', PLAIN), Some(Input::Typed('é')));
        assert_eq!(typed('z', CTRL), None);
        for character in ['\r', '\u{f700}', '\u{f8ff}'] {
            assert_eq!(typed(character, PLAIN), None);
        }
    }
}
