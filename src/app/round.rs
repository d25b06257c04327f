//! The player's game, from waiting to its result.

use std::time::Duration;

use super::scene::Scene;
use super::tally::{self, Tally};
use crate::bot::Strength;
use crate::feel::*;
use crate::level::{Level, Speed};
use crate::play::Pace;
use crate::rules::Direction;
use crate::save::{Run, Save};
use crate::sound::Cue;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    /// With the time left before play resumes.
    Counting(Duration),
    Running,
    /// With the time since the end.
    Over(Duration),
}

pub struct Round {
    pub scene: Scene,
    pub phase: Phase,
    pub tally: Tally,
    /// The replay that is being raced.
    pub ghost: Option<Scene>,
    /// Whether the bot's plan is shown.
    pub shows_route: bool,
    /// Whether it is a match that began with people in it.
    had_people: bool,
}

impl Round {
    pub fn new(level: Level, seed: u64, tally: Tally, rival: Option<Level>) -> Self {
        let scene = Scene::new(level, seed, pace(tally.speed));
        Self {
            phase: if scene.game.is_over() {
                Phase::Running
            } else {
                Phase::Ready
            },
            scene,
            tally,
            shows_route: false,
            had_people: false,
            ghost: rival.map(|rival| Scene::replayed(rival, 0, Pace::Timed)),
        }
    }

    /// Makes it a match, in which each seat is a bot's or else a person's.
    pub fn seat(&mut self, bots: impl Iterator<Item = Option<Strength>>) {
        bots.enumerate()
            .for_each(|(seat, bot)| self.scene.game.seat(seat, bot));
        self.had_people = self.scene.game.people().next().is_some();
        self.phase = Phase::Counting(3 * MATCH_BEAT);
    }

    /// Takes up a stored `run`, whose moves are in `level`.
    pub fn carried_on(level: Level, run: &Run, save: &Save) -> Self {
        let scene = played_on(level, u64::MAX, run.speed);
        let Run {
            key,
            speed,
            title,
            splits,
            ..
        } = run.clone();
        let mut tally = Tally {
            key,
            speed,
            title,
            splits,
            booked: tally::totals(&scene),
            ..Tally::default()
        };
        tally.leads = scene.score() > 0 && tally.best(save) == Some(scene.score());
        Self {
            scene,
            phase: Phase::Running,
            tally,
            ghost: None,
            shows_route: false,
            had_people: false,
        }
    }

    pub fn can_rewind(&self) -> bool {
        self.is_over() && !self.scene.game.is_match() && !self.scene.world().snakes()[0].alive()
    }

    /// Goes back a few seconds, as a practice run called `id`. The crashed run stands as it was.
    pub fn rewind(&mut self, id: u64) {
        let world = self.scene.world();
        let step = world.steps().saturating_sub(
            (REWIND.as_millis() as u64)
                .div_ceil(world.step_ms().into())
                .max(3),
        );
        self.scene = played_on(self.scene.recording(), step, self.tally.speed);
        self.scene.game.mark_practice();
        self.shows_route = false;
        let now = self.scene.world().time_ms();
        self.tally.splits = self
            .tally
            .splits
            .map(|split| split.filter(|&time| time <= now));
        (self.tally.id, self.tally.is_record, self.phase) = (id, false, Phase::Running);
        self.ghost = self
            .ghost
            .take()
            .map(|ghost| Scene::replayed(ghost.level, 0, Pace::Timed));
    }

