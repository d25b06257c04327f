//! The way to apples that are too far for one flood fill.

use std::collections::VecDeque;

use super::flood::{MAX_CELLS, TICKS_PER_CELL};
use crate::bot::budget::Budget;
use crate::rules::{Cell, Direction, World};

/// The distance from each cell to the nearest apple, around walls. It is measured over many steps,
/// from the apples outward.
#[derive(Clone, Debug)]
pub struct AppleDistances {
    /// One more than the distance, or 0 for a cell that is not measured yet.
    distances: Vec<u32>,
    frontier: VecDeque<(Cell, u32)>,
    /// The least distance of any cell that the snake has set out for.
    pub nearest: u32,
}

impl AppleDistances {
    pub fn new(world: &World) -> Self {
        Self {
            distances: vec![0; world.board().area()],
            frontier: world.apples().iter().map(|&apple| (apple, 1)).collect(),
            nearest: u32::MAX,
        }
    }

    /// `u32::MAX` for a cell that is not measured yet.
    pub fn get(&self, world: &World, cell: Cell) -> u32 {
        let index = world.board().index(cell);
        index.map_or(u32::MAX, |index| self.distances[index].wrapping_sub(1))
    }

    /// Whether the measuring has yet to reach the head, and may still do so.
    pub fn is_pending(&self, world: &World) -> bool {
        !self.frontier.is_empty() && self.get(world, world.snakes()[0].head()) == u32::MAX
    }

    /// Does one step's share of the measuring.
    pub fn measure(&mut self, world: &World, budget: &mut Budget) {
        let board = world.board();
        let mut measured = 0;
        while measured < MAX_CELLS
            && let Some((cell, distance)) = self.frontier.pop_front()
        {
            if let Some(index) = board.index(cell)
                && self.distances[index] == 0
                && !board.is_wall(cell)
            {
                self.distances[index] = distance;
                measured += 1;
                let around = Direction::ALL.map(|direction| board.neighbour(cell, direction));
                let around = around.into_iter().flatten();
                self.frontier.extend(around.map(|to| (to, distance + 1)));
            }
        }
        budget.spend(measured * TICKS_PER_CELL / 2);
    }
}
