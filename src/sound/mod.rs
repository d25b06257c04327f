//! Synthesises chip-style effects and music from the text recipes in `assets/`.

mod recipe;
mod sequence;
mod voice;
mod wav;

use crate::rules::Twist;

pub use recipe::{RecipeError, Recipes};
pub use sequence::Sequence;
pub use wav::WavRenderer;

/// Samples a second: the rate that quad-snd mixes at.
pub const SAMPLE_RATE: u32 = 44_100;

/// The native mixer's buffer, in samples. A loop clicks unless it fills whole buffers.
pub const MIXER_BUFFER: usize = 4096;

/// The semitones by which a streak of bites rises. A pentatonic scale suits any bar of the music.
const BITE_SCALE: [u8; 8] = [0, 2, 4, 7, 9, 12, 14, 16];
const HIGHEST_BITE: u8 = BITE_SCALE.len() as u8 - 1;

/// The semitones of the first, second and third star, which make a major chord.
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
    /// The player has a new best score.
    Record,
    Win,
    /// The burrow opens.
    Burrow,
    /// A rival eats.
    Snatch,
    /// A rival crashes.
    Vanish,
    /// The pitch climbs with the number of stars before this one.
    Star(u8),
    Pause,
    /// One beat of the countdown before play resumes.
    Count,
    /// The countdown ends.
    Go,
    /// A twist takes effect.
    Twist(Twist),
    /// The focus moves in a menu.
    Tick,
    Confirm,
    Back,
}

impl Cue {
    /// Limits a bite to the top of its scale, so that the cue is one of [`effects`].
    pub fn clamped(self) -> Self {
        match self {
            Self::Bite(streak) => Self::Bite(streak.min(HIGHEST_BITE)),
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

/// Every effect, in the order that a first game needs them, which is the order of rendering.
pub fn effects() -> Vec<(Cue, Sequence)> {
    let recipes = built_in(include_str!("../../assets/sounds.txt"));
    let named = |(cue, name)| {
        let missing = || panic!("assets/sounds.txt has no `sound {name}`");
        (cue, recipes.sequence(name).unwrap_or_else(missing))
    };
    let rising = |cue: fn(u8) -> Cue, name, scale: &'static [u8]| {
        let (_, lowest) = named((cue(0), name));
        let notes = (0..).zip(scale);
        notes.map(move |(index, &semitones)| (cue(index), lowest.transposed(semitones)))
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
        .chain(rising(Cue::Bite, "bite", &BITE_SCALE))
        .chain(late.map(named))
        .chain(twists)
        .chain(rising(Cue::Star, "star", &STAR_SCALE))
        .collect()
}

/// The music, ready to loop.
pub fn music() -> Sequence {
    let recipes = built_in(include_str!("../../assets/music.txt"));
    let tune = recipes.sequence("garden").expect("the tune has a recipe");
    tune.padded_to(MIXER_BUFFER)
}

fn built_in(text: &str) -> Recipes<'_> {
    Recipes::parse(text).unwrap_or_else(|error| panic!("a sound recipe is broken: {error}"))
}
