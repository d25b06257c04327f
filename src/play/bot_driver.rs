//! The bot, keeping a move ready for its snake.

use crate::bot::{Bot, Strength};
use crate::rules::{Cell, Direction, World};

pub struct BotDriver {
    bot: Bot,
    /// For the next step. It is chosen as the head enters a cell, so it is never a late turn.
    pub advice: Direction,
}

impl BotDriver {
    pub fn new(world: &World, seat: usize, strength: Strength) -> Self {
        let mut bot = Bot::with_strength(world, seat, strength);
        Self {
            advice: bot.choose(world),
            bot,
        }
    }

    /// After each step, whoever steered it.
    pub fn think(&mut self, world: &World) {
        self.advice = self.bot.choose(world);
    }

    pub fn effort(&self) -> u64 {
        self.bot.effort()
    }

    pub fn is_stuck(&self) -> bool {
        self.bot.is_stuck()
    }

    /// The cells that it plans for the first snake.
    pub fn route<'a>(&'a self, world: &'a World) -> impl Iterator<Item = Cell> + 'a {
        self.bot.path().scan(world.snakes()[0].head(), |cell, way| {
            let next = world.board().neighbour(*cell, way)?;
            *cell = world.partner(next).unwrap_or(next);
            Some(next)
        })
    }
}
