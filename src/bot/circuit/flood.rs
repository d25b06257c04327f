//! A breadth-first flood fill from one or more cells, with a limit on its size.

use super::ground::Ground;
use crate::bot::cell_map::CellMap;
use crate::rules::Cell;

/// The most cells in one flood fill or one route. It covers a level of GNOME Nibbles.
pub const MAX_CELLS: usize = 6100;
pub const TICKS_PER_CELL: usize = 6;

/// A cell that the flood fill has reached.
#[derive(Clone, Copy)]
pub struct Node {
    pub cell: Cell,
    /// The steps from the starting cell.
    pub steps: usize,
    parent: usize,
}

/// Yields each node with its index. The caller chooses the neighbours to [`Self::enter`].
pub struct Flood<'a> {
    pub nodes: Vec<Node>,
    done: usize,
    seen: &'a mut CellMap,
}

impl<'a> Flood<'a> {
    pub fn new(seen: &'a mut CellMap) -> Self {
        seen.clear();
        Self {
            nodes: Vec::new(),
            done: 0,
            seen,
        }
    }

    pub fn start(&mut self, cell: Cell) {
        self.nodes.push(Node {
            cell,
            steps: 0,
            parent: 0,
        });
    }

    pub fn exclude(&mut self, cell: Cell, ground: &Ground) {
        self.seen.set(ground.index(cell), 1);
    }

    /// Adds `cell` as a child of the node last yielded, unless it was reached before.
    #[inline(always)]
    pub fn enter(&mut self, cell: Cell, ground: &Ground) {
        let index = ground.index(cell);
        if self.seen.get(index) == CellMap::UNSET && !self.is_cut_short() {
            self.seen.set(index, 1);
            let parent = self.done - 1;
            self.nodes.push(Node {
                cell,
                steps: self.nodes[parent].steps + 1,
                parent,
            });
        }
    }

    pub fn is_cut_short(&self) -> bool {
        self.nodes.len() >= MAX_CELLS
    }

    pub fn ticks(&self) -> usize {
        self.nodes.len() * TICKS_PER_CELL
    }

    /// The starting cell from which that node was reached, and the path on from there.
    pub fn path_to(&self, index: usize) -> (Cell, Vec<Cell>) {
        let mut node = self.nodes[index];
        let mut path = Vec::new();
        while node.steps > 0 {
            path.push(node.cell);
            node = self.nodes[node.parent];
        }
        path.reverse();
        (node.cell, path)
    }
}

impl Iterator for Flood<'_> {
    type Item = (usize, Node);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let node = *self.nodes.get(self.done)?;
        self.done += 1;
        Some((self.done - 1, node))
    }
}
