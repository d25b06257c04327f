//! Tells the name that an author gave to a level from one that belongs to the game.

use super::{CUSTOM, DAILY, Level, MODES, Speed};
use crate::rules::Twist;

/// What the `name` of a level amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameKind {
    /// It shows nothing.
    Blank,
    /// It reads like the name of a mode, a custom game or a daily challenge.
    Reserved,
    Own,
}

impl Level {
    /// Case, spaces and punctuation make no difference, and neither do twists or a speed at the end.
    pub fn name_kind(&self) -> NameKind {
        let letters: String = self.name.chars().filter(|&c| !is_filler(c)).collect();
        let letters = letters.to_lowercase();
        let mut stem = (Speed::ALL.iter())
            .find_map(|speed| letters.strip_suffix(speed.name()))
            .unwrap_or(&letters);
        while let Some(rest) = (Twist::ALL.iter()).find_map(|twist| stem.strip_suffix(twist.name()))
        {
            stem = rest;
        }
        let without_numbers = stem.trim_end_matches(|c: char| c.is_ascii_digit() || c == '×');
        if letters.is_empty() {
            NameKind::Blank
        } else if MODES.contains(&stem) || [DAILY, CUSTOM].contains(&without_numbers) {
            NameKind::Reserved
        } else {
            NameKind::Own
        }
    }
}

/// Whether `c` is invisible, white space or common punctuation.
fn is_filler(c: char) -> bool {
    let is_invisible = matches!(c, '\u{ad}' | '\u{200b}'..='\u{206f}' | '\u{feff}');
    is_invisible || c.is_whitespace() || (c <= '·' && !c.is_ascii_alphanumeric())
}
