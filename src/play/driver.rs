//! Who decides a snake's next move.

use std::collections::VecDeque;

use super::BotDriver;
use crate::bot::Strength;
use crate::feel::QUEUED_TURNS;
use crate::level::{Cursor, Moves};
use crate::rules::{Direction, World};

pub enum Driver {
    Person(TurnQueue),
    Replay(Moves, Cursor),
    Bot(Box<BotDriver>),
    /// A level's spare snake, which turns only to stay alive.
    Stray,
}

impl Driver {
    pub fn person() -> Self {
        Self::Person(TurnQueue::default())
    }

    pub fn bot_at(world: &World, seat: usize, strength: Strength) -> Self {
        Self::Bot(Box::new(BotDriver::new(world, seat, strength)))
    }

    /// Outside a match, the person has the first seat.
    pub fn live(world: &World, seat: usize) -> Self {
        if seat == 0 {
            Self::person()
        } else if world.is_rival(seat) {
            Self::bot_at(world, seat, Strength::of(world, seat))
        } else {
            Self::Stray
        }
    }

    pub fn bot(&mut self) -> Option<&mut BotDriver> {
        if let Self::Bot(bot) = self {
            Some(bot)
        } else {
            None
        }
    }

    /// The move that the next step would take. `None` if a replay has run out.
    pub fn peek(&self, world: &World, snake: usize) -> Option<Direction> {
        let body = &world.snakes()[snake];
        let ahead = body.heading();
        match self {
            Self::Person(queue) => Some(queue.0.front().copied().unwrap_or(ahead)),
            Self::Replay(moves, cursor) => cursor.peek(moves).map(|turn| body.steer(turn)),
            Self::Bot(bot) => Some(bot.advice),
            Self::Stray => {
                let mut ways = [ahead, ahead.right(), ahead.left()].into_iter();
                ways.find(|&way| !world.would_crash(snake, way))
                    .or(Some(ahead))
            }
        }
    }

    /// Uses up the move that `peek` gave.
    pub fn advance(&mut self) {
        match self {
            Self::Person(queue) => drop(queue.0.pop_front()),
            Self::Replay(moves, cursor) => drop(cursor.next(moves)),
            Self::Bot(_) | Self::Stray => {}
        }
    }
}

/// Turns that wait for their step, so that quick taps all count.
#[derive(Default)]
pub struct TurnQueue(VecDeque<Direction>);

impl TurnQueue {
    pub fn last(&self) -> Option<Direction> {
        self.0.back().copied()
    }

    /// False if the queue is full.
    pub fn push(&mut self, turn: Direction) -> bool {
        let has_room = self.0.len() < QUEUED_TURNS;
        self.0.extend(has_room.then_some(turn));
        has_room
    }
}
