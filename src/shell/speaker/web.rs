//! The page has one thread, so each frame renders one slice of sound.

use quad_snd::Sound;

use super::player::Player;
use crate::sound::{Cue, Volume};

/// The page's sound output.
pub struct Speaker {
    player: Player,
}

impl Speaker {
    pub fn new() -> Self {
        // The browser decodes a loaded file in its own time.
        let player = Player::new(Sound::is_loaded);
        Self { player }
    }

    /// Call once a frame.
    pub fn update(&mut self, cues: &[Cue], volume: Volume) {
        self.player.update(cues, volume);
    }
}
