//! A keyboard layout: the label of each key in the letter block, and how miniquad reports that key.

// The page names its keys in JavaScript.
#![cfg_attr(target_arch = "wasm32", allow(dead_code))]

use macroquad::miniquad::KeyCode::{self, *};

/// The rows of the letter block: the PC scan code of the first key, and the keys of a US keyboard.
#[rustfmt::skip]
const ROWS: [(u8, &str, &[KeyCode]); 4] = [
    (2, "1234567890-=", &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal]),
    (16, "qwertyuiop[]", &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket]),
    (30, "asdfghjkl;'`", &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, GraveAccent]),
    (43, "\\zxcvbnm,./", &[Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash]),
];

/// A place in the letter block.
#[derive(Clone, Copy)]
pub struct Position {
    #[cfg_attr(target_os = "macos", allow(dead_code))]
    pub scan_code: u8,
    pub us_label: char,
    code: KeyCode,
}

impl Position {
    fn all() -> impl Iterator<Item = Self> {
        ROWS.into_iter().flat_map(|(first, labels, codes)| {
            let keys = (first..).zip(labels.chars()).zip(codes);
            keys.map(|((scan_code, us_label), &code)| Self {
                scan_code,
                us_label,
                code,
            })
        })
    }

    /// The name of the key in this position that has `label`. Digits keep their names, because
    /// AZERTY has them on the same keys, with Shift.
    fn name(self, label: Option<char>) -> KeyCode {
        let by_label = code_of(label).filter(|_| !self.us_label.is_ascii_digit());
        by_label.unwrap_or(self.code)
    }
}

fn code_of(label: Option<char>) -> Option<KeyCode> {
    let label = label?.to_ascii_lowercase();
    let position = Position::all().find(|position| position.us_label == label);
    position.map(|position| position.code)
}

/// What a key types on Linux, where several layouts can be loaded at once.
#[cfg(any(target_os = "linux", test))]
pub struct Symbols {
    /// Miniquad's key code comes from this, whichever layout is active.
    pub in_first_layout: Option<char>,
    pub plain: Option<char>,
    pub shifted: Option<char>,
}

#[derive(Clone)]
struct LayoutKey {
    position: KeyCode,
    /// The key's label, or its position if the label has no key code.
    name: KeyCode,
    reported_as: KeyCode,
    /// What the key types, which is all that tells apart the keys that are reported as `Unknown`.
    characters: [Option<char>; 2],
}

/// The default layout passes every key code through.
#[derive(Clone, Default)]
pub struct Layout {
    keys: Vec<LayoutKey>,
    /// Whether a key's character is reported before its press, as on X11.
    pub characters_come_first: bool,
}

impl Layout {
    /// The layout of a system on which miniquad reports positions.
    #[cfg(any(not(target_os = "linux"), test))]
    pub fn from_labels(label: impl Fn(Position) -> Option<char>) -> Self {
        Self::new(|position| LayoutKey {
            position: position.code,
            name: position.name(label(position)),
            reported_as: position.code,
            characters: [None; 2],
        })
    }

    /// The layout of a system on which miniquad reports labels.
    #[cfg(any(target_os = "linux", test))]
    pub fn from_symbols(mut symbols: impl FnMut(Position) -> Symbols) -> Self {
        Self::new(|position| {
            let symbols = symbols(position);
            LayoutKey {
                position: position.code,
                name: position.name(symbols.plain),
                reported_as: code_of(symbols.in_first_layout).unwrap_or(Unknown),
                characters: [symbols.plain, symbols.shifted],
            }
        })
    }

    fn new(key: impl FnMut(Position) -> LayoutKey) -> Self {
        Self {
            keys: Position::all().map(key).collect(),
            characters_come_first: false,
        }
    }

    /// The name of the key that miniquad reports as `code`.
    pub fn name_of_code(&self, code: KeyCode) -> KeyCode {
        let key = (self.keys.iter()).find(|key| key.reported_as == code && code != Unknown);
        key.map_or(code, |key| key.name)
    }

    /// The name of the key that miniquad reports as `Unknown`, and that types `character`.
    pub fn name_of_character(&self, character: char) -> Option<KeyCode> {
        let mut unknown = self.keys.iter().filter(|key| key.reported_as == Unknown);
        let key = unknown.find(|key| key.characters.contains(&Some(character)));
        key.map(|key| key.name)
    }

    /// Each position whose key has another name than in `old`, with the new name.
    pub fn changes_from(&self, old: &Self) -> impl Iterator<Item = (KeyCode, KeyCode)> {
        let keys = self.keys.iter().map(|key| (key.position, key.name));
        keys.filter(|&(position, name)| name != old.name_at(position))
    }

    fn name_at(&self, position: KeyCode) -> KeyCode {
        let key = self.keys.iter().find(|key| key.position == position);
        key.map_or(position, |key| key.name)
    }
}
