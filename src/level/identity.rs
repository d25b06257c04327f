//! What a level really is. Anyone can write a name, so only the board and the rules count.

use super::{DAILY, Day, Level, MODES, Speed, daily, mode};
use crate::rules::Twist;

const UNTITLED: &str = "Custom level";
const MAX_FILE_NAME: usize = 40;

impl Level {
    /// The key and the speed of the mode or the daily challenge that has this board and these rules.
    /// A mode's key has its twists, as in `garden+night+twin`.
    pub fn identify(&self) -> Option<(String, Speed)> {
        let (original, speed) = self.original()?;
        Some((
            original.name.to_ascii_lowercase().replace(" + ", "+"),
            speed,
        ))
    }

    /// The name to show: never a mode's or a daily challenge's, unless this is one.
    pub fn title(&self) -> String {
        match self.original() {
            Some((original, _)) => original.name,
            None if self.has_own_name() => self.name.clone(),
            None => UNTITLED.into(),
        }
    }

    pub fn has_own_name(&self) -> bool {
        is_own_name(&self.name)
    }

    /// A name for a file, without its extension, like `snake-daily-2027-01-02`.
    pub fn file_name(&self) -> String {
        // With this in front it is never empty, nor a name that Windows reserves, like `con`.
        let mut name = String::from("snake-");
        for byte in self.title().bytes() {
            if byte.is_ascii_alphanumeric() {
                name.push(byte.to_ascii_lowercase().into());
            } else if !name.ends_with('-') {
                name.push('-');
            }
        }
        name.truncate(MAX_FILE_NAME);
        name.trim_end_matches('-').into()
    }

    fn original(&self) -> Option<(Self, Speed)> {
        let (daily_speeds, mode_speeds): (&[_], &[_]) = if self.flags().stepwise {
            (&[Speed::Step], &[Speed::Step])
        } else {
            (&[Speed::Normal], &[Speed::Slow, Speed::Normal, Speed::Fast])
        };
        let challenge = self.seed().and_then(Day::from_number).map(daily);
        (challenge.and_then(|challenge| self.compare(challenge, daily_speeds))).or_else(|| {
            MODES
                .iter()
                .find_map(|name| self.compare(self.twisted(mode(name)?), mode_speeds))
        })
    }

    /// `mode` with the twists of this level, also in its name.
    fn twisted(&self, mut mode: Self) -> Self {
        mode.rules.twists = self.rules.twists;
        for name in self.rules.twists.sorted_names() {
            mode.name = format!("{} + {name}", mode.name);
        }
        mode
    }

    fn compare(&self, original: Self, speeds: &[Speed]) -> Option<(Self, Speed)> {
        let has_rules = |&&speed: &&Speed| original.at_speed(speed).rules == self.rules;
        let speed = *speeds.iter().find(has_rules)?;
        let has_board = self.layout == original.layout || (original.look.fit && self.is_bare());
        has_board.then_some((original, speed))
    }
}

/// Whether `name` shows something, and not a mode's name, even with twists or a speed, or a daily's.
fn is_own_name(name: &str) -> bool {
    let is_filler = |c: char| {
        let is_invisible = matches!(c, '\u{ad}' | '\u{200b}'..='\u{206f}' | '\u{feff}');
        is_invisible || c.is_whitespace() || (c <= '·' && !c.is_ascii_alphanumeric())
    };
    let mut letters: String = name.chars().filter(|&c| !is_filler(c)).collect();
    letters.make_ascii_lowercase();
    let mut stem = (Speed::ALL.iter())
        .find_map(|speed| letters.strip_suffix(speed.name()))
        .unwrap_or(&letters);
    while let Some(rest) = (Twist::ALL.iter()).find_map(|twist| stem.strip_suffix(twist.name())) {
        stem = rest;
    }
    let is_daily = stem.trim_end_matches(|c: char| c.is_ascii_digit()) == DAILY;
    !letters.is_empty() && !is_daily && !MODES.contains(&stem)
}
