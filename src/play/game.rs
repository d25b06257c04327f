//! One game as time passes. The person, if there is one, steers the first snake.

use std::time::Duration;

use super::Adviser;
use super::driver::Driver;
use crate::feel::{CRASH_GRACE, FRAME_EFFORT};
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
    /// There from the first time that its help is wanted.
    adviser: Option<Adviser>,
    /// Whether the adviser steers in the person's place.
    autopilot: bool,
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
        let snakes = world.seats();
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
            adviser: None,
            autopilot: false,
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

    /// Has the bot think along from now on, which marks the game as assisted.
    pub fn consult(&mut self) {
        self.replay.marks.assisted = true;
        self.adviser
            .get_or_insert_with(|| Adviser::new(&self.world));
    }

    pub fn adviser(&self) -> Option<&Adviser> {
        self.adviser.as_ref()
    }

    pub fn is_on_autopilot(&self) -> bool {
        self.autopilot
    }

    /// Hands the person's snake to the bot, or back.
    pub fn set_autopilot(&mut self, on: bool) {
        self.consult();
        let (exit, is_past_middle) = (self.exit(0), self.next_rest() > self.world.steps());
        (self.autopilot, self.drivers[0]) = (on, Driver::live(0));
        self.clock = self.clock.min(step_time(&self.world));
        // The move that the bot has begun is finished, or the person could get a doomed snake.
        if let Some(exit) = exit.filter(|_| self.pace == Pace::Timed || is_past_middle) {
            self.turn(exit);
        }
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
        let wanted = counts && self.allows(turn) && !self.is_over() && !self.autopilot;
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
        let effort = |game: &Self| game.adviser().map_or(0, Adviser::effort);
        let most_effort = effort(self) + FRAME_EFFORT;
        self.clock += elapsed;
        while !self.is_resting() && self.clock >= self.deadline() {
            self.clock -= self.deadline();
            self.step(&mut on_step);
            if effort(self) > most_effort {
                self.clock = self.clock.min(step_time(&self.world));
                break;
            }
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
        match &self.adviser {
            Some(adviser) if self.autopilot && snake == 0 => Some(adviser.advice),
            _ => self.drivers[snake].peek(&self.world, snake),
        }
    }

    /// Whether the snakes stop in the middle of their cells.
    fn is_resting(&self) -> bool {
        self.is_over()
            || self.rest_at.is_some_and(|step| self.world.steps() >= step)
            || (self.pace == Pace::Stepwise && self.awaits_person())
    }

    fn awaits_person(&self) -> bool {
        !self.is_replay() && !self.autopilot && self.queued().is_none()
    }

    fn deadline(&self) -> Duration {
        let in_grace = self.awaits_person() && self.world.would_crash(0, self.course());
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
        if let Some(adviser) = &mut self.adviser {
            adviser.think(&self.world);
        }
        on_step(&self.world, self.world.events());
    }
}

fn step_time(world: &World) -> Duration {
    Duration::from_millis(world.step_ms().into())
}
