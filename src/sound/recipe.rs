//! Reads the text recipes that `docs/sound.md` describes.

use std::fmt;

use super::sequence::{Note, Sequence};
use super::voice::{Voice, Wave, interval};

/// A description of what was expected, and the word that was found instead.
type Unexpected<'a> = (&'static str, &'a str);

/// A mistake in a recipe. Only developers see it, so it is not in the message catalogue.
#[derive(Debug)]
pub struct RecipeError {
    line: usize,
    expected: &'static str,
    found: String,
}

impl fmt::Display for RecipeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            line,
            expected,
            found,
        } = self;
        write!(f, "line {line}: expected {expected}, found `{found}`")
    }
}

impl std::error::Error for RecipeError {}

/// The voices and sounds of one file.
#[derive(Debug, Default)]
pub struct Recipes<'a> {
    voices: Vec<(&'a str, Voice)>,
    sounds: Vec<(&'a str, Sound)>,
}

impl<'a> Recipes<'a> {
    pub fn parse(text: &'a str) -> Result<Self, RecipeError> {
        let mut recipes = Self::default();
        for (line, text) in (1..).zip(text.lines()) {
            let words = text.split_whitespace().filter(|word| *word != "|");
            let words: Vec<_> = words.take_while(|word| !word.starts_with('#')).collect();
            recipes
                .read_line(&words)
                .map_err(|(expected, found)| RecipeError {
                    line,
                    expected,
                    found: found.to_owned(),
                })?;
        }
        Ok(recipes)
    }

    pub fn sequence(&self, name: &str) -> Option<Sequence> {
        find(&self.sounds, name).map(|sound| sound.sequence.clone())
    }

    fn read_line(&mut self, words: &[&'a str]) -> Result<(), Unexpected<'a>> {
        match (words, self.sounds.last_mut()) {
            ([], _) => {}
            (["voice", name, wave, settings @ ..], _) => {
                self.voices.push((name, voice(wave, settings)?));
            }
            (["sound", name, step], _) => self.sounds.push((name, Sound::new(step)?)),
            (["then"], Some((_, sound))) => sound.part_start = sound.steps,
            ([name, steps @ ..], Some((_, sound))) => {
                let voice = find(&self.voices, name).ok_or(("the name of a voice", *name))?;
                sound.add_line(voice, steps)?;
            }
            ([word, ..], None) => return Err(("`voice NAME WAVE` or `sound NAME step=MS`", word)),
        }
        Ok(())
    }
}

/// A sound while it is being parsed.
#[derive(Debug, Default)]
struct Sound {
    sequence: Sequence,
    step_seconds: f32,
    /// The step at which the next line of notes begins. `then` moves it to the end.
    part_start: usize,
    /// The length so far, in steps.
    steps: usize,
}

impl Sound {
    fn new(step: &str) -> Result<Self, Unexpected<'_>> {
        match setting(step)? {
            ("step", milliseconds @ 1.0..) => Ok(Self {
                step_seconds: milliseconds / 1000.0,
                ..Self::default()
            }),
            _ => Err(("`step=MS`", step)),
        }
    }

    fn add_line<'a>(&mut self, voice: &Voice, steps: &[&'a str]) -> Result<(), Unexpected<'a>> {
        let mut step = self.part_start;
        for tied in steps.chunk_by(|_, next| *next == "-") {
            if tied[0] != "." {
                self.sequence.add(Note {
                    voice: voice.clone(),
                    hertz: hertz(tied[0]).ok_or(("a note such as `C5` or `F#4`", tied[0]))?,
                    start: step as f32 * self.step_seconds,
                    held: tied.len() as f32 * self.step_seconds,
                });
            }
            step += tied.len();
        }
        self.steps = self.steps.max(step);
        self.sequence.extend_to(step as f32 * self.step_seconds);
        Ok(())
    }
}

fn find<'a, T>(named: &'a [(&str, T)], name: &str) -> Option<&'a T> {
    let (_, item) = named.iter().find(|(known, _)| *known == name)?;
    Some(item)
}

fn voice<'a>(wave: &'a str, settings: &[&'a str]) -> Result<Voice, Unexpected<'a>> {
    let waves = "sine, triangle, square, pulse, bell or noise";
    let mut voice = Voice::new(Wave::named(wave).ok_or((waves, wave))?);
    for word in settings {
        match setting(word)? {
            ("level", percent @ 0.0..=100.0) => voice.level = percent / 100.0,
            ("attack", milliseconds @ 1.0..) => voice.attack = milliseconds / 1000.0,
            ("decay", milliseconds @ 1.0..) => voice.decay = milliseconds / 1000.0,
            ("release", milliseconds @ 1.0..) => voice.release = milliseconds / 1000.0,
            ("glide", milliseconds @ 1.0..) => voice.glide = milliseconds / 1000.0,
            ("echo", milliseconds @ 1.0..) => voice.echo = Some(milliseconds / 1000.0),
            ("bend", semitones @ -48.0..=48.0) => voice.bend = semitones,
            ("vibrato", cents @ 0.0..=200.0) => voice.vibrato = cents / 100.0,
            _ => return Err(("a known setting within its range", word)),
        }
    }
    Ok(voice)
}

fn setting(word: &str) -> Result<(&str, f32), Unexpected<'_>> {
    word.split_once('=')
        .and_then(|(name, value)| Some((name, value.parse::<i16>().ok()?.into())))
        .ok_or(("`name=number`", word))
}

fn hertz(note: &str) -> Option<f32> {
    const NAMES: [&str; 12] = [
        "C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B",
    ];
    const C0_HERTZ: f32 = 16.351_6;
    let (name, octave) = note.split_at_checked(note.len() - 1)?;
    let semitone = NAMES.iter().position(|known| *known == name)?;
    let octave: usize = octave.parse().ok()?;
    Some(C0_HERTZ * interval((12 * octave + semitone) as f32))
}
