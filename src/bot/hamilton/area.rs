//! The rectangle of the board that a search covers, as lookup tables. A small board fits whole.
//!
//! Its cells have ids from 0. Then come [`SearchArea::outside`] and the blocks, so that one list or
//! one bit set can hold a value for each of them.

use super::one_way_grid::OneWayGrid;
use super::visit_log::VisitLog;
use crate::rules::{Board, Cell, Direction};

const MAX_AREA: i32 = 2500;
/// How far the area extends past the head and its goal, on a large board.
const MARGIN: i32 = 6;
const TICKS_PER_NODE: usize = 10;

/// The id of a cell or a block within a search area.
pub type AreaId = u16;

/// The graph of the cells and blocks in one rectangle. It is kept between searches.
#[derive(Clone, Debug, Default)]
pub struct SearchArea {
    origin: Cell,
    size: Cell,
    /// One node for each cell, indexed by id.
    pub nodes: Vec<AreaNode>,
    /// For each block, its index in the visit log.
    blocks: Vec<u32>,
}

/// One cell of a search area.
#[derive(Clone, Debug)]
pub struct AreaNode {
    pub cell: Cell,
    /// The neighbours. The successors on the one-way grid come first.
    pub neighbours: [AreaId; 4],
    pub successor_count: u8,
    /// The block or dual block that the move to each successor enters, or else the outside.
    pub enters: [AreaId; 2],
    /// The cell's block and dual block.
    pub blocks: [AreaId; 2],
    /// See [`OneWayGrid::return_cell`].
    pub return_cell: AreaId,
    /// How many of its sides are edges of the board.
    pub walls: u8,
}

impl AreaNode {
    /// The cells to which the head may move from here.
    pub fn reachable(&self, may_leave_grid: bool) -> &[AreaId] {
        let count = if may_leave_grid {
            4
        } else {
            self.successor_count.into()
        };
        &self.neighbours[..count]
    }
}

impl SearchArea {
    /// Moves the area so that it covers `head` and `goal`. Returns the ticks spent, or `None` if
    /// the two are too far apart.
    pub fn cover(
        &mut self,
        board: &Board,
        grid: &OneWayGrid,
        head: Cell,
        goal: Cell,
    ) -> Option<usize> {
        let mut origin = Cell::ZERO;
        let mut end = board.size();
        if end.element_product() > MAX_AREA {
            origin = (head.min(goal) - MARGIN).max(origin);
            end = (head.max(goal) + MARGIN + 1).min(end);
        }
        let size = end - origin;
        if size.element_product() > MAX_AREA {
            return None;
        }
        if (origin, size) == (self.origin, self.size) {
            return Some(0);
        }
        self.origin = origin;
        self.size = size;
        self.rebuild(board, grid);
        Some(self.nodes.len() * TICKS_PER_NODE)
    }

    /// The id that stands for every cell and block outside the area.
    pub fn outside(&self) -> AreaId {
        self.size.element_product() as AreaId
    }

    pub fn id(&self, cell: Cell) -> AreaId {
        let at = cell - self.origin;
        if at.cmpge(Cell::ZERO).all() && at.cmplt(self.size).all() {
            (at.y * self.size.x + at.x) as AreaId
        } else {
            self.outside()
        }
    }

    pub fn cells(&self, ids: &[AreaId]) -> Vec<Cell> {
        ids.iter()
            .map(|&id| self.nodes[usize::from(id)].cell)
            .collect()
    }

    /// For each id, the steps until the tail has left it, if the tail first waits `delay` steps.
    pub fn waits(&self, visits: &VisitLog, delay: u32) -> Vec<u32> {
        let cells = self
            .nodes
            .iter()
            .map(|node| visits.moves_to_free(node.cell));
        let blocks = self
            .blocks
            .iter()
            .map(|&at| visits.moves_to_free_block(at as usize));
        let wait = |moves: u32| if moves == 0 { 0 } else { moves + delay };
        cells.chain([0]).chain(blocks).map(wait).collect()
    }

    fn rebuild(&mut self, board: &Board, grid: &OneWayGrid) {
        self.blocks = vec![0; 2 * self.block_grid().element_product() as usize + 1];
        self.nodes.clear();
        for index in 0..self.size.element_product() {
            let cell = self.origin + Cell::new(index % self.size.x, index / self.size.x);
            let node = self.build_node(board, grid, cell);
            for (id, index) in node.blocks.into_iter().zip(grid.block_indices(cell)) {
                let slot = usize::from(id - self.outside() - 1);
                self.blocks[slot] = index as u32;
            }
            self.nodes.push(node);
        }
    }

    fn build_node(&self, board: &Board, grid: &OneWayGrid, cell: Cell) -> AreaNode {
        let neighbours = Direction::ALL.map(|direction| board.neighbour(cell, direction));
        let mut node = AreaNode {
            cell,
            neighbours: neighbours.map(|to| to.map_or(self.outside(), |to| self.id(to))),
            successor_count: 0,
            enters: [self.outside(); 2],
            blocks: self.block_ids(grid, cell),
            return_cell: self.id(grid.return_cell(cell)),
            walls: neighbours.iter().filter(|to| to.is_none()).count() as u8,
        };
        for to in grid
            .successors(cell)
            .into_iter()
            .flatten()
            .filter(|&to| self.id(to) != self.outside())
        {
            let successor = usize::from(node.successor_count);
            let position = node.neighbours.iter().position(|&id| id == self.id(to));
            node.neighbours
                .swap(successor, position.unwrap_or(successor));
            let mut blocks = self.block_ids(grid, to).into_iter();
            let entered = blocks.find(|block| !node.blocks.contains(block));
            node.enters[successor] = entered.unwrap_or(self.outside());
            node.successor_count += 1;
        }
        node
    }

    fn block_grid(&self) -> Cell {
        self.size / 2 + 3
    }

    fn block_ids(&self, grid: &OneWayGrid, cell: Cell) -> [AreaId; 2] {
        let border = self.outside() + 1;
        let far = self.origin + self.size - 1;
        let first = grid.reflect(self.origin).min(grid.reflect(far)) / 2;
        let id = |position: Cell| {
            let at = position - first + 1;
            border + 1 + 2 * (at.y * self.block_grid().x + at.x) as AreaId
        };
        match grid.blocks(cell) {
            [block, Cell::ZERO] => [id(block), border],
            [block, dual] => [id(block), id(dual) + 1],
        }
    }
}
