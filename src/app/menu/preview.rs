//! A still picture of a board inside a menu.

use crate::app::context::Context;
use crate::level::Level;
use crate::play::{Game, Pace};
use crate::view::{BoardView, CELL, Canvas, Rect, Style};

/// With fewer screen pixels to a cell, the things on a board cannot be told apart.
const MIN_CELL_PIXELS: f32 = 3.0;

/// Draws the start of `level` in the middle of `area`, at `zoom` times the usual size.
pub fn draw_board_preview(
    canvas: &mut Canvas,
    level: &Level,
    area: Rect,
    zoom: f32,
    context: &Context,
) {
    let game = Game::new(level, 0, Pace::Timed);
    let style = Style {
        reduced_motion: true,
        ..context.style(&level.look)
    };
    let scale = context.layout.scale;
    let cell_pixels = (scale * CELL as f32 * zoom).floor().max(MIN_CELL_PIXELS);
    let centre = area.centre().as_vec2() * scale;
    let corner = (centre - level.size().as_vec2() * cell_pixels / 2.0).as_ivec2();

    let mut canvas = canvas.themed(style.theme);
    let mut canvas = canvas.clipped(area);
    let mut canvas = canvas.placed(corner, cell_pixels / CELL as f32);
    BoardView::new(&game).draw_board(&mut canvas, game.world(), style);
}
