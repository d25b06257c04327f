//! Who steers each snake of a game.

use super::BotDriver;
use super::driver::{Driver, TurnQueue};
use crate::bot::Strength;
use crate::level::{Moves, Replay};
use crate::rules::{Direction, World};

/// A driver for each seat, and the bot that can assist the first seat.
pub struct Seats {
    drivers: Vec<Driver>,
    /// Plans moves for the first seat, once a hint or the autopilot has been asked for.
    assistant: Option<BotDriver>,
    /// Whether the assistant steers the first seat in place of its driver.
    autopilot: bool,
}

impl Seats {
    /// Seats that play back `replay` if it has moves, and otherwise have their default drivers.
    pub fn new(world: &World, replay: Option<&Replay>) -> Self {
        let driver = |seat: usize| match replay {
            Some(replay) if replay.has_moves() => {
                let moves = replay.moves[seat].clone();
                let cursor = moves.cursor_after(world.snakes()[seat].steps());
                Driver::Replay(moves, cursor)
            }
            _ => Driver::live(world, seat),
        };
        Self {
            drivers: (0..world.seats()).map(driver).collect(),
            assistant: None,
            autopilot: false,
        }
    }

    pub fn is_replay(&self) -> bool {
        matches!(self.drivers[0], Driver::Replay(..))
    }

    /// Has a replay go on from another of its worlds.
    pub fn jump_to(&mut self, world: &World) {
        for (driver, snake) in self.drivers.iter_mut().zip(world.snakes()) {
            if let Driver::Replay(moves, cursor) = driver {
                *cursor = moves.cursor_after(snake.steps());
            }
        }
    }

    /// Gives every seat its default driver. The moves that a replay has made go into `recorded`.
    pub fn take_over(&mut self, world: &World, recorded: &mut [Moves]) {
        for (seat, driver) in self.drivers.iter_mut().enumerate() {
            if let Driver::Replay(mut moves, _) =
                std::mem::replace(driver, Driver::live(world, seat))
            {
                moves.truncate(world.snakes()[seat].steps() as usize);
                recorded[seat] = moves;
            }
        }
    }

    /// Gives a seat to a bot of that strength, or to a player if `bot` is `None`.
    pub fn assign(&mut self, world: &World, seat: usize, bot: Option<Strength>) {
        self.drivers[seat] = match bot {
            Some(strength) => Driver::bot(world, seat, strength),
            None => Driver::player(),
        };
    }

    /// Whether a human player has that seat. A mirror snake's index is not a seat.
    pub fn is_player(&self, seat: usize) -> bool {
        matches!(self.drivers.get(seat), Some(Driver::Player(_)))
    }

    pub fn living_players(&self, world: &World) -> impl Iterator<Item = usize> {
        (0..self.drivers.len()).filter(|&seat| self.is_player(seat) && world.snakes()[seat].alive())
    }

    /// The seat for whose turn the game may wait, in the crash grace or at a stepwise pace. That is
    /// the seat of the only living human player, if no turn is queued. With several players there
    /// is none, because waiting for one would hold up the others.
    pub fn awaited(&self, world: &World) -> Option<usize> {
        let mut players = self.living_players(world);
        let seat = players.next()?;
        let is_alone = players.next().is_none();
        (is_alone && !self.autopilot && self.last_queued(seat).is_none()).then_some(seat)
    }

    /// The direction that a seat asks for on the next step. `None` if its replay has run out.
    pub fn next_move(&self, world: &World, seat: usize) -> Option<Direction> {
        match &self.assistant {
            Some(assistant) if self.autopilot && seat == 0 => Some(assistant.next_move),
            _ => self.drivers[seat].peek(world, seat),
        }
    }

    /// Moves a seat's queue or replay on by one step.
    pub fn consume_move(&mut self, seat: usize) {
        self.drivers[seat].advance();
    }

    pub fn last_queued(&self, seat: usize) -> Option<Direction> {
        match &self.drivers[seat] {
            Driver::Player(queue) => queue.last(),
            _ => None,
        }
    }

    /// The most turns that wait in any player's queue.
    pub fn longest_queue(&self) -> usize {
        let count = |driver: &Driver| match driver {
            Driver::Player(queue) => queue.count(),
            _ => 0,
        };
        self.drivers.iter().map(count).max().unwrap_or(0)
    }

    /// Returns false if no player has the seat, or if the queue is full.
    pub fn queue_turn(&mut self, seat: usize, turn: Direction) -> bool {
        match &mut self.drivers[seat] {
            Driver::Player(queue) => queue.push(turn),
            _ => false,
        }
    }

    pub fn clear_queue(&mut self, seat: usize) {
        if let Driver::Player(queue) = &mut self.drivers[seat] {
            *queue = TurnQueue::default();
        }
    }

    /// Starts the assistant, unless it is already running.
    pub fn start_assistant(&mut self, world: &World) {
        if self.assistant.is_none() {
            self.assistant = Some(BotDriver::new(world, 0, Strength::Hard));
        }
    }

    pub fn assistant(&self) -> Option<&BotDriver> {
        self.assistant.as_ref()
    }

    pub fn is_on_autopilot(&self) -> bool {
        self.autopilot
    }

    /// Switches the autopilot. Either way, the first seat goes to a player with an empty queue.
    pub fn set_autopilot(&mut self, on: bool) {
        self.autopilot = on;
        self.drivers[0] = Driver::player();
    }

    /// Has every bot choose its next move. Call it after each step.
    pub fn update_bots(&mut self, world: &World) {
        for driver in &mut self.drivers {
            if let Driver::Bot(bot) = driver {
                bot.update(world);
            }
        }
        if let Some(assistant) = &mut self.assistant {
            assistant.update(world);
        }
    }

    /// The total effort of all the bots so far.
    pub fn bot_effort(&self) -> u64 {
        let bots = self.drivers.iter().filter_map(|driver| match driver {
            Driver::Bot(bot) => Some(bot.as_ref()),
            _ => None,
        });
        bots.chain(&self.assistant).map(BotDriver::effort).sum()
    }
}
