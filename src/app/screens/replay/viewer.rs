//! Plays a replay or a demo at any rate, with pausing and seeking.

use std::time::Duration;

use crate::app::Scene;
use crate::level::{FRAME_WORK, Timeline};
use crate::play::Pace;
use crate::rules::World;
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
    /// The whole of a replay. A demo has no known end, and cannot seek.
    pub timeline: Option<Timeline>,
    /// The step that a seek has not reached yet. The picture waits until it has.
    seek_target: Option<u64>,
    /// The index of the playback rate.
    rate: usize,
    /// The time since the game last moved.
    time_at_rest: Duration,
}

impl ReplayViewer {
    pub fn replay(timeline: Timeline) -> Self {
        let scene = Scene::replay_from(timeline.start(), timeline.level(), Pace::Timed);
        Self {
            timeline: Some(timeline),
            ..Self::demo(scene)
        }
    }

    pub fn demo(scene: Scene) -> Self {
        Self {
            scene,
            timeline: None,
            seek_target: None,
            rate: 0,
            time_at_rest: Duration::ZERO,
        }
    }

    pub fn is_demo(&self) -> bool {
        self.timeline.is_none()
    }

    /// The world in which a replay ends.
    pub fn end(&self) -> Option<&World> {
        self.timeline.as_ref().map(Timeline::end)
    }

    /// Whether it stands still, because it was paused or has ended.
    pub fn is_stopped(&self) -> bool {
        self.is_paused() || self.is_at_end()
    }

    pub fn is_paused(&self) -> bool {
        self.scene.game.pause_at.is_some()
    }

    pub fn is_idle(&self) -> bool {
        self.is_paused() && self.time_at_rest >= SETTLING_TIME
    }

    /// Plays on, or from the start if a replay has ended.
    pub fn play(&mut self) {
        if self.is_at_end() {
            self.seek(0);
        }
        self.scene.game.pause_at = None;
    }

    /// Lets the snake glide on to the middle of a cell, and stops it there.
    pub fn pause(&mut self) {
        if !self.is_paused() {
            self.pause_at(
                self.seek_target
                    .unwrap_or(self.scene.game.next_pause_step()),
            );
        }
    }

    /// Pauses one step back (-1), or glides one step forward (1).
    pub fn step(&mut self, offset: i32) {
        let current = self.current_step();
        let from = self
            .scene
            .game
            .pause_at
            .unwrap_or(current)
            .min(self.last_step());
        let to = from
            .saturating_add_signed(offset.into())
            .min(self.last_step());
        if offset < 0 || self.seek_target.is_some() {
            self.seek(to);
        }
        self.pause_at(to.max(self.current_step()));
    }

    /// Jumps back (-1) or forward (1) by a part of the replay.
    pub fn jump(&mut self, offset: i32) {
        let distance = (self.last_step() / JUMPS_PER_REPLAY).max(MIN_JUMP_STEPS) as i64;
        let current = self.current_step();
        self.seek(current.saturating_add_signed(distance * i64::from(offset)));
    }

    /// Seeks to a place from 0 at the start to 1 at the end.
    pub fn seek_to_share(&mut self, share: f32) {
        self.seek((f64::from(share) * self.last_step() as f64).round() as u64);
    }

    /// Sets the step that the next updates work toward.
    pub fn seek(&mut self, step: u64) {
        if self.is_demo() {
            return;
        }
        let step = step.min(self.last_step());
        self.seek_target = Some(step);
        if self.is_paused() {
            self.pause_at(step);
        }
    }

    fn continue_seek(&mut self) {
        if let (Some(timeline), Some(step)) = (&mut self.timeline, self.seek_target)
            && let Some(world) = timeline.seek(World::steps, step)
        {
            self.scene.jump_to(world);
            self.seek_target = None;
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
        self.continue_seek();
        if self.seek_target.is_some() {
            return;
        }
        let rate = if self.is_paused() {
            1
        } else {
            self.rates()[self.rate]
        };
        let time_before = self.scene.game.time();
        let sounds = self
            .scene
            .advance(elapsed, self.game_time(elapsed, rate), |_| {});
        let is_audible =
            |cue: &Cue| rate <= MAX_AUDIBLE_RATE || matches!(cue, Cue::Crash | Cue::Win);
        cues.extend(sounds.into_iter().filter(is_audible));
        if let Some(timeline) = &mut self.timeline {
            timeline.visit(self.scene.world());
        }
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
        let (progress, caption) = match self.end() {
            Some(ending) => (
                self.current_step() as f32 / ending.steps() as f32,
                format!(
                    "{} / {}",
                    text::clock(world.time_ms()),
                    text::clock(ending.time_ms())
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

    /// The game time for a frame. A heavy replay is hurried only as far as a frame's work allows.
    fn game_time(&self, elapsed: Duration, rate: u32) -> Duration {
        let most = self.end().map_or(Duration::MAX, |end| {
            Duration::from_millis(FRAME_WORK * end.time_ms() / end.work().max(1))
        });
        (elapsed * rate).min(most).max(elapsed)
    }

    fn current_step(&self) -> u64 {
        self.seek_target.unwrap_or(self.scene.world().steps())
    }

    fn is_at_end(&self) -> bool {
        match self.seek_target {
            Some(step) => step == self.last_step(),
            None => self.scene.game.is_over(),
        }
    }

    fn last_step(&self) -> u64 {
        self.end().map_or(u64::MAX, World::steps)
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
