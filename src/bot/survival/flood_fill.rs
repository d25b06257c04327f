//! A breadth-first flood fill with a limit on its size.

use super::forecast::BoardForecast;
use super::scratch::Scratch;
use crate::bot::budget::Budget;
use crate::rules::Cell;

/// The most cells in one flood fill, which bounds the work on a large board.
pub const FLOOD_LIMIT: usize = 6000;
pub const TICKS_PER_CELL: usize = 6;

/// A cell that the flood fill has reached.
#[derive(Clone, Copy, Debug)]
pub struct FloodNode {
    pub cell: Cell,
    pub time: u32,
    /// The growth from the apples on the path to this cell.
    pub growth: u32,
    parent: usize,
}

/// Yields each node with its index. The caller chooses the neighbours to [`Self::enter`].
pub struct FloodFill {
    nodes: Vec<FloodNode>,
    done: usize,
}

impl FloodFill {
    pub fn new(cell: Cell) -> Self {
        let start = FloodNode {
            cell,
            time: 0,
            growth: 0,
            parent: 0,
        };
        Self {
            nodes: vec![start],
            done: 0,
        }
    }

    /// Adds `cell` as a child of the node last yielded, unless it was reached before.
    #[inline]
    pub fn enter(&mut self, cell: Cell, forecast: &BoardForecast, scratch: &mut Scratch) {
        if scratch.is_taken(cell) || self.is_cut_short() {
            return;
        }
        scratch.set_taken(cell, true);
        let parent = self.done - 1;
        let world = forecast.world;
        let meal = u32::from(world.has_apple(cell)) * world.rules().growth;
        self.nodes.push(FloodNode {
            cell,
            time: self.nodes[parent].time + 1,
            growth: self.nodes[parent].growth + meal,
            parent,
        });
    }

    /// Resets the scratch space, and charges the work to `budget`.
    pub fn finish(&self, scratch: &mut Scratch, budget: &mut Budget) {
        for node in &self.nodes {
            scratch.set_taken(node.cell, false);
        }
        budget.spend(self.nodes.len() * TICKS_PER_CELL);
    }

    pub fn is_cut_short(&self) -> bool {
        self.nodes.len() >= FLOOD_LIMIT
    }

    /// The index of the first node with the lowest `key`.
    pub fn best_by(&self, key: impl Fn(&FloodNode) -> u32) -> usize {
        let indices = 0..self.nodes.len();
        indices.min_by_key(|&at| key(&self.nodes[at])).unwrap_or(0)
    }

    /// The path to that node, without the starting cell.
    pub fn path_to(&self, mut index: usize) -> Vec<Cell> {
        let mut path = Vec::new();
        while index > 0 {
            path.push(self.nodes[index].cell);
            index = self.nodes[index].parent;
        }
        path.reverse();
        path
    }
}

impl Iterator for FloodFill {
    type Item = (usize, FloodNode);

    fn next(&mut self) -> Option<Self::Item> {
        let node = *self.nodes.get(self.done)?;
        self.done += 1;
        Some((self.done - 1, node))
    }
}
