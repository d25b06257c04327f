//! One-way streets, on which it is easy to tell whether a body is part of a Hamiltonian cycle.
//!
//! Rows run right and left in turn and columns up and down, so each 2×2 *block* circulates. So
//! does each *dual* block, offset by (1, 1). A move leaves its block or its dual block, never both.

use crate::rules::Cell;

#[derive(Clone, Copy, Debug)]
pub struct Streets {
    size: Cell,
    /// The part of the board that whole blocks cover. The rest is a spare row and column.
    even: Cell,
    /// -1 for an axis along which the layout is mirrored, or else 1.
    mirror: Cell,
}

impl Streets {
    /// Both sides must be 2 or more.
    pub fn new(size: Cell) -> Self {
        Self {
            size,
            even: size & !1,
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

    /// From the board to the layout before mirroring, and back.
    pub fn reflect(&self, cell: Cell) -> Cell {
        Cell::select(self.mirror.cmplt(Cell::ZERO), self.size - 1 - cell, cell)
    }

    pub fn area(&self) -> usize {
        self.size.element_product() as usize
    }

    pub fn index(&self, cell: Cell) -> usize {
        (cell.y * self.size.x + cell.x) as usize
    }

    /// The one or two cells to which a street leads from `cell`.
    #[inline(always)]
    pub fn exits(&self, cell: Cell) -> [Option<Cell>; 2] {
        let cell = self.reflect(cell);
        let exits = if self.is_inner(cell) {
            let flow = flow(cell);
            [Some(cell + flow * Cell::X), Some(cell + flow * Cell::Y)]
        } else {
            self.border_exits(cell)
        };
        exits.map(|to| Some(self.reflect(to?)))
    }

    fn is_inner(&self, cell: Cell) -> bool {
        cell.cmpgt(Cell::ZERO).all() && cell.cmplt(self.even - 1).all()
    }

    /// Every cycle runs along the outer side of a border block, so the spare cells hang from
    /// those moves as detours.
    fn border_exits(&self, cell: Cell) -> [Option<Cell>; 2] {
        let (flow, last) = (flow(cell), self.even - 1);
        let spare = self.size.cmpgt(self.even);
        let only = |step: Cell| [Some(cell + step), None];
        if cell == self.even {
            return only(Cell::NEG_X);
        }
        if cell.x > last.x {
            // No cycle covers an odd board, so its corner stands in for the diagonal neighbour.
            let corner = (spare.y && cell.y == last.y).then_some(self.even);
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

    /// On a board that is one block wide, a move from border to border would cut it in two.
    fn cuts_across(&self, from: Cell, to: Cell) -> bool {
        let is_within = |at: i32, side: i32| 0 < at && at < side - 1;
        (self.even.y == 2 && from.x == to.x && is_within(from.x, self.even.x))
            || (self.even.x == 2 && from.y == to.y && is_within(from.y, self.even.y))
    }

    /// The places of `cell`'s block and dual block, each in a grid of its kind. The dual blocks
    /// on the border count as one, at the origin.
    #[inline]
    pub fn blocks(&self, cell: Cell) -> [Cell; 2] {
        let cell = self.reflect(cell);
        let dual = if self.is_inner(cell) {
            cell + 1
        } else {
            Cell::ZERO
        };
        [cell.min(self.even - 1) >> 1, dual >> 1]
    }

    /// Numbers for [`Self::blocks`], below half of the area.
    #[inline]
    pub fn block_indices(&self, cell: Cell) -> [usize; 2] {
        let number = |place: Cell| (place.y * self.even.x + 2 * place.x) as usize;
        let [block, dual] = self.blocks(cell);
        [number(block), number(dual) + 1]
    }

    /// The cell whose streets cross the same two sides as those of `cell`, the other way.
    #[inline]
    pub fn partner(&self, cell: Cell) -> Cell {
        let cell = self.reflect(cell);
        self.reflect((cell + flow(cell)).clamp(Cell::ZERO, self.size - 1))
    }
}

/// The way that the row of `cell` runs, and the way that its column does.
fn flow(cell: Cell) -> Cell {
    Cell::new(1 - 2 * (cell.y & 1), 2 * (cell.x & 1) - 1)
}
