//! Positions on the board, which all of its layers share.

use glam::{IVec2, ivec2};

use crate::rules::Board;
use crate::view::{CELL, Canvas, Rect};

/// The offset of a shadow from what casts it, in art pixels.
pub const SHADOW: IVec2 = ivec2(2, 3);

/// The area of the board, in art pixels.
pub fn floor(board: &Board) -> Rect {
    Rect::new(IVec2::ZERO, board.size() * CELL)
}

/// The middle of a cell, in art pixels.
pub fn middle(cell: IVec2) -> IVec2 {
    cell * CELL + CELL / 2
}

/// The cells in view, and those just beyond whose sprites may reach into it.
pub fn visible_cells(canvas: &Canvas, board: &Board) -> Rect {
    canvas
        .view()
        .squares(CELL)
        .grown(2)
        .within(Rect::new(IVec2::ZERO, board.size()))
}

/// A hash of a grid position, which picks the same variant of a sprite in every frame.
pub fn hash(place: IVec2) -> usize {
    let mixed =
        (place.x as u32).wrapping_mul(0x9e37_79b1) ^ (place.y as u32).wrapping_mul(0x85eb_ca77);
    ((mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae3d) >> 12) as usize
}
