//! Draws the floor of the board, and the ground and plants around it.

use glam::{IVec2, ivec2};

use super::geometry::{SHADOW, floor, hash};
use crate::rules::Board;
use crate::view::gfx::art::Strip;
use crate::view::{CELL, Canvas, Rect, Theme, art};

/// The ground outside the fence is divided into square plots of this side, each with at most one
/// plant.
const PLOT: i32 = 26;

/// Draws everything that lies under the snakes' shadows.
pub fn draw_ground(canvas: &mut Canvas, board: &Board, theme: &Theme) {
    let floor = floor(board);
    tile_ground(canvas, theme.outside, |patch| patch.within(floor) != patch);
    let fence = floor.grown(CELL + 4);
    draw_plants(canvas, theme, |plant| plant.within(fence).is_empty());
    // Only the rim of the soil is drawn. Filling the area under the floor costs a slow GPU much of
    // its frame.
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
    tile_ground(&mut canvas, theme.floor, |_| true);
    if !board.wraps() {
        for size in [
            ivec2(floor.max.x, SHADOW.y + 1),
            ivec2(SHADOW.x + 1, floor.max.y),
        ] {
            canvas.stretch(art::FILL_SHADE.frame(0), Rect::new(IVec2::ZERO, size));
        }
    }
}

/// Covers the view with patches of ground, leaving out those that `shows` rejects.
pub fn tile_ground(canvas: &mut Canvas, patches: Strip, shows: impl Fn(Rect) -> bool) {
    for place in canvas.view().squares(patches.size.x).points() {
        let patch = Rect::new(place * patches.size, patches.size);
        if shows(patch) {
            canvas.stretch(patches.frame(hash(place)), patch);
        }
    }
}

/// Scatters the theme's plants over the view, wherever `has_room` allows.
pub fn draw_plants(canvas: &mut Canvas, theme: &Theme, has_room: impl Fn(Rect) -> bool) {
    for plot in canvas.view().squares(PLOT).grown(2).points() {
        let roll = hash(plot);
        // Large plants take one plot in four at most, so that they stand apart.
        let is_large = plot.y % 2 == 0 && (plot.x + plot.y / 2) % 2 == 0 && roll % 5 < 3;
        let kinds = if is_large {
            theme.large_plants
        } else {
            theme.small_plants
        };
        if kinds.is_empty() || !(is_large || roll.is_multiple_of(2)) {
            continue;
        }
        let frame = kinds[hash(plot + 99) % kinds.len()].frame(hash(plot - 99));
        let foot = plot * PLOT + ivec2((roll / 10 % 13) as i32, (roll / 130 % 11) as i32);
        let plant = Rect::new(foot - frame.size() / ivec2(2, 1), frame.size());
        if has_room(plant) {
            canvas.put(frame, plant.min);
        }
    }
}
