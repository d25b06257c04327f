//! The moves that the bot has planned.

use std::collections::VecDeque;

use super::StepContext;
use crate::rules::{BodyCell, Cell, Direction};

/// The cells that the head is to enter, in order.
#[derive(Clone, Debug, Default)]
pub struct BotPath {
    segments: VecDeque<BodyCell>,
    /// Whether the snake is sure to survive the path, rather than only likely to.
    proven: bool,
    ends_in_meal: bool,
    /// The snake's meals when the path was planned. One more delays the tail and voids the path.
    meals: u32,
}

impl BotPath {
    /// A path through `cells`, which start next to the head and each touch the one before.
    pub fn new(context: &StepContext, cells: &[Cell], proven: bool) -> Self {
        let world = context.world;
        let mut from = context.snake.head();
        let segment = |&cell: &Cell| {
            let from = std::mem::replace(&mut from, cell);
            let leads_there =
                |&direction: &Direction| world.board().neighbour(from, direction) == Some(cell);
            let entered = Direction::ALL.into_iter().find(leads_there)?;
            Some(BodyCell { cell, entered })
        };
        Self {
            segments: cells.iter().map_while(segment).collect(),
            proven,
            ends_in_meal: cells.last().is_some_and(|&cell| world.has_apple(cell)),
            meals: context.snake.meals(),
        }
    }

    /// A path that is planned again on every step. Its cells need not touch, as it may teleport.
    pub fn for_one_step(context: &StepContext, route: Vec<BodyCell>) -> Self {
        Self {
            ends_in_meal: route
                .last()
                .is_some_and(|end| context.world.has_apple(end.cell)),
            segments: route.into(),
            ..Self::default()
        }
    }

    pub fn moves(&self) -> impl Iterator<Item = Direction> {
        self.segments.iter().map(|segment| segment.entered)
    }

    pub fn is_empty(&self) -> bool {
        self.segments.is_empty()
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

    /// Drops the first move, and returns whether that move led to `head`.
    pub fn advance(&mut self, head: Cell) -> bool {
        self.segments
            .pop_front()
            .is_some_and(|segment| segment.cell == head)
    }

    /// Whether the next move exists and is safe, and the snake has had no unplanned meal.
    pub fn is_valid(&self, context: &StepContext) -> bool {
        let is_open = |direction| !context.world.would_crash(context.seat, direction);
        self.meals == context.snake.meals() && self.moves().next().is_some_and(is_open)
    }
}
