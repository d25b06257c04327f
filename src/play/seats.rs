//! Who steers each snake of a game, and their turns.

use super::driver::Driver;
use super::{BotDriver, Game, Pace};
use crate::bot::Strength;
use crate::rules::Direction;

impl Game {
    pub fn is_replay(&self) -> bool {
        matches!(self.drivers[0], Driver::Replay(..))
    }

    /// Drops the rest of a replay, for a person to play on from here.
    pub fn take_over(&mut self) {
        for (seat, driver) in self.drivers.iter_mut().enumerate() {
            *driver = Driver::live(&self.world, seat);
        }
    }

    /// Gives a seat to a bot, or else to a person.
    pub fn seat(&mut self, seat: usize, bot: Option<Strength>) {
        let bot = bot.map(|strength| Driver::bot_at(&self.world, seat, strength));
        self.drivers[seat] = bot.unwrap_or_else(Driver::person);
    }

    /// The seats of the people whose snakes are alive.
    pub fn people(&self) -> impl Iterator<Item = usize> {
        let is_person = |&seat: &usize| {
            matches!(self.drivers[seat], Driver::Person(_)) && self.world.snakes()[seat].alive()
        };
        (0..self.drivers.len()).filter(is_person)
    }

    /// The seat whose turn the game may wait for: that of a lone person who has none queued.
    pub(super) fn awaited(&self) -> Option<usize> {
        let mut people = self.people();
        let seat = people
            .next()
            .filter(|_| people.next().is_none() && !self.autopilot)?;
        self.queued(seat).is_none().then_some(seat)
    }

    /// What a seat asks for on the next step. `None` if its replay has run out.
    pub(super) fn wish(&self, seat: usize) -> Option<Direction> {
        match &self.bot_driver {
            Some(bot_driver) if self.autopilot && seat == 0 => Some(bot_driver.advice),
            _ => self.drivers[seat].peek(&self.world, seat),
        }
    }

    /// The last turn that a person has queued.
    pub fn queued(&self, seat: usize) -> Option<Direction> {
        match &self.drivers[seat] {
            Driver::Person(queue) => queue.last(),
            _ => None,
        }
    }

    /// The way that a person's snake will be heading once its queue has run out.
    pub fn queued_heading(&self, seat: usize) -> Direction {
        self.queued(seat)
            .unwrap_or(self.world.snakes()[seat].heading())
    }

    /// Whether a snake could go `turn` after its queue: any way but into its neck.
    pub fn allows(&self, seat: usize, turn: Direction) -> bool {
        turn != self.queued_heading(seat).opposite() || self.world.snakes()[seat].len() == 1
    }

    /// Queues a person's turn. False if it was dropped.
    pub fn turn(&mut self, seat: usize, turn: Direction) -> bool {
        let counts = turn != self.queued_heading(seat) || self.pace == Pace::Stepwise;
        let can_steer = self.world.snakes()[seat].alive() && !self.is_over() && !self.autopilot;
        let wanted = counts && can_steer && self.allows(seat, turn);
        let Driver::Person(queue) = &mut self.drivers[seat] else {
            return false;
        };
        let taken = wanted && queue.push(turn);
        if taken {
            // A saving turn is made at once, and the step after it has its full time.
            self.clock = self.clock.min(self.step_time());
        }
        taken
    }

    /// Has the bot think along with the first seat from now on, which marks the game as assisted.
    pub fn enable_assist(&mut self) {
        self.replay.flags.assisted = true;
        self.bot_driver
            .get_or_insert_with(|| BotDriver::new(&self.world, 0, Strength::Hard));
    }

    pub fn bot_driver(&self) -> Option<&BotDriver> {
        self.bot_driver.as_ref()
    }

    pub fn is_on_autopilot(&self) -> bool {
        self.autopilot
    }

    /// Hands the first seat's snake to the bot, or back.
    pub fn set_autopilot(&mut self, on: bool) {
        self.enable_assist();
        let (wish, is_past_middle) = (self.wish(0), self.next_pause_step() > self.world.steps());
        (self.autopilot, self.drivers[0]) = (on, Driver::person());
        self.clock = self.clock.min(self.step_time());
        // The move that the bot has begun is finished, or the person could get a doomed snake.
        if let Some(wish) = wish.filter(|_| self.pace == Pace::Timed || is_past_middle) {
            self.turn(0, wish);
        }
    }
}
