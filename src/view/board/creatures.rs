//! Draws the decorative creatures that fly around the board.

use glam::Vec2;

use super::geometry::hash;
use crate::view::{CELL, Canvas, Rect, Style, art};

/// Draws butterflies or fireflies. They keep off `floor`, where they could be taken for food.
pub fn draw_creatures(canvas: &mut Canvas, floor: Rect, style: Style, time: f32) {
    const RANGE: i32 = 130;
    let Some(creature) = style.theme.creature.filter(|_| !style.reduced_motion) else {
        return;
    };
    for range in canvas.view().squares(RANGE).grown(1).points() {
        let home = range * RANGE + (hash(range) % 64) as i32;
        if !floor.grown(2 * CELL + 10).contains(home) {
            let time = time + (hash(range) % 97) as f32;
            let roam = Vec2::new((0.5 * time).sin(), (0.37 * time).cos()) * 24.0
                + (3.1 * time).sin() * 3.0;
            let beat = if creature == art::FIREFLY { 2.5 } else { 12.0 };
            canvas.centre_smooth(
                creature.frame([0, 1, 2, 1][(time * beat) as usize % 4]),
                home.as_vec2() + roam,
            );
        }
    }
}
