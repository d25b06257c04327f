//! Renders the sounds a slice at a time, and plays each as soon as it is wanted and ready.

use std::collections::VecDeque;

use quad_snd::{AudioContext, PlaySoundParams, Sound};

use crate::sound::{self, Cue, Volume, WavRenderer};

/// Names one sound in the bank.
#[derive(Clone, Copy, PartialEq)]
enum Track {
    Effect(Cue),
    Music,
}

/// Every effect and the music, either loaded into quad-snd or still to be rendered.
pub struct SoundBank {
    context: AudioContext,
    /// Whether a loaded sound can be played yet. A browser decodes it in the background.
    is_decoded: fn(&Sound) -> bool,
    /// The sounds that are not fully rendered. The first one is in progress.
    pending: VecDeque<(Track, WavRenderer)>,
    loaded: Vec<(Track, Sound)>,
    /// Cues that came before their sound was ready, as the first turn may.
    waiting: Vec<Cue>,
    /// `None` until the music starts. It then runs on, even at 0, so that it never restarts.
    music_volume: Option<f32>,
}

impl SoundBank {
    pub fn new(is_decoded: fn(&Sound) -> bool) -> Self {
        let effects = sound::effects().into_iter();
        let pending = effects
            .map(|(cue, sequence)| (Track::Effect(cue), sequence))
            .chain([(Track::Music, sound::music())])
            .map(|(track, sequence)| (track, WavRenderer::new(sequence)))
            .collect();
        Self {
            context: AudioContext::new(),
            is_decoded,
            pending,
            loaded: Vec::new(),
            waiting: Vec::new(),
            music_volume: None,
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_rendering(&self) -> bool {
        !self.pending.is_empty()
    }

    pub fn update(&mut self, cues: &[Cue], volume: Volume) {
        self.render_slice();
        self.play_effects(cues, volume.effects);
        self.play_music(volume.music);
    }

    fn render_slice(&mut self) {
        if let Some((track, wav)) = self.pending.front_mut()
            && let Some(file) = wav.advance()
        {
            self.loaded.push((*track, Sound::load(&self.context, file)));
            self.pending.pop_front();
        }
    }

    fn play_effects(&mut self, cues: &[Cue], volume: f32) {
        if volume <= 0.0 {
            self.waiting.clear();
            return;
        }
        for cue in cues.iter().map(|cue| cue.clamped()) {
            // Playing a cue twice at once would only make it louder.
            if !self.waiting.contains(&cue) {
                self.waiting.push(cue);
            }
        }
        for cue in std::mem::take(&mut self.waiting) {
            if let Some(effect) = self.ready(Track::Effect(cue)) {
                effect.play(
                    &self.context,
                    PlaySoundParams {
                        looped: false,
                        volume,
                    },
                );
            } else {
                self.waiting.push(cue);
            }
        }
    }

    fn play_music(&mut self, volume: f32) {
        if volume != self.music_volume.unwrap_or(0.0)
            && let Some(music) = self.ready(Track::Music)
        {
            if self.music_volume.is_some() {
                music.set_volume(&self.context, volume);
            } else {
                music.play(
                    &self.context,
                    PlaySoundParams {
                        looped: true,
                        volume,
                    },
                );
            }
            self.music_volume = Some(volume);
        }
    }

    fn ready(&self, wanted: Track) -> Option<&Sound> {
        let (_, sound) = self.loaded.iter().find(|(track, _)| *track == wanted)?;
        (self.is_decoded)(sound).then_some(sound)
    }
}
