//! The bot's plan, as a trail of dots on the floor.

use super::{CELL, Canvas, art};
use crate::rules::Cell;

/// More would be clutter, as a long plan winds back over itself.
const MOST_DOTS: usize = 60;

pub fn draw_route(canvas: &mut Canvas, cells: impl Iterator<Item = Cell>) {
    for (index, cell) in cells.take(MOST_DOTS).enumerate() {
        let opacity = 1.2 - index as f32 / MOST_DOTS as f32;
        canvas
            .faded(opacity)
            .centre(art::DOT.frame(0), cell * CELL + CELL / 2);
    }
}
