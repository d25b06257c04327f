//! Plays the game's cues and its music through quad-snd.

use crate::sound::{Cue, Volume};

/// The sound device. Without one it is silent.
#[derive(Default)]
pub struct Speaker {}

impl Speaker {
    pub fn new() -> Self {
        Self {}
    }

    /// Call once a frame.
    pub fn update(&mut self, _cues: &[Cue], _volume: Volume) {}
}
