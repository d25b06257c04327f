//! Renders the sounds a slice at a time, and plays each as soon as it is wanted and ready.

use std::collections::VecDeque;

use quad_snd::{AudioContext, PlaySoundParams, Sound};

use crate::sound::{self, Cue, Recording, Volume};

#[derive(Clone, Copy, PartialEq)]
enum Track {
    Effect(Cue),
    Music,
}

pub struct Player {
    context: AudioContext,
    is_decoded: fn(&Sound) -> bool,
    unrendered: VecDeque<(Track, Recording)>,
    loaded: Vec<(Track, Sound)>,
    /// Cues that came before their sound was ready, as the first turn may.
    waiting: Vec<Cue>,
    /// `None` until the music starts. It then runs on, even at 0, so that it never restarts.
    music_volume: Option<f32>,
}

impl Player {
    pub fn new(is_decoded: fn(&Sound) -> bool) -> Self {
        let effects = sound::effects().into_iter();
        let unrendered = effects
            .map(|(cue, score)| (Track::Effect(cue), score))
            .chain([(Track::Music, sound::music())])
            .map(|(track, score)| (track, Recording::new(score)))
            .collect();
        Self {
            context: AudioContext::new(),
            is_decoded,
            unrendered,
            loaded: Vec::new(),
            waiting: Vec::new(),
            music_volume: None,
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_rendering(&self) -> bool {
        !self.unrendered.is_empty()
    }

    pub fn update(&mut self, cues: &[Cue], volume: Volume) {
        self.render_slice();
        self.play_effects(cues, volume.effects);
        self.play_music(volume.music);
    }

    fn render_slice(&mut self) {
        if let Some((track, recording)) = self.unrendered.front_mut()
            && let Some(file) = recording.advance()
        {
            self.loaded.push((*track, Sound::load(&self.context, file)));
            self.unrendered.pop_front();
        }
    }

    fn play_effects(&mut self, cues: &[Cue], volume: f32) {
        if volume <= 0.0 {
            self.waiting.clear();
            return;
        }
        for cue in cues.iter().map(|cue| cue.clamped()) {
            // Two of a kind at once would only be twice as loud.
            if !self.waiting.contains(&cue) {
                self.waiting.push(cue);
            }
        }
        for cue in std::mem::take(&mut self.waiting) {
            if let Some(effect) = self.ready(Track::Effect(cue)) {
                let looped = false;
                effect.play(&self.context, PlaySoundParams { looped, volume });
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
                let looped = true;
                music.play(&self.context, PlaySoundParams { looped, volume });
            }
            self.music_volume = Some(volume);
        }
    }

    fn ready(&self, wanted: Track) -> Option<&Sound> {
        let (_, sound) = self.loaded.iter().find(|(track, _)| *track == wanted)?;
        (self.is_decoded)(sound).then_some(sound)
    }
}
