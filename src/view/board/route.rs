//! Draws the bot's planned path as dots on the floor.

use crate::rules::Cell;
use crate::view::{CELL, Canvas, art};

/// More dots would be clutter, because a long path winds back over itself.
const MAX_DOTS: usize = 60;

/// Draws a dot in each of the first cells, fading with distance.
pub fn draw_route(canvas: &mut Canvas, cells: impl Iterator<Item = Cell>) {
    for (index, cell) in cells.take(MAX_DOTS).enumerate() {
        let opacity = 1.2 - index as f32 / MAX_DOTS as f32;
        canvas
            .faded(opacity)
            .centre(art::DOT.frame(0), cell * CELL + CELL / 2);
    }
}
