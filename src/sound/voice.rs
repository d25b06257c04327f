//! An instrument: a waveform, and how a note's loudness and pitch move.

use std::f32::consts::TAU;
use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Points in a cycle of a waveform.
const CYCLE: usize = 256;
/// More harmonics than this sound harsh, and alias into noise on high notes.
const HARMONICS: u8 = 9;
/// Noise repeats after this many cycles of its pitch, which is longer than any note.
const NOISE_CYCLES: usize = 512;
const VIBRATO_HERTZ: f32 = 5.5;
/// Seconds until the vibrato is at its full depth, so that only long notes waver.
const VIBRATO_ONSET: f32 = 0.3;

/// A waveform, as a table that repeats.
#[derive(Clone, Debug)]
pub struct Wave {
    points: Arc<[f32]>,
    points_per_cycle: f32,
}

impl Wave {
    pub fn named(name: &str) -> Option<Self> {
        // The factor `(n * TAU / 4.0).sin()` keeps the odd harmonics, with alternating signs.
        Some(match name {
            "sine" => Self::from_harmonics(|n| f32::from(n == 1.0)),
            "triangle" => Self::from_harmonics(|n| (n * TAU / 4.0).sin() / (n * n)),
            "square" => Self::from_harmonics(|n| n % 2.0 / n),
            "pulse" => Self::from_harmonics(|n| (n * TAU / 8.0).sin() / n),
            "bell" => Self::from_harmonics(|n| f32::from(n == 1.0) + 0.2 * f32::from(n == 4.0)),
            "noise" => Self::noise(),
            _ => return None,
        })
    }

    /// Adds up harmonics and fades out the high ones, which rounds off a chip's hard edges.
    fn from_harmonics(strength: fn(f32) -> f32) -> Self {
        let mut points = [0.0_f32; CYCLE];
        for harmonic in (1..=HARMONICS).map(f32::from) {
            let strength = strength(harmonic) * (1.0 - (harmonic - 1.0) / f32::from(HARMONICS));
            for (index, point) in points.iter_mut().enumerate() {
                *point += strength * (TAU * harmonic * index as f32 / CYCLE as f32).sin();
            }
        }
        let peak = points.map(f32::abs).into_iter().fold(0.0, f32::max);
        Self {
            points: points.map(|point| point / peak).into(),
            points_per_cycle: CYCLE as f32,
        }
    }

    /// Each cycle is a random amplitude and then its negative, which gives hiss with no DC offset.
    fn noise() -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
        let amplitudes = (0..NOISE_CYCLES).map(|_| random.random_range(-1.0..1.0_f32));
        Self {
            points: amplitudes
                .flat_map(|amplitude| [amplitude, -amplitude])
                .collect(),
            points_per_cycle: 2.0,
        }
    }

    /// The amplitude, from -1 to 1, at a phase that is given in cycles.
    pub fn at(&self, cycles: f32) -> f32 {
        let position = cycles * self.points_per_cycle;
        let index = position as usize;
        // Both kinds of table are a power of two long.
        let point = |index: usize| self.points[index & (self.points.len() - 1)];
        point(index) + (point(index + 1) - point(index)) * (position - index as f32)
    }
}

/// An instrument. `docs/sound.md` explains the settings, but here times are in seconds.
#[derive(Clone, Debug)]
pub struct Voice {
    pub wave: Wave,
    pub level: f32,
    pub attack: f32,
    pub decay: f32,
    pub release: f32,
    /// Semitones from its pitch at which a note begins.
    pub bend: f32,
    pub glide: f32,
    /// In semitones.
    pub vibrato: f32,
    pub echo: Option<f32>,
}

impl Voice {
    /// A plain beep.
    pub fn new(wave: Wave) -> Self {
        Self {
            wave,
            level: 0.1,
            attack: 0.002,
            decay: f32::INFINITY,
            release: 0.03,
            bend: 0.0,
            glide: 0.02,
            vibrato: 0.0,
            echo: None,
        }
    }

    /// The loudness at `time` of a note that is held for `held`.
    pub fn loudness(&self, time: f32, held: f32) -> f32 {
        let rise = ease(time / self.attack);
        let fall = ease(1.0 - (time - held) / self.release);
        self.level * rise * fall * (-time / self.decay).exp2()
    }

    /// The cycles that a note of 1 Hz has run by `time`: the integral of its moving pitch.
    pub fn cycles(&self, time: f32) -> f32 {
        let bend = (interval(self.bend) - 1.0) * self.glide * (1.0 - (-time / self.glide).exp());
        let depth = (interval(self.vibrato) - 1.0) * ease(time / VIBRATO_ONSET);
        time + bend + depth * (TAU * VIBRATO_HERTZ * time).sin() / (TAU * VIBRATO_HERTZ)
    }
}

/// The ratio of the frequencies of two pitches that are `semitones` apart.
pub fn interval(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

/// Rises from 0 to 1 without a corner, which would click.
fn ease(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}
