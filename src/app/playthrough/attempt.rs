//! One attempt at a game, from waiting for the first key to its result.

use std::time::Duration;

use super::{GameKind, GameSetup};
use crate::app::Scene;
use crate::app::context::Context;
use crate::feel::{
    BOTS_ONLY_RATE, BURROW_RESULT_DELAY, COUNTDOWN_BEAT, CRASH_RESULT_DELAY, MATCH_COUNTDOWN_BEAT,
    RESULT_GUARD, REWIND_TIME, WIN_RESULT_DELAY,
};
use crate::level::{Level, Replay, Timeline};
use crate::play::Pace;
use crate::rules::{Direction, World};
use crate::sound::Cue;

const COUNTDOWN_BEATS: u32 = 3;
/// A rewind goes back at least this far, however slow the game is.
const MIN_REWIND_STEPS: u64 = 3;

/// Where an attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for the first turn.
    Ready,
    /// Counting down to play, with the time that is left.
    Countdown(Duration),
    Running,
    Paused,
    /// Ended, with the time since then.
    Over(Duration),
}

/// Something that happened in an attempt, which records and rewards listen to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEvent {
    /// The first step was taken.
    Started,
    Scored,
    /// The score passed a best score that stood before this attempt.
    NewBest,
    Finished,
}

/// The game on the board.
pub struct Attempt {
    pub scene: Scene,
    pub phase: Phase,
    /// The replay that is being raced.
    pub ghost: Option<Scene>,
    /// The ghost's replay, while it is being searched for the player's game time.
    ghost_seek: Option<Timeline>,
    /// Whether the path that the bot would take is drawn.
    pub shows_hint: bool,
    /// Whether it is a match with a person in it, which hurries to its end once only bots are left.
    hurries_for_bots: bool,
}

impl Attempt {
    /// A new attempt. `seed` is used unless the setup has one of its own.
    pub fn new(setup: &GameSetup, seed: u64, context: &Context) -> Self {
        let config = &setup.config;
        let mut level = config.level_to_play(context);
        if let Some(ghost) = setup.kind.ghost() {
            // The player gets the ghost's apples, however those were placed.
            level.replay = ghost
                .timeline
                .level()
                .replay
                .as_ref()
                .map(Replay::restarted);
        }
        let scene = Scene::new(level, config.seed.unwrap_or(seed), config.pace());
        let mut attempt = Self::on(scene, &setup.kind);
        if let GameKind::Match(_) = setup.kind {
            attempt.phase = Phase::Countdown(COUNTDOWN_BEATS * attempt.beat());
        } else if attempt.scene.game.is_over() {
            attempt.phase = Phase::Running;
        }
        attempt
    }

    /// A paused attempt that goes on from the end of a loaded replay.
    pub fn after(timeline: &Timeline, setup: &GameSetup) -> Self {
        let scene = take_over(timeline, setup.config.pace());
        let mut attempt = Self::on(scene, &setup.kind);
        attempt.phase = Phase::Paused;
        attempt.rewind_ghost(&setup.kind);
        attempt
    }

    fn on(mut scene: Scene, kind: &GameKind) -> Self {
        let bots = kind.bots(&scene.game);
        for (seat, &bot) in bots.iter().enumerate() {
            scene.game.seat(seat, bot);
        }
        Self {
            scene,
            phase: Phase::Ready,
            ghost: kind.ghost().map(|ghost| ghost.scene()),
            ghost_seek: None,
            shows_hint: false,
            hurries_for_bots: matches!(kind, GameKind::Match(_)) && bots.contains(&None),
        }
    }

    /// Whether it has started and not ended. A paused attempt is under way too.
    pub fn is_underway(&self) -> bool {
        self.is_in_play() || self.phase == Phase::Paused
    }

