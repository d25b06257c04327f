//! Chip-style sound, made from the recipes in `assets/`.

mod recipe;
mod score;
mod voice;
mod wav;

use crate::rules::Twist;

pub use recipe::{RecipeError, Recipes};
pub use score::Score;
pub use wav::Recording;

/// Samples a second: the rate that quad-snd mixes at.
pub const SAMPLE_RATE: u32 = 44_100;

/// The native mixer's buffer, in samples. A loop clicks unless it fills whole buffers.
pub const MIXER_BUFFER: usize = 4096;

/// The semitones that a run of bites climbs: a pentatonic scale, which suits any bar of the tune.
const BITE_SCALE: [u8; 8] = [0, 2, 4, 7, 9, 12, 14, 16];
const HIGHEST_BITE: u8 = BITE_SCALE.len() as u8 - 1;

/// Three stars make a major chord.
const STAR_SCALE: [u8; 3] = [0, 4, 7];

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
    /// It opens.
    Burrow,
    /// A rival eats, or crashes.
    Snatch,
    Vanish,
    /// The pitch climbs with the number of stars before this one.
    Star(u8),
    Pause,
    /// One beat of the count before play resumes.
    Count,
    Go,
    /// A twist does what it is known for.
    Twist(Twist),
    /// The focus moves in a menu.
    Tick,
    Confirm,
    Back,
}

impl Cue {
    /// The cue among [`effects`] that sounds like this one: bites stop climbing at the top.
    pub fn clamped(self) -> Self {
        match self {
            Self::Bite(run) => Self::Bite(run.min(HIGHEST_BITE)),
            other => other,
        }
    }
}

/// Loudness from 0 (silent) to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Volume {
    pub effects: f32,
    pub music: f32,
}

/// Every effect, in the order that a first game needs them.
pub fn effects() -> Vec<(Cue, Score)> {
    let recipes = built_in(include_str!("../../assets/sounds.txt"));
    let named = |(cue, name)| {
        let missing = || panic!("assets/sounds.txt has no `sound {name}`");
        (cue, recipes.score(name).unwrap_or_else(missing))
    };
    let climbing = |cue: fn(u8) -> Cue, name, scale: &'static [u8]| {
        let (_, lowest) = named((cue(0), name));
        let rungs = (0..).zip(scale);
        rungs.map(move |(rung, &semitones)| (cue(rung), lowest.transposed(semitones)))
    };
    let early = [
        (Cue::TurnUp, "turn-up"),
        (Cue::TurnRight, "turn-right"),
        (Cue::TurnDown, "turn-down"),
        (Cue::TurnLeft, "turn-left"),
        (Cue::Go, "go"),
        (Cue::Tick, "tick"),
        (Cue::Confirm, "confirm"),
        (Cue::Back, "back"),
        (Cue::Pause, "pause"),
        (Cue::Count, "count"),
    ];
    let late = [
        (Cue::Crash, "crash"),
        (Cue::Record, "record"),
        (Cue::BonusAppears, "bonus-appears"),
        (Cue::Bonus, "bonus"),
        (Cue::Win, "win"),
        (Cue::Burrow, "burrow"),
        (Cue::Snatch, "snatch"),
        (Cue::Vanish, "vanish"),
    ];
    let early = early.into_iter().map(named);
    let twists = Twist::ALL.map(|twist| named((Cue::Twist(twist), twist.name())));
    early
        .chain(climbing(Cue::Bite, "bite", &BITE_SCALE))
        .chain(late.map(named))
        .chain(twists)
        .chain(climbing(Cue::Star, "star", &STAR_SCALE))
        .collect()
}

/// The tune, ready to loop.
pub fn music() -> Score {
    let recipes = built_in(include_str!("../../assets/music.txt"));
    let tune = recipes.score("garden").expect("the tune has a recipe");
    tune.padded_to(MIXER_BUFFER)
}

fn built_in(text: &str) -> Recipes<'_> {
    Recipes::parse(text).unwrap_or_else(|error| panic!("a sound recipe is broken: {error}"))
}
