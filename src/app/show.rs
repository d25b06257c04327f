//! A game to watch: a replay, or a demo by the bot.

use std::time::Duration;

use super::pages::Page;
use super::scene::Scene;
use super::words::{self, clock};
use crate::level::{Level, Speed};
use crate::play::Pace;
use crate::sound::Cue;
use crate::view::playback_bar::PlaybackBar;

/// A replay has the first seven. The last fills a board in seconds.
const RATES: [u32; 9] = [1, 2, 4, 8, 16, 32, 64, 256, 1024];
const REPLAY_RATES: usize = 7;
/// Faster than this, bites run together into a buzz.
const LOUDEST_RATE: u32 = 4;
/// A paused picture has stopped easing by then.
const SETTLING: Duration = Duration::from_millis(900);

pub struct Show {
    pub scene: Scene,
    /// How a replay ends, found by playing it. A demo has none.
    pub ending: Option<Ending>,
    /// What a run from the shelf is known to be.
    pub identity: Option<(Option<String>, Speed)>,
    /// The menus to go back to.
    pub came_from: Vec<(Page, usize)>,
    /// Whether it has played only behind its offer so far.
    is_unseen: bool,
    rate: usize,
    /// Time since a paused replay last moved.
    rested: Duration,
}

pub struct Ending {
    pub score: u64,
    pub steps: u64,
    pub winner: Option<usize>,
    time_ms: u64,
    /// Its title, speed and marks.
    pub description: String,
}

impl Show {
    pub fn replay(level: Level) -> Self {
        let end = Scene::replayed(level.clone(), u64::MAX, Pace::Timed);
        let speed = level.identify().map_or(Speed::Normal, |(_, speed)| speed);
        let ending = Ending {
            score: end.score(),
            steps: end.world().steps(),
            winner: end.world().winner(),
            time_ms: end.world().time_ms(),
            description: words::describe(&level.title(), speed, level.flags()),
        };
        Self {
            ending: Some(ending),
            ..Self::of(Scene::replayed(level, 0, Pace::Timed))
        }
    }

    pub fn of(scene: Scene) -> Self {
        Self {
            scene,
            ending: None,
            identity: None,
            came_from: Vec::new(),
            is_unseen: true,
            rate: 0,
            rested: Duration::ZERO,
        }
    }

    pub fn is_demo(&self) -> bool {
        self.ending.is_none()
    }

    /// Those of a whole replay. A demo has no end to seek toward.
    pub fn steps(&self) -> u64 {
        self.ending.as_ref().map_or(u64::MAX, |ending| ending.steps)
    }

    pub fn is_paused(&self) -> bool {
        self.scene.game.pause_at.is_some()
    }

    pub fn is_still(&self) -> bool {
        self.is_paused() && self.rested >= SETTLING
    }

    /// Plays a replay from its start if it has finished or not been seen.
    pub fn play(&mut self) {
        if std::mem::take(&mut self.is_unseen) || self.scene.game.is_over() {
            self.seek(0);
        }
        self.scene.game.pause_at = None;
    }

    /// The snake glides on to the middle of a cell.
    pub fn pause(&mut self) {
        if !self.is_paused() {
            self.pause_at(self.scene.game.next_pause_step());
        }
    }

    pub fn toggle(&mut self) {
        if self.is_paused() || self.scene.game.is_over() {
            self.play()
        } else {
            self.pause()
        }
    }

    /// One step back, or one smooth step on.
    pub fn step(&mut self, way: i32) {
        let from = self
            .scene
            .game
            .pause_at
            .unwrap_or(self.scene.world().steps());
        let to = from.saturating_add_signed(way.into()).min(self.steps());
        if way < 0 {
            self.seek(to);
        }
        self.pause_at(to.max(self.scene.world().steps()));
    }

    /// Back or on by a twentieth of the replay.
    pub fn jump(&mut self, way: i32) {
        let distance = (self.steps() / 20).max(10) as i64;
        self.seek(
            self.scene
                .world()
                .steps()
                .saturating_add_signed(distance * i64::from(way)),
        );
    }

    pub fn seek(&mut self, step: u64) {
        if self.is_demo() {
            return;
        }
        let (step, was_paused) = (step.min(self.steps()), self.is_paused());
        if step < self.scene.world().steps() {
            self.scene = Scene::replayed(self.scene.level.clone(), step, Pace::Timed);
        } else {
            self.scene.skip_to(step);
        }
        if was_paused {
            self.pause_at(step);
        }
    }

    fn pause_at(&mut self, step: u64) {
        (self.scene.game.pause_at, self.rested) = (Some(step), Duration::ZERO);
    }

    fn rates(&self) -> usize {
        if self.is_demo() {
            RATES.len()
        } else {
            REPLAY_RATES
        }
    }

    /// A notch slower or faster.
    pub fn change_rate(&mut self, way: i32) {
        self.rate = self
            .rate
            .saturating_add_signed(way as isize)
            .min(self.rates() - 1);
    }

    pub fn cycle_rate(&mut self) {
        self.rate = (self.rate + 1) % self.rates();
    }

    pub fn advance(&mut self, elapsed: Duration, cues: &mut Vec<Cue>) {
        let (rate, before) = (
            if self.is_paused() {
                1
            } else {
                RATES[self.rate]
            },
            self.scene.game.time(),
        );
        let heard = self.scene.play(elapsed, elapsed * rate, |_| {}).into_iter();
        cues.extend(
            heard.filter(|cue| rate <= LOUDEST_RATE || matches!(cue, Cue::Crash | Cue::Win)),
        );
        self.rested = if self.scene.game.time() == before {
            self.rested + elapsed
        } else {
            Duration::ZERO
        };
    }

    pub fn playback_bar(&self) -> PlaybackBar {
        let world = self.scene.world();
        let (progress, caption) = match &self.ending {
            Some(end) => (
                world.steps() as f32 / end.steps as f32,
                format!("{} / {}", clock(world.time_ms()), clock(end.time_ms)),
            ),
            None => (
                world.snakes()[0].len() as f32 / world.board().area() as f32,
                format!("Step {}", world.steps()),
            ),
        };
        let is_paused = self.is_paused() || self.scene.game.is_over();
        PlaybackBar {
            can_seek: !self.is_demo(),
            is_paused,
            rate: RATES[self.rate],
            progress,
            caption,
        }
    }
}
