//! Draws the stars that a campaign level awards.

use glam::{IVec2, ivec2};

use crate::view::{Canvas, art};

/// The room that a small star takes in a row.
pub const PITCH: i32 = 10;
/// The share of each star's beat that its pop-in animation takes.
const POP_IN_SHARE: f32 = 0.8;

/// Draws `count` small stars from `left`, of which the first `lit` are earned.
pub fn draw_row(canvas: &mut Canvas, lit: usize, count: usize, left: IVec2) {
    for star in 0..count {
        let centre = left + ivec2(PITCH / 2 + PITCH * star as i32, 0);
        canvas.centre(art::PIP.frame((star >= lit).into()), centre);
    }
}

/// Draws three large stars in an arch. They pop in one by one as `shown` rises from 0 to 3.
pub fn draw_arch(canvas: &mut Canvas, shown: f32, centre: IVec2) {
    for (star, offset) in [ivec2(-38, 2), ivec2(0, -4), ivec2(38, 2)]
        .into_iter()
        .enumerate()
    {
        let centre = centre + offset;
        let beats = shown - star as f32;
        canvas.centre(art::LARGE_STAR_SLOT.frame(0), centre);
        if beats > 0.0 {
            canvas.centre(art::LARGE_STAR.playing(beats / POP_IN_SHARE), centre);
        }
    }
}
