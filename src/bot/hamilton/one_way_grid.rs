//! A grid of one-way rows and columns, on which it is easy to tell whether a body is part of a
//! Hamiltonian cycle.
//!
//! Rows run right and left in turn, and columns up and down, so the moves inside each 2×2 *block*
//! form a circle. So do those inside each *dual block*, which is offset by (1, 1). A move leaves
//! its block or its dual block, never both.

use crate::rules::Cell;

/// The allowed moves for a board of one size, in one of four mirror images.
#[derive(Clone, Copy, Debug)]
pub struct OneWayGrid {
    size: Cell,
    /// The size of the part that whole blocks cover. The rest is a spare row and a spare column.
    even_size: Cell,
    /// -1 for an axis along which the layout is mirrored, or else 1.
    mirror: Cell,
}

impl OneWayGrid {
    /// Both sides must be 2 or more.
    pub fn new(size: Cell) -> Self {
        Self {
            size,
            even_size: size & !1,
            mirror: Cell::ONE,
        }
    }

    /// The next of the four mirror images.
    pub fn flipped(self) -> Self {
        Self {
            mirror: self.mirror.perp(),
            ..self
        }
    }

    /// Converts between board coordinates and those of the unmirrored grid, in either direction.
    pub fn reflect(&self, cell: Cell) -> Cell {
        Cell::select(self.mirror.cmplt(Cell::ZERO), self.size - 1 - cell, cell)
    }

    pub fn area(&self) -> usize {
        self.size.element_product() as usize
    }

    pub fn index(&self, cell: Cell) -> usize {
        (cell.y * self.size.x + cell.x) as usize
    }

    /// The one or two cells to which the grid allows a move from `cell`.
    #[inline(always)]
    pub fn successors(&self, cell: Cell) -> [Option<Cell>; 2] {
        let cell = self.reflect(cell);
        let successors = if self.is_inner(cell) {
            let flow = flow(cell);
            [Some(cell + flow * Cell::X), Some(cell + flow * Cell::Y)]
        } else {
            self.border_successors(cell)
        };
        successors.map(|to| Some(self.reflect(to?)))
    }

    fn is_inner(&self, cell: Cell) -> bool {
        cell.cmpgt(Cell::ZERO).all() && cell.cmplt(self.even_size - 1).all()
    }

    /// The successors of a border cell or a spare cell. Every cycle runs along the outer side of
    /// each border block, so the spare cells are attached to those moves as detours.
    fn border_successors(&self, cell: Cell) -> [Option<Cell>; 2] {
        let flow = flow(cell);
        let last = self.even_size - 1;
        let spare = self.size.cmpgt(self.even_size);
        let only = |step: Cell| [Some(cell + step), None];
        if cell == self.even_size {
            return only(Cell::NEG_X);
        }
        if cell.x > last.x {
            // No cycle covers an odd board, so a cycle takes the corner or its diagonal neighbour.
            let corner = (spare.y && cell.y == last.y).then_some(self.even_size);
            let step = if flow.x > 0 { Cell::Y } else { Cell::NEG_X };
            return [Some(cell + step), corner];
        }
        if cell.y > last.y {
            return only(if flow.y > 0 { Cell::NEG_X } else { Cell::NEG_Y });
        }
        if spare.x && cell.x == last.x && flow.x > 0 {
            return only(Cell::X);
        }
        if spare.y && cell.y == last.y && flow.y > 0 {
            return only(Cell::Y);
        }
        [Cell::X, Cell::Y].map(|axis| {
            let to = cell + flow * axis;
            let is_inside = to.cmpge(Cell::ZERO).all() && to.cmple(last).all();
            (is_inside && !self.cuts_across(cell, to)).then_some(to)
        })
    }

    /// Whether a move from border to border would cut a board that is one block wide in two.
    fn cuts_across(&self, from: Cell, to: Cell) -> bool {
        let is_within = |at: i32, side: i32| 0 < at && at < side - 1;
        (self.even_size.y == 2 && from.x == to.x && is_within(from.x, self.even_size.x))
            || (self.even_size.x == 2 && from.y == to.y && is_within(from.y, self.even_size.y))
    }

    /// The coordinates of `cell`'s block and of its dual block. All the dual blocks on the border
    /// count as one, at the origin.
    #[inline]
    pub fn blocks(&self, cell: Cell) -> [Cell; 2] {
        let cell = self.reflect(cell);
        let dual = if self.is_inner(cell) {
            cell + 1
        } else {
            Cell::ZERO
        };
        [cell.min(self.even_size - 1) >> 1, dual >> 1]
    }

    /// Array indices for [`Self::blocks`]. They are less than half of the area.
    #[inline]
    pub fn block_indices(&self, cell: Cell) -> [usize; 2] {
        let number = |position: Cell| (position.y * self.even_size.x + 2 * position.x) as usize;
        let [block, dual] = self.blocks(cell);
        [number(block), number(dual) + 1]
    }

    /// The cell whose moves cross the same two block sides as those of `cell`, in reverse.
    #[inline]
    pub fn return_cell(&self, cell: Cell) -> Cell {
        let cell = self.reflect(cell);
        self.reflect((cell + flow(cell)).clamp(Cell::ZERO, self.size - 1))
    }
}

/// The direction of `cell`'s row as `x`, and that of its column as `y`. Each is 1 or -1.
fn flow(cell: Cell) -> Cell {
    Cell::new(1 - 2 * (cell.y & 1), 2 * (cell.x & 1) - 1)
}
