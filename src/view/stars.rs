//! The stars that a level of the campaign gives.

use glam::{IVec2, ivec2};

use super::{Canvas, art};

/// The room that a small star takes in a row.
pub const PITCH: i32 = 10;
/// The share of its beat in which a large star pops in.
const POP: f32 = 0.8;

/// A row of `count` small ones from `left`, of which the first `lit` are earned.
pub fn draw_row(canvas: &mut Canvas, lit: usize, count: usize, left: IVec2) {
    for star in 0..count {
        let centre = left + ivec2(PITCH / 2 + PITCH * star as i32, 0);
        canvas.centre(art::PIP.frame((star >= lit).into()), centre);
    }
}

/// Three large ones in an arch. As `shown` rises, they pop in one by one.
pub fn draw_arch(canvas: &mut Canvas, shown: f32, centre: IVec2) {
    for (star, offset) in [ivec2(-38, 2), ivec2(0, -4), ivec2(38, 2)]
        .into_iter()
        .enumerate()
    {
        let (centre, beats) = (centre + offset, shown - star as f32);
        canvas.centre(art::SOCKET.frame(0), centre);
        if beats > 0.0 {
            canvas.centre(art::MEDAL.playing(beats / POP), centre);
        }
    }
}