    pub fn is_underway(&self) -> bool {
        matches!(self.phase, Phase::Counting(_) | Phase::Running)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    pub fn shows_result(&self) -> bool {
        matches!(self.phase, Phase::Over(since) if since >= self.viewing())
    }

    /// Whether the end is too fresh for keys to be meant for the result.
    pub fn is_guarded(&self) -> bool {
        matches!(self.phase, Phase::Over(since) if since < self.viewing() + RESULT_GUARD)
    }

    /// For how long the result has been shown.
    pub fn result_age(&self) -> Duration {
        match self.phase {
            Phase::Over(since) => since.saturating_sub(self.viewing()),
            _ => Duration::ZERO,
        }
    }

    fn viewing(&self) -> Duration {
        if self.scene.is_won() && self.scene.world().burrow().is_some() {
            DIVE_VIEWING
        } else if self.scene.is_won() && !self.scene.game.is_match() {
            WIN_VIEWING
        } else {
            CRASH_VIEWING
        }
    }

    /// The number that the count before resuming has reached.
    pub fn count(&self) -> Option<u32> {
        let Phase::Counting(left) = self.phase else {
            return None;
        };
        Some(left.as_micros().div_ceil(self.beat().as_micros()) as u32)
    }

    fn beat(&self) -> Duration {
        if self.scene.game.is_match() {
            MATCH_BEAT
        } else {
            COUNT_BEAT
        }
    }

    pub fn start(&mut self) {
        if self.phase == Phase::Ready {
            self.phase = Phase::Running;
        }
    }

    /// Any way but backward also starts a waiting game.
    pub fn turn(&mut self, seat: usize, turn: Direction, cues: &mut Vec<Cue>) {
        if self.scene.game.allows(seat, turn) {
            self.start();
        }
        if self.scene.game.turn(seat, turn) {
            cues.push([Cue::TurnUp, Cue::TurnRight, Cue::TurnDown, Cue::TurnLeft][turn as usize]);
        }
    }

    pub fn resume(&mut self, cues: &mut Vec<Cue>) {
        if self.is_underway() && self.scene.game.pace() == Pace::Timed {
            self.phase = Phase::Counting(3 * self.beat());
            cues.push(Cue::Count);
        }
    }

    pub fn settle(&mut self, save: &mut Save) {
        self.tally.settle(&self.scene, save);
    }

    pub fn advance(&mut self, elapsed: Duration, save: &mut Save, cues: &mut Vec<Cue>) {
        match self.phase {
            Phase::Ready => self.scene.idle(elapsed),
            Phase::Counting(left) => {
                self.scene.play(elapsed, Duration::ZERO, |_| {});
                self.count_down(left.saturating_sub(elapsed), cues);
            }
            Phase::Running => self.play(elapsed, save, cues),
            Phase::Over(since) => {
                self.scene.play(elapsed, elapsed, |_| {});
                self.phase = Phase::Over(since + elapsed);
            }
        }
        if let Some(ghost) = &mut self.ghost {
            ghost.play(
                elapsed,
                self.scene.game.time().saturating_sub(ghost.game.time()),
                |_| {},
            );
        }
    }

    fn count_down(&mut self, left: Duration, cues: &mut Vec<Cue>) {
        let before = self.count();
        self.phase = if left.is_zero() {
            Phase::Running
        } else {
            Phase::Counting(left)
        };
        if self.count() != before {
            cues.push(if left.is_zero() { Cue::Go } else { Cue::Count });
        }
    }

    fn play(&mut self, elapsed: Duration, save: &mut Save, cues: &mut Vec<Cue>) {
        let (score, was_record) = (self.scene.score(), self.tally.is_record);
        let is_dull = self.had_people && self.scene.game.people().next().is_none();
        let game_time = elapsed * if is_dull { BOTS_ONLY_RATE } else { 1 };
        cues.extend(
            self.scene
                .play(elapsed, game_time, |world| self.tally.time_splits(world)),
        );
        if self.scene.score() > score {
            self.settle(save);
            cues.extend((self.tally.is_record && !was_record).then_some(Cue::Record));
        }
        if self.scene.game.is_over() {
            self.phase = Phase::Over(Duration::ZERO);
        }
    }
}

fn pace(speed: Speed) -> Pace {
    if speed == Speed::Step {
        Pace::Stepwise
    } else {
        Pace::Timed
    }
}

/// The moves of `level` as far as `step`, for the player to go on from.
fn played_on(level: Level, step: u64, speed: Speed) -> Scene {
    let mut scene = Scene::replayed(level, step, pace(speed));
    scene.game.take_over();
    scene
}
