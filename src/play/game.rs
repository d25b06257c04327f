//! One game as time passes.

use std::time::Duration;

use super::BotDriver;
use super::driver::Driver;
use crate::feel::{CRASH_GRACE, FRAME_EFFORT, SWAP_HOLD};
use crate::level::{Cursor, Level, Moves, Replay, RunFlags};
use crate::rules::{Cell, Direction, Event, Outcome, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Timed,
    /// One cell for each press.
    Stepwise,
}

/// How far a snake has come toward its next step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StepProgress {
    /// From 0 to 1 across the head's cell, and beyond 1 during the crash grace.
    pub phase: f32,
    /// How much of a step the latest frame took.
    pub progress: f32,
    /// The edge by which the head will leave its cell.
    pub exit: Direction,
    /// The cell that it will then be in, unless something stops it.
    pub landing: Option<Cell>,
    /// Whether it is running into that something.
    pub blocked: bool,
}

pub struct Game {
    pub(super) world: World,
    /// One for each seat.
    pub(super) drivers: Vec<Driver>,
    /// Helps the first seat, from the first time that it is asked to.
    pub(super) bot_driver: Option<BotDriver>,
    /// Whether the adviser steers in the person's place.
    pub(super) autopilot: bool,
    pub(super) replay: Replay,
    pub(super) pace: Pace,
    /// Time since the last step.
    pub(super) clock: Duration,
    /// Time that must pass before the clock runs again.
    hold: Duration,
    /// The steps' worth of time in the latest frame. `None` until time first passes.
    progress: Option<f32>,
    /// The step after which a paused replay stands still.
    pub pause_at: Option<u64>,
    /// Kept between steps, so that seeking allocates nothing.
    turns: Vec<Direction>,
}

impl Game {
    /// Plays the level's moves if it has any, and otherwise waits for a person's.
    pub fn new(level: &Level, seed: u64, pace: Pace) -> Self {
        let world = level.world(seed);
        let driver = |seat: usize| match &level.replay {
            Some(replay) if replay.has_moves() => {
                Driver::Replay(replay.moves[seat].clone(), Cursor::default())
            }
            _ => Driver::live(&world, seat),
        };
        Self {
            drivers: (0..world.seats()).map(driver).collect(),
            bot_driver: None,
            autopilot: false,
            replay: Replay {
                seed,
                moves: vec![Moves::default(); world.seats()],
                flags: RunFlags {
                    stepwise: pace == Pace::Stepwise,
                    ..level.flags()
                },
            },
            pace,
            // A snake starts in the middle of its cells.
            clock: Duration::from_millis(world.step_ms().into()) / 2,
            hold: Duration::ZERO,
            progress: None,
            pause_at: None,
            turns: Vec::new(),
            world,
        }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// The moves so far.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Marks the game as practice, for good.
    pub fn mark_practice(&mut self) {
        self.replay.flags.practice = true;
    }

    /// Game time: the steps so far, and the part of the next that has passed.
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.world.time_ms()) + self.clock.min(self.step_time())
    }

    /// The step in the middle of whose cell the head will next be.
    pub fn next_pause_step(&self) -> u64 {
        self.world.steps() + u64::from(self.clock > self.step_time() / 2)
    }

    /// Whether its seats play against each other.
    pub fn is_match(&self) -> bool {
        self.world.seats() > 1 && self.world.rules().goal.is_contested()
    }

    pub fn is_over(&self) -> bool {
        let snakes = self.world.snakes();
        let ran_out = |seat: usize| snakes[seat].alive() && self.wish(seat).is_none();
        self.world.outcome() != Outcome::Playing
            || (!self.is_replay() && !self.is_match() && !snakes[0].alive())
            || (0..self.drivers.len()).any(ran_out)
    }

    /// Plays on to `step` at once, unseen.
    pub fn skip_to(&mut self, step: u64) {
        while self.world.steps() < step && !self.is_over() {
            self.step();
        }
        (self.clock, self.progress) = (self.step_time() / 2, None);
    }

    /// Lets time pass, and reports each step that falls in it.
    pub fn advance(&mut self, elapsed: Duration, mut on_step: impl FnMut(&World, &[Event])) {
        let (phase, steps) = (self.phase(), self.world.steps());
        let most_effort = self.effort() + FRAME_EFFORT;
        self.clock += elapsed.saturating_sub(self.hold);
        self.hold = self.hold.saturating_sub(elapsed);
        while !self.is_resting() && self.clock >= self.deadline() {
            self.clock -= self.deadline();
            self.step();
            on_step(&self.world, self.world.events());
            if self.effort() > most_effort || !self.hold.is_zero() {
                self.clock = self.clock.min(self.step_time());
                break;
            }
        }
        if self.is_resting() {
            self.clock = self.clock.min(self.step_time() / 2);
        }
        self.progress = Some((self.world.steps() - steps) as f32 + self.phase() - phase);
    }

    pub fn step_progress(&self, snake: usize) -> StepProgress {
        let (world, body) = (&self.world, &self.world.snakes()[snake]);
        let wish = self
            .wish(world.original(snake).unwrap_or(snake))
            .filter(|_| !self.is_over());
        let exit = wish.map_or(body.heading(), |wish| world.steer(snake, wish));
        let landing = wish
            .filter(|_| body.alive())
            .and_then(|_| world.destination(snake, exit));
        let is_moving = !self.is_resting() && self.progress.is_some() && body.alive();
        let progress = self.progress.unwrap_or(0.0);
        StepProgress {
            phase: self.phase(),
            progress,
            exit,
            landing,
            blocked: is_moving && landing.is_none(),
        }
    }

    pub(super) fn step_time(&self) -> Duration {
        Duration::from_millis(self.world.step_ms().into())
    }

    fn phase(&self) -> f32 {
        self.clock.div_duration_f32(self.step_time())
    }

    /// Whether the snakes stop in the middle of their cells.
    fn is_resting(&self) -> bool {
        self.is_over()
            || self.pause_at.is_some_and(|step| self.world.steps() >= step)
            || (self.pace == Pace::Stepwise && self.awaited().is_some())
    }

    fn deadline(&self) -> Duration {
        let in_grace = self
            .awaited()
            .is_some_and(|seat| self.world.would_crash(seat, self.queued_heading(seat)));
        self.step_time()
            + if in_grace {
                CRASH_GRACE
            } else {
                Duration::ZERO
            }
    }

    fn step(&mut self) {
        self.turns.clear();
        for (seat, snake) in self.world.snakes()[..self.drivers.len()].iter().enumerate() {
            let turn = self.wish(seat).unwrap_or(snake.heading());
            self.turns.push(turn);
            if snake.alive() {
                self.drivers[seat].advance();
                self.replay.moves[seat].push(turn);
            }
        }
        for event in self.world.step(&self.turns) {
            // Turns meant for the old head are dropped, and its person gets time to find the new.
            if let Event::Swapped { snake } = *event
                && let Some(driver @ Driver::Person(_)) = self.drivers.get_mut(snake)
                && !self.autopilot
            {
                (*driver, self.hold) = (Driver::person(), SWAP_HOLD);
            }
        }
        for bot_driver in self
            .drivers
            .iter_mut()
            .filter_map(Driver::bot)
            .chain(&mut self.bot_driver)
        {
            bot_driver.think(&self.world);
        }
    }

    /// The work of all its bots so far.
    fn effort(&mut self) -> u64 {
        let bots = self
            .drivers
            .iter_mut()
            .filter_map(Driver::bot)
            .chain(&mut self.bot_driver);
        bots.map(|bot| bot.effort()).sum()
    }
}
