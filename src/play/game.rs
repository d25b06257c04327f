//! One game in real time: the step clock, the crash grace and the recording of moves.
//!
//! The *crash grace* delays a fatal step briefly, so that a late turn still saves the snake. It
//! applies only while exactly one human player is alive, because it delays every snake.

use std::time::Duration;

use super::BotDriver;
use super::seats::Seats;
use crate::bot::Strength;
use crate::feel::{CRASH_GRACE, FRAME_EFFORT, SWAP_HOLD};
use crate::level::{Level, Moves, Replay, RunFlags};
use crate::rules::{Cell, Direction, Event, Outcome, World};

/// What makes a game take its next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// The clock, at the speed that the rules set.
    Timed,
    /// A press, which moves the snake by one cell.
    Stepwise,
}

/// How far a snake has come toward its next step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StepProgress {
    /// From 0 to 1 across the head's cell, and beyond 1 during the crash grace.
    pub phase: f32,
    /// The fraction of a step that the latest frame took.
    pub progress: f32,
    /// The edge by which the head will leave its cell.
    pub exit: Direction,
    /// The cell that the head will enter, or `None` if something blocks it.
    pub landing: Option<Cell>,
    /// Whether the snake is moving toward something that blocks it.
    pub blocked: bool,
}

/// A [`World`] that steps as time passes, with a driver for each seat.
pub struct Game {
    world: World,
    seats: Seats,
    replay: Replay,
    pace: Pace,
    /// Time since the last step.
    clock: Duration,
    /// Time that must pass before the clock runs again.
    hold: Duration,
    /// The duration of the latest frame, in steps. `None` until time first passes.
    progress: Option<f32>,
    /// The step after which a paused replay stands still.
    pub pause_at: Option<u64>,
    /// A buffer that is kept between steps, so that a step allocates nothing.
    turns: Vec<Direction>,
}

impl Game {
    /// Replays the level's moves if it has any. Otherwise a player steers the first seat.
    pub fn new(level: &Level, seed: u64, pace: Pace) -> Self {
        Self::in_world(level.world(seed), level, seed, pace)
    }

