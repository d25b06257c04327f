//! A snake's path through one cell. The atlas generator draws the body tiles along the same curve.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;

/// The position, relative to the middle of the cell, and the direction at `phase` of a path that
/// comes in heading `enter` and leaves heading `exit`. Outside the cell the path runs straight on.
pub fn cross(enter: Vec2, exit: Vec2, phase: f32) -> (Vec2, Vec2) {
    let is_corner = enter.dot(exit) == 0.0;
    if is_corner && (0.0..=1.0).contains(&phase) {
        let (sin, cos) = (phase * FRAC_PI_2).sin_cos();
        let position = enter * (sin - 1.0) + exit * (1.0 - cos);
        (position / 2.0, enter * cos + exit * sin)
    } else {
        let direction = if phase < 0.5 { enter } else { exit };
        (direction * (phase - 0.5), direction)
    }
}
