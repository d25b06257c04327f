//! Sound on the page. There is only one thread, so each frame renders one slice of sound.

use quad_snd::Sound;

use super::sound_bank::SoundBank;
use crate::sound::{Cue, Volume};

/// The page's sound output.
pub struct Speaker {
    sounds: SoundBank,
}

impl Speaker {
    pub fn new() -> Self {
        // The browser decodes a loaded file in its own time.
        let sounds = SoundBank::new(Sound::is_loaded);
        Self { sounds }
    }

    /// Call once a frame.
    pub fn update(&mut self, cues: &[Cue], volume: Volume) {
        self.sounds.update(cues, volume);
    }
}