    /// Like [`Self::new`], from a `world` to which the level's moves have led.
    pub fn in_world(world: World, level: &Level, seed: u64, pace: Pace) -> Self {
        Self {
            seats: Seats::new(&world, level.replay.as_ref()),
            replay: Replay {
                seed,
                moves: vec![Moves::default(); world.seats()],
                flags: RunFlags {
                    stepwise: pace == Pace::Stepwise,
                    ..level.flags()
                },
                avoid_dead_ends: world.avoids_dead_ends(),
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

    /// The moves so far. A replay has none until it is taken over.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Marks the game as practice. This cannot be undone.
    pub fn mark_practice(&mut self) {
        self.replay.flags.practice = true;
    }

    /// Game time: the steps so far, and the part of the next that has passed.
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.world.time_ms()) + self.clock.min(self.step_time())
    }

    /// The step at which a pause would stop, when the head is next in the middle of a cell.
    pub fn next_pause_step(&self) -> u64 {
        self.world.steps() + u64::from(self.clock > self.step_time() / 2)
    }

    /// Whether the seats play against each other.
    pub fn is_match(&self) -> bool {
        self.world.seats() > 1 && self.world.rules().goal.is_contested()
    }

    pub fn is_over(&self) -> bool {
        let snakes = self.world.snakes();
        let ran_out = |seat: usize| snakes[seat].alive() && self.next_move(seat).is_none();
        self.world.outcome() != Outcome::Playing
            || (!self.is_replay() && !self.is_match() && !snakes[0].alive())
            || (0..self.world.seats()).any(ran_out)
    }

    /// Has a replay go on from another of its worlds.
    pub fn jump_to(&mut self, world: World) {
        self.seats.jump_to(&world);
        self.world = world;
        self.clock = self.step_time() / 2;
        self.progress = None;
    }

    /// Lets time pass, and reports each step that falls in it.
    pub fn advance(&mut self, elapsed: Duration, mut on_step: impl FnMut(&World, &[Event])) {
        let phase = self.phase();
        let steps = self.world.steps();
        let max_effort = self.seats.bot_effort() + FRAME_EFFORT;
        self.clock += elapsed.saturating_sub(self.hold) * self.clock_rate();
        self.hold = self.hold.saturating_sub(elapsed);
        while !self.is_resting() && self.clock >= self.deadline() {
            self.clock -= self.deadline();
            self.step();
            on_step(&self.world, self.world.events());
            if self.seats.bot_effort() > max_effort || !self.hold.is_zero() {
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
        let world = &self.world;
        let body = &world.snakes()[snake];
        let next_move = self
            .next_move(world.mirror_source(snake).unwrap_or(snake))
            .filter(|_| !self.is_over());
        let exit = next_move.map_or(body.heading(), |next_move| world.steer(snake, next_move));
        let landing = next_move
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

    pub fn is_replay(&self) -> bool {
        self.seats.is_replay()
    }

    /// Drops the rest of a replay, so that a player can play on from here.
    pub fn take_over(&mut self) {
        self.seats.take_over(&self.world, &mut self.replay.moves);
    }

    /// Gives a seat to a bot of that strength, or to a player if `bot` is `None`.
    pub fn seat(&mut self, seat: usize, bot: Option<Strength>) {
        self.seats.assign(&self.world, seat, bot);
    }

    /// The seats of the human players whose snakes are alive.
    pub fn people(&self) -> impl Iterator<Item = usize> {
        self.seats.living_players(&self.world)
    }

    /// The last turn that a player has queued.
    pub fn queued(&self, seat: usize) -> Option<Direction> {
        self.seats.last_queued(seat)
    }

    /// The heading that a player's snake will have after its queued turns.
    pub fn queued_heading(&self, seat: usize) -> Direction {
        self.queued(seat)
            .unwrap_or(self.world.snakes()[seat].heading())
    }

    /// Whether a snake could make `turn` after its queued turns. It cannot turn into its neck.
    pub fn allows(&self, seat: usize, turn: Direction) -> bool {
        turn != self.queued_heading(seat).opposite() || self.world.snakes()[seat].len() == 1
    }

    /// Queues a player's turn. Returns false if the turn was dropped.
    pub fn turn(&mut self, seat: usize, turn: Direction) -> bool {
        let has_effect = turn != self.queued_heading(seat) || self.pace == Pace::Stepwise;
        let can_steer =
            self.world.snakes()[seat].alive() && !self.is_over() && !self.is_on_autopilot();
        let is_queued =
            has_effect && can_steer && self.allows(seat, turn) && self.seats.queue_turn(seat, turn);
        if is_queued {
            // A turn in the crash grace is made at once, and the next step gets its full time.
            self.clock = self.clock.min(self.step_time());
        }
        is_queued
    }

    /// Starts a bot that plans moves for the first seat, and marks the game as assisted.
    pub fn enable_assist(&mut self) {
        self.replay.flags.assisted = true;
        self.seats.start_assistant(&self.world);
    }

    /// The bot that gives hints and runs the autopilot. [`Self::enable_assist`] starts it.
    pub fn bot_driver(&self) -> Option<&BotDriver> {
        self.seats.assistant()
    }

    pub fn is_on_autopilot(&self) -> bool {
        self.seats.is_on_autopilot()
    }

    /// Hands the first seat's snake to the bot, or back to the player.
    pub fn set_autopilot(&mut self, on: bool) {
        self.enable_assist();
        let next_move = self.next_move(0);
        let is_past_middle = self.next_pause_step() > self.world.steps();
        self.seats.set_autopilot(on);
        self.clock = self.clock.min(self.step_time());
        // Finish the move that the bot has begun, or the player could be handed a certain crash.
        if let Some(next_move) = next_move
            && (self.pace == Pace::Timed || is_past_middle)
        {
            self.turn(0, next_move);
        }
    }

    fn next_move(&self, seat: usize) -> Option<Direction> {
        self.seats.next_move(&self.world, seat)
    }

    fn step_time(&self) -> Duration {
        Duration::from_millis(self.world.step_ms().into())
    }

    /// How many times faster than usual the clock runs. At the step speed it is the number of queued
    /// presses, so that the snake keeps up with quick tapping.
    fn clock_rate(&self) -> u32 {
        match self.pace {
            Pace::Stepwise => self.seats.longest_queue().max(1) as u32,
            Pace::Timed => 1,
        }
    }

    fn phase(&self) -> f32 {
        self.clock.div_duration_f32(self.step_time())
    }

    /// Whether the snakes stop in the middle of their cells.
    fn is_resting(&self) -> bool {
        self.is_over()
            || self.pause_at.is_some_and(|step| self.world.steps() >= step)
            || (self.pace == Pace::Stepwise && self.seats.awaited(&self.world).is_some())
    }

    /// The time after the last step at which the next one happens, including any crash grace.
    fn deadline(&self) -> Duration {
        let would_crash = |seat| self.world.would_crash(seat, self.queued_heading(seat));
        if self.seats.awaited(&self.world).is_some_and(would_crash) {
            self.step_time() + CRASH_GRACE
        } else {
            self.step_time()
        }
    }

    fn step(&mut self) {
        self.turns.clear();
        for (seat, snake) in self.world.snakes()[..self.world.seats()].iter().enumerate() {
            let turn = self.next_move(seat).unwrap_or(snake.heading());
            self.turns.push(turn);
            if snake.alive() {
                self.seats.consume_move(seat);
                if !self.is_replay() {
                    self.replay.moves[seat].push(turn);
                }
            }
        }
        for event in self.world.step(&self.turns) {
            // Drop the turns meant for the old head, and give the player time to find the new one.
            if let Event::Swapped { snake } = *event
                && self.seats.is_player(snake)
                && !self.seats.is_on_autopilot()
            {
                self.seats.clear_queue(snake);
                self.hold = SWAP_HOLD;
            }
        }
        self.seats.update_bots(&self.world);
    }
}
