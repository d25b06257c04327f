//! The sources of a seat's moves.

use std::collections::VecDeque;

use super::BotDriver;
use crate::bot::Strength;
use crate::feel::QUEUED_TURNS;
use crate::level::{Cursor, Moves};
use crate::rules::{Direction, World};

/// What steers one seat.
pub enum Driver {
    Player(TurnQueue),
    Replay(Moves, Cursor),
    Bot(Box<BotDriver>),
    /// An extra snake on a level, which goes straight and turns only to avoid a crash.
    Automatic,
}

impl Driver {
    pub fn player() -> Self {
        Self::Player(TurnQueue::default())
    }

    pub fn bot(world: &World, seat: usize, strength: Strength) -> Self {
        Self::Bot(Box::new(BotDriver::new(world, seat, strength)))
    }

    /// The default driver for a seat outside a match or replay. The player has the first seat.
    pub fn live(world: &World, seat: usize) -> Self {
        if seat == 0 {
            Self::player()
        } else if world.is_rival(seat) {
            Self::bot(world, seat, Strength::of(world, seat))
        } else {
            Self::Automatic
        }
    }

    /// The move that the next step would take. `None` if a replay has run out.
    pub fn peek(&self, world: &World, snake: usize) -> Option<Direction> {
        let body = &world.snakes()[snake];
        let ahead = body.heading();
        match self {
            Self::Player(queue) => Some(queue.0.front().copied().unwrap_or(ahead)),
            Self::Replay(moves, cursor) => cursor.peek(moves).map(|turn| body.steer(turn)),
            Self::Bot(bot) => Some(bot.next_move),
            Self::Automatic => {
                let mut directions = [ahead, ahead.right(), ahead.left()].into_iter();
                directions
                    .find(|&direction| !world.would_crash(snake, direction))
                    .or(Some(ahead))
            }
        }
    }

    /// Consumes the move that [`Self::peek`] returned.
    pub fn advance(&mut self) {
        match self {
            Self::Player(queue) => drop(queue.0.pop_front()),
            Self::Replay(moves, cursor) => drop(cursor.next(moves)),
            Self::Bot(_) | Self::Automatic => {}
        }
    }
}

/// A player's turns that wait for their step, so that quick presses all count.
#[derive(Default)]
pub struct TurnQueue(VecDeque<Direction>);

impl TurnQueue {
    pub fn last(&self) -> Option<Direction> {
        self.0.back().copied()
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Adds a turn. Returns false if the queue is full.
    pub fn push(&mut self, turn: Direction) -> bool {
        let has_room = self.0.len() < QUEUED_TURNS;
        if has_room {
            self.0.push_back(turn);
        }
        has_room
    }
}
