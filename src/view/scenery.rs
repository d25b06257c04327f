//! What stands still: the floor, its walls, the fence, and the land round it.

use glam::{IVec2, Vec2, ivec2};

use super::art::{self, Strip};
use super::{CELL, Paint, Pen, Rect, Style, Theme};
use crate::rules::Board;

/// Where a shadow falls.
pub const SHADOW: IVec2 = ivec2(2, 3);
/// The land outside is cut into plots of this side, each with one plant or none.
const PLOT: i32 = 34;

/// The board in art pixels.
pub fn floor(board: &Board) -> Rect {
    Rect::new(IVec2::ZERO, board.size() * CELL)
}

/// The cells in view, and those just beyond whose sprites may reach into it.
pub fn visible_cells(pen: &Pen, board: &Board) -> Rect {
    pen.view()
        .squares(CELL)
        .grown(2)
        .within(Rect::new(IVec2::ZERO, board.size()))
}

/// Scatters variants over a grid, the same way in every frame.
pub fn hash(place: IVec2) -> usize {
    let mixed =
        (place.x as u32).wrapping_mul(0x9e37_79b1) ^ (place.y as u32).wrapping_mul(0x85eb_ca77);
    ((mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae3d) >> 12) as usize
}

/// Everything that lies under the snakes' shadows.
pub fn draw_ground(pen: &mut Pen, board: &Board, theme: &Theme) {
    let floor = floor(board);
    pave(pen, theme.outside, |patch| patch.within(floor) != patch);
    draw_plants(pen, floor, theme);
    pen.stretch(
        art::FILL_SOIL.frame(0),
        floor.grown(if board.wraps() { 1 } else { CELL / 2 }),
    );
    let mut pen = pen.clipped(floor);
    pave(&mut pen, theme.floor, |_| true);
    if !board.wraps() {
        for size in [
            ivec2(floor.max.x, SHADOW.y + 1),
            ivec2(SHADOW.x + 1, floor.max.y),
        ] {
            pen.stretch(art::FILL_SHADE.frame(0), Rect::new(IVec2::ZERO, size));
        }
    }
}

fn pave(pen: &mut Pen, patches: Strip, shows: impl Fn(Rect) -> bool) {
    for place in pen.view().squares(patches.size.x).points() {
        let patch = Rect::new(place * patches.size, patches.size);
        if shows(patch) {
            pen.stretch(patches.frame(hash(place)), patch);
        }
    }
}

fn draw_plants(pen: &mut Pen, floor: Rect, theme: &Theme) {
    for plot in pen.view().squares(PLOT).grown(1).points() {
        let luck = hash(plot);
        let spot = plot * PLOT + ivec2((luck % 17) as i32, (luck / 17 % 13) as i32) + 9;
        let is_far = !floor.grown(3 * CELL).contains(spot);
        // Large plants take alternate plots, so that they stand apart.
        let is_large = is_far && (plot.x + plot.y) % 2 == 0 && luck / 256 % 5 < 2;
        let kinds = if is_large { theme.large } else { theme.small };
        let is_planted = is_large || luck / 1024 % 5 < 2;
        if is_planted && !kinds.is_empty() && !floor.grown(CELL + 12).contains(spot) {
            pen.centre(
                kinds[hash(plot + 99) % kinds.len()].frame(hash(plot - 99)),
                spot,
            );
        }
    }
}

/// The walls and the fence. A board that wraps has none.
pub fn draw_barriers(pen: &mut Pen, board: &Board, theme: &Theme) {
    let walls: Vec<_> = visible_cells(pen, board)
        .points()
        .filter(|&cell| board.is_wall(cell))
        .collect();
    for (paint, offset) in [(Paint::Shadow, SHADOW), (Paint::Plain, IVec2::ZERO)] {
        for &cell in &walls {
            pen.clipped(floor(board))
                .with(paint)
                .put(theme.wall.frame(hash(cell)), cell * CELL + offset);
        }
    }
    if board.wraps() {
        return;
    }
    let ring = Rect::new(IVec2::ZERO, board.size()).grown(1);
    let cells = pen.view().squares(CELL).grown(1).within(ring).points();
    // A bushy fence is wider than a cell, and stands back so as not to hang over the floor.
    let setback = (theme.fence.size - CELL - 4).max(IVec2::ZERO) / 2;
    for cell in cells.filter(|&cell| !board.contains(cell)) {
        let outward = cell - cell.clamp(IVec2::ZERO, board.size() - 1);
        pen.centre(
            theme.fence.frame(hash(cell)),
            cell * CELL + CELL / 2 + outward * setback,
        );
    }
}

/// Butterflies or fireflies. They keep off the board, where they could be taken for food.
pub fn draw_critters(pen: &mut Pen, board: &Board, style: Style, time: f32) {
    const RANGE: i32 = 130;
    let Some(critter) = style.theme.critter.filter(|_| !style.calm) else {
        return;
    };
    for range in pen.view().squares(RANGE).grown(1).points() {
        let home = range * RANGE + (hash(range) % 64) as i32;
        if !floor(board).grown(2 * CELL + 10).contains(home) {
            let time = time + (hash(range) % 97) as f32;
            let roam = Vec2::new((0.5 * time).sin(), (0.37 * time).cos()) * 24.0
                + (3.1 * time).sin() * 3.0;
            let beat = if critter == art::FIREFLY { 2.5 } else { 12.0 };
            pen.float(
                critter.frame([0, 1, 2, 1][(time * beat) as usize % 4]),
                home.as_vec2() + roam,
            );
        }
    }
}
