//! Draws the fixed parts of a level: portals, walls and the fence.

use glam::IVec2;

use super::geometry::{SHADOW, floor, hash, visible_cells};
use crate::level::SkinId;
use crate::rules::{Board, Direction, Portal};
use crate::view::{CELL, Canvas, Palette, Rect, Theme, art};

/// The skin whose colours a pair of portals takes.
pub fn portal_skin(pair: u8) -> SkinId {
    use SkinId::{Coral, Frost, Grass, Plum, River, Tiger};
    let skins = [Plum, Tiger, Coral, Grass, Frost, River];
    skins[usize::from(pair) % skins.len()]
}

pub fn draw_portals(canvas: &mut Canvas, board: &Board, time: f32) {
    if !board.has_portals() {
        return;
    }
    for cell in visible_cells(canvas, board).points() {
        if let Some(Portal { pair, is_entrance }) = board.portal(cell) {
            let strip = if is_entrance {
                art::PORTAL
            } else {
                art::PORTAL_EXIT
            };
            canvas
                .with(Palette::Skin(portal_skin(pair)))
                .centre(strip.frame((time * 10.0) as usize), cell * CELL + CELL / 2);
        }
    }
}

/// Draws the walls in view and the fence.
pub fn draw_barriers(canvas: &mut Canvas, board: &Board, theme: &Theme) {
    let cells = visible_cells(canvas, board).points();
    let walls: Vec<_> = cells.filter(|&cell| board.is_wall(cell)).collect();
    draw_walls(canvas, board, &walls, theme, true);
    draw_fence(canvas, board, theme);
}

pub fn draw_walls(
    canvas: &mut Canvas,
    board: &Board,
    walls: &[IVec2],
    theme: &Theme,
    shadows: bool,
) {
    let layers = [(Palette::Shadow, SHADOW), (Palette::Plain, IVec2::ZERO)];
    let mut canvas = canvas.clipped(floor(board));
    for (palette, offset) in layers.into_iter().skip((!shadows).into()) {
        let mut canvas = canvas.with(palette);
        for &cell in walls {
            canvas.put(theme.wall.frame(hash(cell)), cell * CELL + offset);
        }
    }
}

/// Draws the fence. A board that wraps gets arrows along its edges instead.
pub fn draw_fence(canvas: &mut Canvas, board: &Board, theme: &Theme) {
    let ring = Rect::new(IVec2::ZERO, board.size()).grown(1);
    let in_view = canvas.view().squares(CELL).grown(1).within(ring);
    let cells: Vec<_> = in_view
        .points()
        .filter(|&cell| !board.contains(cell))
        .collect();
    if board.wraps() {
        return draw_open_edges(canvas, board, &cells);
    }
    for layer in theme.fence {
        // A bushy fence is wider than a cell, and stands back so as not to hang over the floor.
        let (setback, drop) = if layer.size.x > CELL { (3, 1) } else { (0, 0) };
        for &cell in &cells {
            let outward = cell - cell.clamp(IVec2::ZERO, board.size() - 1);
            canvas.centre(
                layer.frame(hash(cell)),
                cell * CELL + CELL / 2 + outward * setback + IVec2::Y * drop * (outward.y + 1),
            );
        }
    }
}

/// Draws small arrows that point out over a wrapping edge, in every second cell of `ring`.
fn draw_open_edges(canvas: &mut Canvas, board: &Board, ring: &[IVec2]) {
    for &cell in ring.iter().filter(|cell| cell.element_sum() % 2 == 0) {
        let outward = cell - cell.clamp(IVec2::ZERO, board.size() - 1);
        if let Some(index) = Direction::ALL
            .iter()
            .position(|direction| direction.offset() == outward)
        {
            canvas.centre(art::EXIT.frame(index), cell * CELL + CELL / 2 - outward * 5);
        }
    }
}
