//! Connects a bot to a running game.

use crate::bot::{Bot, Strength};
use crate::rules::{Cell, Direction, World};

/// A bot that always has its next move ready.
pub struct BotDriver {
    bot: Bot,
    /// The move for the next step. It is chosen as the head enters a cell, so the animation never
    /// shows a late turn.
    pub next_move: Direction,
}

impl BotDriver {
    pub fn new(world: &World, seat: usize, strength: Strength) -> Self {
        let mut bot = Bot::with_strength(world, seat, strength);
        Self {
            next_move: bot.choose(world),
            bot,
        }
    }

    /// Chooses the next move. Call it after each step, whoever steered that step.
    pub fn update(&mut self, world: &World) {
        self.next_move = self.bot.choose(world);
    }

    pub fn effort(&self) -> u64 {
        self.bot.effort()
    }

    /// Whether the bot can get no further. See [`Bot::is_stuck`].
    pub fn is_stuck(&self) -> bool {
        self.bot.is_stuck()
    }

    /// The cells that the bot plans to enter, if it steers the first snake.
    pub fn route<'a>(&'a self, world: &'a World) -> impl Iterator<Item = Cell> + 'a {
        self.bot
            .path()
            .scan(world.snakes()[0].head(), |cell, direction| {
                let next = world.board().neighbour(*cell, direction)?;
                *cell = world.partner(next).unwrap_or(next);
                Some(next)
            })
    }
}
