//! Notes in time, and the samples that they make.

use std::ops::Range;

use super::SAMPLE_RATE;
use super::voice::{Voice, interval};

/// Loudness and pitch are worked out once in so many samples and drawn straight in between.
const STRIDE: usize = 32;
const ECHO_LEVEL: f32 = 0.25;

#[derive(Clone, Debug)]
pub struct Note {
    pub voice: Voice,
    pub hertz: f32,
    /// In seconds.
    pub start: f32,
    /// Seconds until the release begins.
    pub held: f32,
}

impl Note {
    fn echo(&self) -> Option<Self> {
        let mut echo = self.clone();
        echo.start += self.voice.echo?;
        echo.voice.level *= ECHO_LEVEL;
        Some(echo)
    }

    /// The strides in which the note sounds.
    fn strides(&self) -> Range<usize> {
        let first = samples_in(self.start) / STRIDE;
        first..first + samples_in(self.held + self.voice.release).div_ceil(STRIDE)
    }

    /// The cycles run and the loudness, so many strides into the note.
    fn state(&self, strides: usize) -> (f32, f32) {
        let time = (strides * STRIDE) as f32 / SAMPLE_RATE as f32;
        let cycles = self.hertz * self.voice.cycles(time);
        (cycles, self.voice.loudness(time, self.held))
    }

    /// Adds the note to `samples`, which begin at stride `first` of the score.
    fn mix(&self, first: usize, samples: &mut [f32]) {
        let own = self.strides();
        let strides = (first..own.end).zip(samples.chunks_mut(STRIDE));
        for (step_progress, samples) in strides.skip(own.start.saturating_sub(first)) {
            let (cycles, loudness) = self.state(step_progress - own.start);
            let (next_cycles, next_loudness) = self.state(step_progress - own.start + 1);
            for (index, sample) in samples.iter_mut().enumerate() {
                let between =
                    |from: f32, to: f32| from + (to - from) * index as f32 / STRIDE as f32;
                let height = self.voice.wave.at(between(cycles, next_cycles));
                *sample += height * between(loudness, next_loudness);
            }
        }
    }
}

/// One effect or tune. Any stretch of it can be rendered by itself.
#[derive(Clone, Debug, Default)]
pub struct Score {
    notes: Vec<Note>,
    length: usize,
}

impl Score {
    pub(super) fn add(&mut self, note: Note) {
        for note in note.echo().into_iter().chain([note]) {
            self.length = self.length.max(note.strides().end * STRIDE);
            self.notes.push(note);
        }
    }

    pub(super) fn extend_to(&mut self, seconds: f32) {
        self.length = self.length.max(samples_in(seconds));
    }

    pub(super) fn padded_to(mut self, multiple: usize) -> Self {
        self.length = self.length.next_multiple_of(multiple);
        self
    }

    pub(super) fn transposed(&self, semitones: u8) -> Self {
        let mut score = self.clone();
        for note in &mut score.notes {
            note.hertz *= interval(semitones.into());
        }
        score
    }

    /// In samples.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The mono samples in `range`.
    pub fn render(&self, range: Range<usize>) -> Vec<f32> {
        let lead = range.start % STRIDE;
        let mut samples = vec![0.0; lead + range.len()];
        for note in &self.notes {
            note.mix(range.start / STRIDE, &mut samples);
        }
        samples.drain(..lead);
        samples
    }
}

fn samples_in(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32).round() as usize
}