    pub fn is_in_play(&self) -> bool {
        matches!(self.phase, Phase::Countdown(_) | Phase::Running)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    /// For how long the result has been shown, or `None` before it appears.
    pub fn result_age(&self) -> Option<Duration> {
        match self.phase {
            Phase::Over(since) => since.checked_sub(self.result_delay()),
            _ => None,
        }
    }

    /// Whether the end is so recent that keys were meant for the game rather than for its result.
    pub fn has_just_ended(&self) -> bool {
        self.is_over() && self.result_age().is_none_or(|age| age < RESULT_GUARD)
    }

    fn result_delay(&self) -> Duration {
        if !self.scene.is_won() || self.scene.game.is_match() {
            CRASH_RESULT_DELAY
        } else if self.scene.world().burrow().is_some() {
            BURROW_RESULT_DELAY
        } else {
            WIN_RESULT_DELAY
        }
    }

    /// The number that the countdown shows.
    pub fn countdown(&self) -> Option<u32> {
        let Phase::Countdown(left) = self.phase else {
            return None;
        };
        Some(left.as_micros().div_ceil(self.beat().as_micros()) as u32)
    }

    fn beat(&self) -> Duration {
        if self.scene.game.is_match() {
            MATCH_COUNTDOWN_BEAT
        } else {
            COUNTDOWN_BEAT
        }
    }

    pub fn start(&mut self) {
        if self.phase == Phase::Ready {
            self.phase = Phase::Running;
        }
    }

    /// Queues a turn. Any direction but backward also starts a waiting attempt.
    pub fn turn(&mut self, seat: usize, direction: Direction, cues: &mut Vec<Cue>) {
        if self.scene.game.allows(seat, direction) {
            self.start();
        }
        if self.scene.game.turn(seat, direction) {
            cues.push(match direction {
                Direction::Up => Cue::TurnUp,
                Direction::Right => Cue::TurnRight,
                Direction::Down => Cue::TurnDown,
                Direction::Left => Cue::TurnLeft,
            });
        }
    }

    /// Goes on after a countdown. A game that waits for each press needs none.
    pub fn resume(&mut self, cues: &mut Vec<Cue>) {
        if self.scene.game.pace() == Pace::Timed {
            self.phase = Phase::Countdown(COUNTDOWN_BEATS * self.beat());
            cues.push(Cue::Count);
        } else {
            self.phase = Phase::Running;
        }
    }

    pub fn can_rewind(&self) -> bool {
        self.is_over() && !self.scene.game.is_match() && !self.scene.world().snakes()[0].alive()
    }

    /// The recording without its last few seconds.
    pub fn rewound_recording(&self) -> Level {
        let world = self.scene.world();
        let distance = (REWIND_TIME.as_millis() as u64).div_ceil(world.step_ms().into());
        let step = world.steps().saturating_sub(distance.max(MIN_REWIND_STEPS));
        let mut recording = self.scene.recording();
        for moves in recording
            .replay
            .iter_mut()
            .flat_map(|replay| &mut replay.moves)
        {
            moves.truncate(step as usize);
        }
        recording
    }

    /// Resumes from the end of a loaded [`Self::rewound_recording`], marked as practice.
    pub fn rewind(&mut self, timeline: &Timeline, kind: &GameKind, cues: &mut Vec<Cue>) {
        self.scene = take_over(timeline, self.scene.game.pace());
        self.scene.game.mark_practice();
        self.shows_hint = false;
        self.rewind_ghost(kind);
        self.resume(cues);
    }

    /// Takes the ghost off the board until it has been brought to the player's game time.
    fn rewind_ghost(&mut self, kind: &GameKind) {
        self.ghost = None;
        self.ghost_seek = kind.ghost().map(|ghost| ghost.timeline.clone());
        self.seek_ghost();
    }

    fn seek_ghost(&mut self) {
        let Some(timeline) = &mut self.ghost_seek else {
            return;
        };
        // The last steps are animated, so that a ghost that has crashed is seen to have.
        let animated_ms = 2 * u64::from(timeline.start().step_ms());
        let time_ms = self.scene.world().time_ms().min(timeline.end().time_ms());
        if let Some(world) = timeline.seek(World::time_ms, time_ms.saturating_sub(animated_ms)) {
            let mut ghost = Scene::replay_from(&world, timeline.level(), Pace::Timed);
            ghost.fast_forward(self.scene.game.time().saturating_sub(ghost.game.time()));
            self.ghost = Some(ghost);
            self.ghost_seek = None;
        }
    }

    /// Lets time pass, calls `on_step` after each step, and returns what happened.
    pub fn update(
        &mut self,
        elapsed: Duration,
        cues: &mut Vec<Cue>,
        on_step: impl FnMut(&World),
    ) -> Vec<GameEvent> {
        let mut events = Vec::new();
        self.seek_ghost();
        match self.phase {
            Phase::Paused => return events,
            Phase::Ready => self.scene.idle(elapsed),
            Phase::Countdown(left) => {
                self.scene.advance(elapsed, Duration::ZERO, |_| {});
                self.count_down(left.saturating_sub(elapsed), cues);
            }
            Phase::Running => events = self.run(elapsed, cues, on_step),
            Phase::Over(since) => {
                self.scene.advance(elapsed, elapsed, |_| {});
                self.phase = Phase::Over(since + elapsed);
            }
        }
        if let Some(ghost) = &mut self.ghost {
            let behind = self.scene.game.time().saturating_sub(ghost.game.time());
            ghost.advance(elapsed, behind, |_| {});
        }
        events
    }

    fn count_down(&mut self, left: Duration, cues: &mut Vec<Cue>) {
        if left.is_zero() {
            self.phase = Phase::Running;
            return cues.push(Cue::Go);
        }
        let before = self.countdown();
        self.phase = Phase::Countdown(left);
        if self.countdown() != before {
            cues.push(Cue::Count);
        }
    }

    fn run(
        &mut self,
        elapsed: Duration,
        cues: &mut Vec<Cue>,
        on_step: impl FnMut(&World),
    ) -> Vec<GameEvent> {
        let had_started = self.scene.world().steps() > 0;
        let score = self.scene.score();
        let has_only_bots = self.hurries_for_bots && self.scene.game.people().next().is_none();
        let rate = if has_only_bots { BOTS_ONLY_RATE } else { 1 };
        cues.extend(self.scene.advance(elapsed, elapsed * rate, on_step));

        let mut events = Vec::new();
        if !had_started && self.scene.world().steps() > 0 {
            events.push(GameEvent::Started);
        }
        if self.scene.score() > score {
            events.push(GameEvent::Scored);
        }
        if self.scene.game.is_over() {
            self.phase = Phase::Over(Duration::ZERO);
            events.push(GameEvent::Finished);
        }
        events
    }
}

/// The end of a loaded replay, for the player to go on from.
fn take_over(timeline: &Timeline, pace: Pace) -> Scene {
    let mut scene = Scene::replay_from(timeline.end(), timeline.level(), pace);
    scene.game.take_over();
    scene
}
