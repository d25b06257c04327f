//! A game to watch.

use std::time::Duration;

use super::pages::Page;
use super::scene::Scene;
use super::words::{self, clock};
use crate::level::{Level, Speed};
use crate::play::Pace;
use crate::sound::Cue;
use crate::view::transport::Transport;

const RATES: [u32; 7] = [1, 2, 4, 8, 16, 32, 64];
/// Faster than this, bites run together into a buzz.
const LOUDEST_RATE: u32 = 4;
/// A paused picture has stopped easing by then.
const SETTLING: Duration = Duration::from_millis(900);

pub struct Show {
    pub scene: Scene,
    /// How the replay ends, found by playing it.
    pub ending: Ending,
    /// What a run from the shelf is known to be.
    pub identity: Option<(Option<String>, Speed)>,
    /// The menus to go back to.
    pub came_from: Vec<(Page, usize)>,
    rate: usize,
    /// Time since a paused replay last moved.
    rested: Duration,
}

pub struct Ending {
    pub score: u64,
    pub steps: u64,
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
            time_ms: end.world().time_ms(),
            description: words::describe(&level.title(), speed, level.marks()),
        };
        let scene = Scene::replayed(level, 0, Pace::Timed);
        Self {
            scene,
            ending,
            identity: None,
            came_from: Vec::new(),
            rate: 0,
            rested: Duration::ZERO,
        }
    }

    pub fn is_paused(&self) -> bool {
        self.scene.game.rest_at.is_some()
    }

    pub fn is_still(&self) -> bool {
        self.is_paused() && self.rested >= SETTLING
    }

    /// Plays a finished replay again.
    pub fn play(&mut self) {
        if self.scene.game.is_over() {
            self.seek(0);
        }
        self.scene.game.rest_at = None;
    }

    /// The snake glides on to the middle of a cell.
    pub fn pause(&mut self) {
        if !self.is_paused() {
            self.rest_at(self.scene.game.next_rest());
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
            .rest_at
            .unwrap_or(self.scene.world().steps());
        let to = from
            .saturating_add_signed(way.into())
            .min(self.ending.steps);
        if way < 0 {
            self.seek(to);
        }
        self.rest_at(to);
    }

    /// Back or on by a twentieth of the replay.
    pub fn jump(&mut self, way: i32) {
        let distance = (self.ending.steps / 20).max(10) as i64;
        self.seek(
            self.scene
                .world()
                .steps()
                .saturating_add_signed(distance * i64::from(way)),
        );
    }

    pub fn seek(&mut self, step: u64) {
        let (step, was_paused) = (step.min(self.ending.steps), self.is_paused());
        if step < self.scene.world().steps() {
            self.scene = Scene::replayed(self.scene.level.clone(), step, Pace::Timed);
        } else {
            self.scene.skip_to(step);
        }
        if was_paused {
            self.rest_at(step);
        }
    }

    fn rest_at(&mut self, step: u64) {
        (self.scene.game.rest_at, self.rested) = (Some(step), Duration::ZERO);
    }

    /// A notch slower or faster.
    pub fn change_rate(&mut self, way: i32) {
        self.rate = self
            .rate
            .saturating_add_signed(way as isize)
            .min(RATES.len() - 1);
    }

    pub fn cycle_rate(&mut self) {
        self.rate = (self.rate + 1) % RATES.len();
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

    pub fn transport(&self) -> Transport {
        let world = self.scene.world();
        Transport {
            can_seek: true,
            is_paused: self.is_paused() || self.scene.game.is_over(),
            rate: RATES[self.rate],
            progress: world.steps() as f32 / self.ending.steps as f32,
            caption: format!(
                "{} / {}",
                clock(world.time_ms()),
                clock(self.ending.time_ms)
            ),
        }
    }
}
