//! The moves that the bot means to make.

use std::collections::VecDeque;

use super::Turn;
use crate::rules::{BodyCell, Cell, Direction};

#[derive(Clone, Debug, Default)]
pub struct BotPath {
    links: VecDeque<BodyCell>,
    /// Whether the snake is sure to survive it, rather than likely to.
    proven: bool,
    ends_in_meal: bool,
    /// The snake's meals when the plan was made. One more holds the tail up, and voids it.
    meals: u32,
}

impl BotPath {
    /// `cells` lead on from the head, each beside the last.
    pub fn new(turn: &Turn, cells: &[Cell], proven: bool) -> Self {
        let world = turn.world;
        let mut from = turn.snake.head();
        let link = |&cell: &Cell| {
            let from = std::mem::replace(&mut from, cell);
            let leads_there = |&way: &Direction| world.board().neighbour(from, way) == Some(cell);
            let entered = Direction::ALL.into_iter().find(leads_there)?;
            Some(BodyCell { cell, entered })
        };
        Self {
            links: cells.iter().map_while(link).collect(),
            proven,
            ends_in_meal: cells.last().is_some_and(|&cell| world.has_apple(cell)),
            meals: turn.snake.meals(),
        }
    }

    /// A route that is made afresh on every step, and so may jump.
    pub fn along(turn: &Turn, route: Vec<BodyCell>) -> Self {
        Self {
            ends_in_meal: (route.last()).is_some_and(|end| turn.world.has_apple(end.cell)),
            links: route.into(),
            ..Self::default()
        }
    }

    pub fn moves(&self) -> impl Iterator<Item = Direction> {
        self.links.iter().map(|link| link.entered)
    }

    pub fn is_empty(&self) -> bool {
        self.links.is_empty()
    }

    pub fn is_proven(&self) -> bool {
        self.proven
    }

    pub fn ends_in_meal(&self) -> bool {
        self.ends_in_meal
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// Drops the first move, and tells whether that is the one that led to `head`.
    pub fn advance(&mut self, head: Cell) -> bool {
        self.links.pop_front().is_some_and(|link| link.cell == head)
    }

    /// Whether there is a next move, and nothing has happened that the plan did not allow for.
    pub fn holds(&self, turn: &Turn) -> bool {
        let is_open = |way| !turn.world.would_crash(turn.index, way);
        self.meals == turn.snake.meals() && self.moves().next().is_some_and(is_open)
    }
}
