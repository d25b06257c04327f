//! Turns key events into presses, repeats, undo and redo.

use macroquad::miniquad::KeyCode::{self, *};
use macroquad::miniquad::KeyMods;

use crate::app::input::with_keys;
use crate::app::{Input, Key};

/// Letters of the Russian and Ukrainian layouts, each with the Latin key in the same position.
#[rustfmt::skip]
const CYRILLIC: [(char, KeyCode); 27] = [
    ('й', Q), ('ц', W), ('у', E), ('к', R), ('е', T), ('н', Y), ('г', U), ('ш', I), ('щ', O), ('з', P),
    ('ф', A), ('ы', S), ('і', S), ('в', D), ('а', F), ('п', G), ('р', H), ('о', J), ('л', K), ('д', L),
    ('я', Z), ('ч', X), ('с', C), ('м', V), ('и', B), ('т', N), ('ь', M),
];

/// The keys that are held. They tell a press from a repeat, because X11's own repeat flag goes
/// stale when the focus is lost.
#[derive(Default)]
pub struct Keyboard {
    held: Vec<KeyCode>,
}

impl Keyboard {
    pub fn press(&mut self, key: KeyCode, modifiers: KeyMods) -> Option<Input> {
        if is_shortcut(key, modifiers) {
            return undo_or_redo(key, modifiers);
        }
        let known = game_key(key)?;
        if self.held.contains(&key) {
            return Some(Input::Repeat(known));
        }
        self.held.push(key);
        Some(Input::Key(known))
    }

    /// On Linux a Cyrillic key is `Unknown`, and only its character tells which key it is.
    pub fn press_cyrillic(&mut self, character: char, modifiers: KeyMods) -> Option<Input> {
        let letter = character.to_lowercase().next()?;
        let &(_, key) = CYRILLIC.iter().find(|(cyrillic, _)| *cyrillic == letter)?;
        if self.held.contains(&key) {
            return None;
        }
        self.press(key, modifiers)
    }

    /// An `Unknown` key may be any Cyrillic one, so it releases every letter.
    pub fn release(&mut self, key: KeyCode) {
        let is_letter = |held| CYRILLIC.iter().any(|(_, latin)| *latin == held);
        self.held
            .retain(|&held| held != key && !(key == Unknown && is_letter(held)));
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }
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

pub fn is_paste(key: KeyCode, modifiers: KeyMods) -> bool {
    key == V && is_command(modifiers)
}

fn undo_or_redo(key: KeyCode, modifiers: KeyMods) -> Option<Input> {
    if !is_command(modifiers) {
        return None;
    }
    match key {
        Z if !modifiers.shift => Some(Input::Undo),
        Z | Y => Some(Input::Redo),
        _ => None,
    }
}

/// Whether Ctrl or Cmd is held. Ctrl with Alt does not count, as Windows reports AltGr that way.
pub fn is_command(modifiers: KeyMods) -> bool {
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

    const PLAIN: KeyMods = KeyMods {
        shift: false,
        ctrl: false,
        alt: false,
        logo: false,
    };

    fn key(name: &str) -> Option<Input> {
        Key::from_name(name).map(Input::Key)
    }

    fn repeat(name: &str) -> Option<Input> {
        Key::from_name(name).map(Input::Repeat)
    }

    #[test]
    fn a_held_key_counts_once_until_it_is_released_or_the_focus_goes() {
        let mut keyboard = Keyboard::default();
        assert_eq!(keyboard.press(Right, PLAIN), key("Right"));
        assert_eq!(keyboard.press(Up, PLAIN), key("Up"));
        assert_eq!(keyboard.press(Right, PLAIN), repeat("Right"));
        keyboard.release(Right);
        assert_eq!(keyboard.press(Right, PLAIN), key("Right"));
        assert_eq!(keyboard.press(Up, PLAIN), repeat("Up"));
        keyboard.release_all();
        assert_eq!(keyboard.press(Up, PLAIN), key("Up"));
    }

    #[test]
    fn of_shortcuts_only_undo_and_redo_are_sent_but_shifted_keys_are() {
        let mut keyboard = Keyboard::default();
        let ctrl = KeyMods {
            ctrl: true,
            ..PLAIN
        };
        let alt = KeyMods { alt: true, ..PLAIN };
        let mut logo = KeyMods {
            logo: true,
            ..PLAIN
        };
        let shift = KeyMods {
            shift: true,
            ..PLAIN
        };
        for modifiers in [ctrl, alt, logo] {
            assert_eq!(keyboard.press(R, modifiers), None);
        }
        assert_eq!(keyboard.press(LeftAlt, PLAIN), None);
        assert_eq!(keyboard.press(R, shift), key("R"));
        assert_eq!(keyboard.press(Z, ctrl), Some(Input::Undo));
        logo.shift = true;
        assert_eq!(keyboard.press(Z, logo), Some(Input::Redo));
    }

    #[test]
    fn a_cyrillic_key_is_named_by_the_latin_key_in_its_place() {
        let mut keyboard = Keyboard::default();
        for letter in ['ц', 'Ц'] {
            assert_eq!(keyboard.press_cyrillic(letter, PLAIN), key("W"));
            assert_eq!(keyboard.press(Unknown, PLAIN), None);
            assert_eq!(keyboard.press_cyrillic(letter, PLAIN), None);
            keyboard.release(Unknown);
        }
    }

    #[test]
    fn a_key_that_has_both_a_latin_code_and_a_cyrillic_letter_counts_once() {
        let mut keyboard = Keyboard::default();
        assert_eq!(keyboard.press_cyrillic('з', PLAIN), key("P"));
        assert_eq!(keyboard.press(P, PLAIN), repeat("P"));
    }
}
