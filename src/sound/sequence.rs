//! A sequence of notes, and how it is rendered to samples.

use std::ops::Range;

use super::SAMPLE_RATE;
use super::voice::{Voice, interval};

/// Samples in a block. Loudness and pitch are computed once a block, and interpolated within it.
const BLOCK: usize = 32;
const ECHO_LEVEL: f32 = 0.25;

/// One pitch, played by a voice at a given time.
#[derive(Clone, Debug)]
pub struct Note {
    pub voice: Voice,
    pub hertz: f32,
    /// Seconds from the start of the sequence.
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

    /// The blocks in which the note sounds.
    fn blocks(&self) -> Range<usize> {
        let first = samples_in(self.start) / BLOCK;
        first..first + samples_in(self.held + self.voice.release).div_ceil(BLOCK)
    }

    /// The phase in cycles and the loudness, at a number of blocks after the note's start.
    fn state(&self, blocks: usize) -> (f32, f32) {
        let time = (blocks * BLOCK) as f32 / SAMPLE_RATE as f32;
        let cycles = self.hertz * self.voice.cycles(time);
        (cycles, self.voice.loudness(time, self.held))
    }

    /// Adds the note to `samples`, which begin at block `first` of the sequence.
    fn mix(&self, first: usize, samples: &mut [f32]) {
        let own = self.blocks();
        let blocks = (first..own.end).zip(samples.chunks_mut(BLOCK));
        for (block, samples) in blocks.skip(own.start.saturating_sub(first)) {
            let (cycles, loudness) = self.state(block - own.start);
            let (next_cycles, next_loudness) = self.state(block - own.start + 1);
            for (index, sample) in samples.iter_mut().enumerate() {
                let lerp = |from: f32, to: f32| from + (to - from) * index as f32 / BLOCK as f32;
                let amplitude = self.voice.wave.at(lerp(cycles, next_cycles));
                *sample += amplitude * lerp(loudness, next_loudness);
            }
        }
    }
}

/// The notes of one effect or of the music. Any range of its samples can be rendered by itself.
#[derive(Clone, Debug, Default)]
pub struct Sequence {
    notes: Vec<Note>,
    length: usize,
}

impl Sequence {
    pub(super) fn add(&mut self, note: Note) {
        for note in note.echo().into_iter().chain([note]) {
            self.length = self.length.max(note.blocks().end * BLOCK);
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
        let mut sequence = self.clone();
        for note in &mut sequence.notes {
            note.hertz *= interval(semitones.into());
        }
        sequence
    }

    /// The length in samples.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The mono samples in `range`.
    pub fn render(&self, range: Range<usize>) -> Vec<f32> {
        let offset = range.start % BLOCK;
        let mut samples = vec![0.0; offset + range.len()];
        for note in &self.notes {
            note.mix(range.start / BLOCK, &mut samples);
        }
        samples.drain(..offset);
        samples
    }
}

fn samples_in(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32).round() as usize
}
