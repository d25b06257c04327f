//! Key presses by name, told apart from repeats and chords.

use macroquad::miniquad::KeyCode::{self, *};
use macroquad::miniquad::KeyMods;

use crate::app::Input;

/// Letters of the Russian and Ukrainian layouts, with the Latin keys in their places.
#[rustfmt::skip]
const CYRILLIC: [(&str, KeyCode); 27] = [
    ("йЙ", Q), ("цЦ", W), ("уУ", E), ("кК", R), ("еЕ", T), ("нН", Y), ("гГ", U),
    ("шШ", I), ("щЩ", O), ("зЗ", P), ("фФ", A), ("ыЫ", S), ("іІ", S), ("вВ", D),
    ("аА", F), ("пП", G), ("рР", H), ("оО", J), ("лЛ", K), ("дД", L), ("яЯ", Z),
    ("чЧ", X), ("сС", C), ("мМ", V), ("иИ", B), ("тТ", N), ("ьЬ", M),
];

/// Tracks held keys itself, because X11's repeat flag goes stale when the focus is lost.
#[derive(Default)]
pub struct Keyboard {
    held: Vec<KeyCode>,
}

impl Keyboard {
    pub fn press(&mut self, key: KeyCode, modifiers: KeyMods) -> Option<Input> {
        if key == Unknown || is_chord(key, modifiers) {
            return history(key, modifiers);
        }
        let name = format!("{key:?}");
        if self.held.contains(&key) {
            return Some(Input::Repeat(name));
        }
        self.held.push(key);
        Some(Input::Key(name))
    }

    /// On Linux a Cyrillic key is `Unknown`, and only its character tells where it is.
    pub fn place_character(&mut self, character: char, modifiers: KeyMods) -> Option<Input> {
        let (_, key) = CYRILLIC
            .iter()
            .find(|(cases, _)| cases.contains(character))?;
        (!self.held.contains(key)).then(|| self.press(*key, modifiers))?
    }

    pub fn release(&mut self, key: KeyCode) {
        let is_letter = |held| CYRILLIC.iter().any(|(_, latin)| *latin == held);
        self.held
            .retain(|&held| held != key && !(key == Unknown && is_letter(held)));
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }
}

pub fn is_paste(key: KeyCode, modifiers: KeyMods) -> bool {
    key == V && is_command(modifiers)
}

fn history(key: KeyCode, modifiers: KeyMods) -> Option<Input> {
    match key {
        _ if !is_command(modifiers) => None,
        Z if !modifiers.shift => Some(Input::Undo),
        Z | Y => Some(Input::Redo),
        _ => None,
    }
}

/// Windows reports AltGr, which types characters, as Ctrl and Alt.
pub fn is_command(modifiers: KeyMods) -> bool {
    (modifiers.ctrl && !modifiers.alt) || modifiers.logo
}

/// Other chords belong to the system and the browser, and so do the keys that start them.
fn is_chord(key: KeyCode, modifiers: KeyMods) -> bool {
    let starts_one = matches!(
        key,
        LeftControl | RightControl | LeftAlt | RightAlt | LeftSuper | RightSuper
    );
    starts_one || modifiers.ctrl || modifiers.alt || modifiers.logo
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
        Some(Input::Key(name.into()))
    }

    fn repeat(name: &str) -> Option<Input> {
        Some(Input::Repeat(name.into()))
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
    fn of_chords_only_undo_and_redo_are_sent_but_shifted_keys_are() {
        let mut keyboard = Keyboard::default();
        let (mut ctrl, mut alt, mut logo, mut shift) = (PLAIN, PLAIN, PLAIN, PLAIN);
        (ctrl.ctrl, alt.alt, logo.logo, shift.shift) = (true, true, true, true);
        for chord in [ctrl, alt, logo] {
            assert_eq!(keyboard.press(R, chord), None);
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
            assert_eq!(keyboard.place_character(letter, PLAIN), key("W"));
            assert_eq!(keyboard.press(Unknown, PLAIN), None);
            assert_eq!(keyboard.place_character(letter, PLAIN), None);
            keyboard.release(Unknown);
        }
    }

    #[test]
    fn a_key_that_has_both_a_latin_code_and_a_cyrillic_letter_counts_once() {
        let mut keyboard = Keyboard::default();
        assert_eq!(keyboard.place_character('з', PLAIN), key("P"));
        assert_eq!(keyboard.press(P, PLAIN), repeat("P"));
    }
}
