//! The board as it will be once the snake has followed a path.

use super::scratch::Scratch;
use crate::bot::StepContext;
use crate::rules::{Cell, Direction, Snake, World};

/// The wait for a cell that may never be free.
pub const NEVER: u32 = u32::MAX / 2;

/// Tells when each cell will be free, counted from the end of a path.
pub struct BoardForecast<'a> {
    pub world: &'a World,
    seat: usize,
    snake: &'a Snake,
    /// The moves that count as made. The caller must record them with [`Scratch::set_path_step`].
    path: &'a [Cell],
    /// The growth from a meal at the end of the path.
    growth: u32,
}

impl<'a> BoardForecast<'a> {
    pub fn new(context: &StepContext<'a>) -> Self {
        Self::after(&[], context)
    }

    pub fn after(path: &'a [Cell], context: &StepContext<'a>) -> Self {
        let world = context.world;
        let eats = path.last().is_some_and(|&end| world.has_apple(end));
        Self {
            world,
            seat: context.seat,
            snake: context.snake,
            path,
            growth: if eats { world.rules().growth } else { 0 },
        }
    }

    pub fn head(&self) -> Cell {
        self.path.last().copied().unwrap_or(self.snake.head())
    }

    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let directions = Direction::ALL.into_iter();
        directions.filter_map(move |direction| self.world.board().neighbour(cell, direction))
    }

    /// The steps until the tail has left `cell`, for a head that would get there at `time`.
    #[inline(always)]
    pub fn wait(&self, cell: Cell, time: u32, scratch: &Scratch) -> u32 {
        let length = self.snake.len() as u32;
        let moves_to_free = match (scratch.path_step(cell), self.world.occupant(cell)) {
            (0, Some((snake, segment))) if snake == self.seat => length - segment as u32,
            (0, Some(_)) => return NEVER,
            (0, None) if self.world.board().is_wall(cell) => return NEVER,
            (0, None) if time == 1 && self.is_contested(cell) => return NEVER,
            (0, None) => return 0,
            (step, _) => length + u32::from(step),
        };
        let leaves_at = moves_to_free + self.snake.growing();
        let steps = self.path.len() as u32;
        if leaves_at < steps {
            0
        } else {
            leaves_at - steps + self.growth
        }
    }

    /// Whether another head could take `cell` on the very next step.
    fn is_contested(&self, cell: Cell) -> bool {
        let is_rival = |(snake, segment): (usize, usize)| {
            snake != self.seat && segment == 0 && self.world.snakes()[snake].alive()
        };
        let mut beside = self
            .neighbours(cell)
            .filter_map(|cell| self.world.occupant(cell));
        self.path.is_empty() && beside.any(is_rival)
    }
}
