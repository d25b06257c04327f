//! One game as time passes. The person, if there is one, steers the first snake.

use std::time::Duration;

use super::driver::Driver;
use crate::feel::CRASH_GRACE;
use crate::level::{Cursor, Level, Marks, Moves, Replay};
use crate::rules::{Direction, Event, Outcome, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Timed,
    /// One cell for each press.
    Stepwise,
}

/// How far a snake has come toward its next step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stride {
    /// From 0 to 1 across the head's cell, and beyond 1 during the crash grace.
    pub phase: f32,
    /// How much of a step the latest frame took.
    pub progress: f32,
    /// The edge by which the head will leave its cell.
    pub exit: Direction,
    /// Whether it is running into something there.
    pub blocked: bool,
}

pub struct Game {
    world: World,
    drivers: Vec<Driver>,
    replay: Replay,
    pace: Pace,
    /// Time since the last step.
    clock: Duration,
    /// The steps' worth of time in the latest frame. `None` until time first passes.
    progress: Option<f32>,
    /// The step after which a paused replay stands still.
    pub rest_at: Option<u64>,
    /// Kept between steps, so that seeking allocates nothing.
    turns: Vec<Direction>,
}

impl Game {
    /// Plays the level's moves if it has any, and otherwise waits for a person's.
    pub fn new(level: &Level, seed: u64, pace: Pace) -> Self {
        let world = level.world(seed);
        let snakes = world.snakes().len();
        let driver = |snake: usize| match &level.replay {
            Some(replay) if replay.has_moves() => {
                Driver::Replay(replay.moves[snake].clone(), Cursor::default())
            }
            _ => Driver::live(snake),
        };
        Self {
            drivers: (0..snakes).map(driver).collect(),
            replay: Replay {
                seed,
                moves: vec![Moves::default(); snakes],
                marks: Marks {
                    stepwise: pace == Pace::Stepwise,
                    ..level.marks()
                },
            },
            pace,
            // A snake starts in the middle of its cells.
            clock: step_time(&world) / 2,
            progress: None,
            rest_at: None,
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
    pub fn practise(&mut self) {
        self.replay.marks.practice = true;
    }

    /// Game time: the steps so far, and the part of the next that has passed.
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.world.time_ms()) + self.clock.min(step_time(&self.world))
    }

    /// The step in the middle of whose cell the head will next be.
    pub fn next_rest(&self) -> u64 {
        self.world.steps() + u64::from(self.clock > step_time(&self.world) / 2)
    }

    /// Plays on to `step` at once, unseen.
    pub fn skip_to(&mut self, step: u64) {
        while self.world.steps() < step && !self.is_over() {
            self.step(|_, _| {});
        }
        (self.clock, self.progress) = (step_time(&self.world) / 2, None);
    }

    /// Drops the rest of a replay, for the person to play on from here.
    pub fn take_over(&mut self) {
        self.drivers = (0..self.drivers.len()).map(Driver::live).collect();
    }

    pub fn is_replay(&self) -> bool {
        matches!(self.drivers[0], Driver::Replay(..))
    }

    pub fn is_over(&self) -> bool {
        let snakes = self.world.snakes();
        let ran_out = |snake: usize| snakes[snake].alive() && self.exit(snake).is_none();
        self.world.outcome() != Outcome::Playing
            || (!self.is_replay() && !snakes[0].alive())
            || (0..snakes.len()).any(ran_out)
    }

    /// The last turn that the person has queued.
    pub fn queued(&self) -> Option<Direction> {
        match &self.drivers[0] {
            Driver::Person(queue) => queue.last(),
            _ => None,
        }
    }

    /// The way that the person's snake will be heading once its queue has run out.
    pub fn course(&self) -> Direction {
        self.queued().unwrap_or(self.world.snakes()[0].heading())
    }

    /// Whether the person's snake could go `turn` after its queue: any way but into its neck.
    pub fn allows(&self, turn: Direction) -> bool {
        turn != self.course().opposite() || self.world.snakes()[0].len() == 1
    }

    /// Queues the person's turn. False if it was dropped.
    pub fn turn(&mut self, turn: Direction) -> bool {
        let counts = turn != self.course() || self.pace == Pace::Stepwise;
        let wanted = counts && self.allows(turn) && !self.is_over();
        let Driver::Person(queue) = &mut self.drivers[0] else {
            return false;
        };
        let taken = wanted && queue.push(turn);
        if taken {
            // A saving turn is made at once, and the step after it has its full time.
            self.clock = self.clock.min(step_time(&self.world));
        }
        taken
    }

    /// Lets time pass, and reports each step that falls in it.
    pub fn advance(&mut self, elapsed: Duration, mut on_step: impl FnMut(&World, &[Event])) {
        let (phase, steps) = (self.phase(), self.world.steps());
        self.clock += elapsed;
        while !self.is_resting() && self.clock >= self.deadline() {
            self.clock -= self.deadline();
            self.step(&mut on_step);
        }
        if self.is_resting() {
            self.clock = self.clock.min(step_time(&self.world) / 2);
        }
        self.progress = Some((self.world.steps() - steps) as f32 + self.phase() - phase);
    }

    pub fn stride(&self, snake: usize) -> Stride {
        let body = &self.world.snakes()[snake];
        let exit = self
            .exit(snake)
            .filter(|_| !self.is_over())
            .unwrap_or(body.heading());
        let is_moving = !self.is_resting() && self.progress.is_some() && body.alive();
        let blocked = is_moving && self.world.would_crash(snake, exit);
        Stride {
            phase: self.phase(),
            progress: self.progress.unwrap_or(0.0),
            exit,
            blocked,
        }
    }

    fn phase(&self) -> f32 {
        self.clock.div_duration_f32(step_time(&self.world))
    }

    fn exit(&self, snake: usize) -> Option<Direction> {
        self.drivers[snake].peek(&self.world, snake)
    }

    /// Whether the snakes stop in the middle of their cells.
    fn is_resting(&self) -> bool {
        self.is_over()
            || self.rest_at.is_some_and(|step| self.world.steps() >= step)
            || (self.pace == Pace::Stepwise && self.queued().is_none())
    }

    fn deadline(&self) -> Duration {
        let can_be_saved = !self.is_replay() && self.queued().is_none();
        let in_grace = can_be_saved && self.world.would_crash(0, self.course());
        step_time(&self.world)
            + if in_grace {
                CRASH_GRACE
            } else {
                Duration::ZERO
            }
    }

    fn step(&mut self, mut on_step: impl FnMut(&World, &[Event])) {
        self.turns.clear();
        for (index, snake) in self.world.snakes().iter().enumerate() {
            let turn = self.exit(index).unwrap_or(snake.heading());
            self.turns.push(turn);
            if snake.alive() {
                self.drivers[index].advance();
                self.replay.moves[index].push(turn);
            }
        }
        self.world.step(&self.turns);
        on_step(&self.world, self.world.events());
    }
}

fn step_time(world: &World) -> Duration {
    Duration::from_millis(world.step_ms().into())
}
