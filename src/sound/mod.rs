//! Chip-style sound, made from the recipes in `assets/`.

/// A sound effect that the game asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    TurnUp,
    TurnRight,
    TurnDown,
    TurnLeft,
    /// The pitch climbs with the number of quick meals before this one.
    Bite(u8),
    BonusAppears,
    Bonus,
    Crash,
    Record,
    Win,
    Pause,
    /// One beat of the count before play resumes.
    Count,
    Go,
    /// The focus moves in a menu.
    Tick,
    Confirm,
    Back,
}

/// Loudness from 0 (silent) to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Volume {
    pub effects: f32,
    pub music: f32,
}
