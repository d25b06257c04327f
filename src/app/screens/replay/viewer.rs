//! Plays a replay or a demo at any rate, with pausing and seeking.

use std::time::Duration;

use crate::app::Scene;
use crate::level::Level;
use crate::play::Pace;
use crate::sound::Cue;
use crate::view::playback_bar::PlaybackBar;
use crate::{text, tr};

const REPLAY_RATES: &[u32] = &[1, 2, 4, 8, 16, 32, 64];
/// At the last of these, the bot fills a board in seconds.
const DEMO_RATES: &[u32] = &[1, 2, 4, 8, 16, 32, 64, 256, 1024];
/// At higher rates the bites would run together into a buzz, so only the end is heard.
const MAX_AUDIBLE_RATE: u32 = 4;
/// A paused picture has stopped easing after this long.
const SETTLING_TIME: Duration = Duration::from_millis(900);
/// A jump covers this share of a replay, or the least number of steps if that is more.
const JUMPS_PER_REPLAY: u64 = 20;
const MIN_JUMP_STEPS: u64 = 10;

/// A game that is watched rather than played.
pub struct ReplayViewer {
    pub scene: Scene,
    /// How a replay ends. A demo has no known end, and cannot seek.
    pub ending: Option<Ending>,
    /// The index of the playback rate.
    rate: usize,
    /// The time since the game last moved.
    time_at_rest: Duration,
}

/// The last state of a replay, found by playing it.
pub struct Ending {
    pub score: u64,
    pub winner: Option<usize>,
    steps: u64,
    time_ms: u64,
}

impl ReplayViewer {
    pub fn replay(recording: Level) -> Self {
        let mut end = Scene::replay(recording.clone(), Pace::Timed);
        end.skip_to(u64::MAX);
        let ending = Ending {
            score: end.score(),
            winner: end.world().winner(),
            steps: end.world().steps(),
            time_ms: end.world().time_ms(),
        };
        Self {
            ending: Some(ending),
            ..Self::demo(Scene::replay(recording, Pace::Timed))
        }
    }

    pub fn demo(scene: Scene) -> Self {
        Self {
            scene,
            ending: None,
            rate: 0,
            time_at_rest: Duration::ZERO,
        }
    }

    pub fn is_demo(&self) -> bool {
        self.ending.is_none()
    }

    /// Whether it stands still, because it was paused or has ended.
    pub fn is_stopped(&self) -> bool {
        self.is_paused() || self.scene.game.is_over()
    }

    pub fn is_paused(&self) -> bool {
        self.scene.game.pause_at.is_some()
    }

    pub fn is_idle(&self) -> bool {
        self.is_paused() && self.time_at_rest >= SETTLING_TIME
    }

    /// Plays on, or from the start if a replay has ended.
    pub fn play(&mut self) {
        if self.scene.game.is_over() {
            self.seek(0);
        }
        self.scene.game.pause_at = None;
    }

    /// Lets the snake glide on to the middle of a cell, and stops it there.
    pub fn pause(&mut self) {
        if !self.is_paused() {
            self.pause_at(self.scene.game.next_pause_step());
        }
    }

    /// Pauses one step back (-1), or glides one step forward (1).
    pub fn step(&mut self, offset: i32) {
        let current = self.scene.world().steps();
        let from = self
            .scene
            .game
            .pause_at
            .unwrap_or(current)
            .min(self.last_step());
        let to = from
            .saturating_add_signed(offset.into())
            .min(self.last_step());
        if offset < 0 {
            self.seek(to);
        }
        self.pause_at(to.max(self.scene.world().steps()));
    }

    /// Jumps back (-1) or forward (1) by a part of the replay.
    pub fn jump(&mut self, offset: i32) {
        let distance = (self.last_step() / JUMPS_PER_REPLAY).max(MIN_JUMP_STEPS) as i64;
        let current = self.scene.world().steps();
        self.seek(current.saturating_add_signed(distance * i64::from(offset)));
    }

    /// Seeks to a place from 0 at the start to 1 at the end.
    pub fn seek_to_share(&mut self, share: f32) {
        self.seek((f64::from(share) * self.last_step() as f64).round() as u64);
    }

    pub fn seek(&mut self, step: u64) {
        if self.is_demo() {
            return;
        }
        let step = step.min(self.last_step());
        let was_paused = self.is_paused();
        if step < self.scene.world().steps() {
            self.scene = Scene::replay(self.scene.level.clone(), Pace::Timed);
        }
        self.scene.skip_to(step);
        if was_paused {
            self.pause_at(step);
        }
    }

    /// Goes one rate down (-1) or up (1).
    pub fn change_rate(&mut self, offset: i32) {
        let rate = self.rate.saturating_add_signed(offset as isize);
        self.rate = rate.min(self.rates().len() - 1);
    }

    pub fn cycle_rate(&mut self) {
        self.rate = (self.rate + 1) % self.rates().len();
    }

    pub fn update(&mut self, elapsed: Duration, cues: &mut Vec<Cue>) {
        let rate = if self.is_paused() {
            1
        } else {
            self.rates()[self.rate]
        };
        let time_before = self.scene.game.time();
        let sounds = self.scene.advance(elapsed, elapsed * rate, |_| {});
        let is_audible =
            |cue: &Cue| rate <= MAX_AUDIBLE_RATE || matches!(cue, Cue::Crash | Cue::Win);
        cues.extend(sounds.into_iter().filter(is_audible));
        if self.scene.is_stuck() {
            self.pause();
        }
        if self.scene.game.time() == time_before {
            self.time_at_rest += elapsed;
        } else {
            self.time_at_rest = Duration::ZERO;
        }
    }

    pub fn playback_bar(&self) -> PlaybackBar {
        let world = self.scene.world();
        let (progress, caption) = match &self.ending {
            Some(ending) => (
                world.steps() as f32 / ending.steps as f32,
                format!(
                    "{} / {}",
                    text::clock(world.time_ms()),
                    text::clock(ending.time_ms)
                ),
            ),
            None => (
                world.snakes()[0].len() as f32 / world.board().area() as f32,
                tr!("demo-step", step = world.steps()),
            ),
        };
        PlaybackBar {
            can_seek: !self.is_demo(),
            is_paused: self.is_stopped(),
            rate: self.rates()[self.rate],
            progress,
            caption,
        }
    }

    fn last_step(&self) -> u64 {
        self.ending.as_ref().map_or(u64::MAX, |ending| ending.steps)
    }

    fn rates(&self) -> &'static [u32] {
        if self.is_demo() {
            DEMO_RATES
        } else {
            REPLAY_RATES
        }
    }

    fn pause_at(&mut self, step: u64) {
        self.scene.game.pause_at = Some(step);
        self.time_at_rest = Duration::ZERO;
    }
}
