//! The snake's measurements in art pixels, shared with the atlas generator.

use std::f32::consts::TAU;

/// The side of a cell. At this size the Garden board with its hedge is 360 pixels wide, like a
/// small phone, and fits a height of 720 at double scale.
pub const CELL: i32 = 20;
pub const BODY_RADIUS: f32 = 7.0;
/// The tip of the tail is a cone of this length and base radius.
pub const TIP_LENGTH: f32 = 9.0;
pub const TIP_RADIUS: f32 = 3.1;
/// Beads come in every whole diameter of this range.
pub const BEAD_DIAMETERS: std::ops::RangeInclusive<i32> = 5..=19;
/// The skin's pattern comes in these sizes, for the tapering tail.
pub const PATTERN_SCALES: [f32; 3] = [1.0, 0.75, 0.5];
/// Sprites that rotate are drawn at this many angles, clockwise from the right.
pub const ANGLES: usize = 16;

/// The length of one wave of the body, in cells.
pub const WAVE_CELLS: usize = 3;
/// Body tiles have a frame for each of these steps through a wave.
pub const WAVE_FRAMES: usize = 24;
/// High enough to look like slithering, and low enough that adjacent rows of body never touch.
const WAVE_HEIGHT: f32 = 1.4;

/// How far the body lies to the right of its path, at a distance of `cells` into a wave.
pub fn sway(cells: f32) -> f32 {
    WAVE_HEIGHT * (cells / WAVE_CELLS as f32 * TAU).sin()
}
