//! What stands still: the floor, its walls, the fence, and the land round it.

use glam::{IVec2, Vec2, ivec2};

use super::art::{self, Strip};
use super::{CELL, Canvas, Palette, Rect, Style, Theme};
use crate::rules::{Board, Direction, Portal};

/// Where a shadow falls.
pub const SHADOW: IVec2 = ivec2(2, 3);
/// The land outside is cut into plots of this side, each with one plant or none.
const PLOT: i32 = 26;

/// The board in art pixels.
pub fn floor(board: &Board) -> Rect {
    Rect::new(IVec2::ZERO, board.size() * CELL)
}

/// In art pixels.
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

/// Scatters variants over a grid, the same way in every frame.
pub fn hash(place: IVec2) -> usize {
    let mixed =
        (place.x as u32).wrapping_mul(0x9e37_79b1) ^ (place.y as u32).wrapping_mul(0x85eb_ca77);
    ((mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae3d) >> 12) as usize
}

/// Everything that lies under the snakes' shadows.
pub fn draw_ground(canvas: &mut Canvas, board: &Board, theme: &Theme) {
    let floor = floor(board);
    pave(canvas, theme.outside, &|patch| patch.within(floor) != patch);
    let fence = floor.grown(CELL + 4);
    draw_plants(canvas, theme, &|plant| plant.within(fence).is_empty());
    // Only the rim shows, and painting under the floor is much of a slow GPU's frame.
    let soil = floor.grown(if board.wraps() { 1 } else { CELL / 2 });
    for rim in [
        Rect {
            max: soil.max.with_x(0),
            ..soil
        },
        Rect {
            max: soil.max.with_y(0),
            ..soil
        },
        Rect {
            min: soil.min.with_x(floor.max.x),
            ..soil
        },
        Rect {
            min: soil.min.with_y(floor.max.y),
            ..soil
        },
    ] {
        canvas.stretch(art::FILL_SOIL.frame(0), rim);
    }
    let mut canvas = canvas.clipped(floor);
    pave(&mut canvas, theme.floor, &|_| true);
    if !board.wraps() {
        for size in [
            ivec2(floor.max.x, SHADOW.y + 1),
            ivec2(SHADOW.x + 1, floor.max.y),
        ] {
            canvas.stretch(art::FILL_SHADE.frame(0), Rect::new(IVec2::ZERO, size));
        }
    }
}

pub fn pave(canvas: &mut Canvas, patches: Strip, shows: &dyn Fn(Rect) -> bool) {
    for place in canvas.view().squares(patches.size.x).points() {
        let patch = Rect::new(place * patches.size, patches.size);
        if shows(patch) {
            canvas.stretch(patches.frame(hash(place)), patch);
        }
    }
}

pub fn draw_plants(canvas: &mut Canvas, theme: &Theme, has_room: &dyn Fn(Rect) -> bool) {
    for plot in canvas.view().squares(PLOT).grown(2).points() {
        let luck = hash(plot);
        // Large plants take one plot in four at most, so that they stand apart.
        let is_large = plot.y % 2 == 0 && (plot.x + plot.y / 2) % 2 == 0 && luck % 5 < 3;
        let kinds = if is_large { theme.large } else { theme.small };
        if kinds.is_empty() || !(is_large || luck.is_multiple_of(2)) {
            continue;
        }
        let frame = kinds[hash(plot + 99) % kinds.len()].frame(hash(plot - 99));
        let foot = plot * PLOT + ivec2((luck / 10 % 13) as i32, (luck / 130 % 11) as i32);
        let plant = Rect::new(foot - frame.size() / ivec2(2, 1), frame.size());
        if has_room(plant) {
            canvas.put(frame, plant.min);
        }
    }
}

/// The skin whose colours a pair of portals takes.
pub fn portal_skin(pair: u8) -> usize {
    [3, 1, 5, 2, 4, 0][usize::from(pair) % 6]
}

pub fn draw_portals(canvas: &mut Canvas, board: &Board, time: f32) {
    for cell in visible_cells(canvas, board)
        .points()
        .take_while(|_| board.has_portals())
    {
        if let Some(Portal { pair, is_entrance }) = board.portal(cell) {
            let strip = if is_entrance {
                art::PORTAL
            } else {
                art::OUTLET
            };
            canvas
                .with(Palette::Skin(portal_skin(pair)))
                .centre(strip.frame((time * 10.0) as usize), cell * CELL + CELL / 2);
        }
    }
}

/// The walls and the fence.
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
    for (paint, offset) in layers.into_iter().skip((!shadows).into()) {
        let mut canvas = canvas.with(paint);
        for &cell in walls {
            canvas.put(theme.wall.frame(hash(cell)), cell * CELL + offset);
        }
    }
}

/// A board that wraps has none.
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

/// Little arrows that lead out over a wrapping edge, beside every second cell of the `ring`.
fn draw_open_edges(canvas: &mut Canvas, board: &Board, ring: &[IVec2]) {
    for &cell in ring.iter().filter(|cell| cell.element_sum() % 2 == 0) {
        let outward = cell - cell.clamp(IVec2::ZERO, board.size() - 1);
        if let Some(way) = Direction::ALL
            .iter()
            .position(|way| way.offset() == outward)
        {
            canvas.centre(art::EXIT.frame(way), cell * CELL + CELL / 2 - outward * 5);
        }
    }
}

/// Butterflies or fireflies. They keep off the board, where they could be taken for food.
pub fn draw_critters(canvas: &mut Canvas, floor: Rect, style: Style, time: f32) {
    const RANGE: i32 = 130;
    let Some(critter) = style.theme.critter.filter(|_| !style.reduced_motion) else {
        return;
    };
    for range in canvas.view().squares(RANGE).grown(1).points() {
        let home = range * RANGE + (hash(range) % 64) as i32;
        if !floor.grown(2 * CELL + 10).contains(home) {
            let time = time + (hash(range) % 97) as f32;
            let roam = Vec2::new((0.5 * time).sin(), (0.37 * time).cos()) * 24.0
                + (3.1 * time).sin() * 3.0;
            let beat = if critter == art::FIREFLY { 2.5 } else { 12.0 };
            canvas.float(
                critter.frame([0, 1, 2, 1][(time * beat) as usize % 4]),
                home.as_vec2() + roam,
            );
        }
    }
}
