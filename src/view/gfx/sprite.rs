//! The sprite, which is the only thing that a renderer draws.

use glam::Vec2;

use crate::view::Rect;

/// A part of the atlas, placed on the screen.
///
/// The pixel at `p` shows the atlas at `texel + (p + 0.5 - area.min) * texels_per_pixel`, rounded
/// down. That texel's red value names an ink, and the ink's colour stands in the atlas too: in
/// column `red` of row `palette`. So one set of sprites serves every skin and theme.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    /// In physical pixels.
    pub area: Rect,
    pub texel: Vec2,
    pub texels_per_pixel: Vec2,
    pub palette: u8,
    /// Multiplies the colour's own alpha.
    pub alpha: u8,
    /// Leaves out the screen pixels whose x + y is odd. Unlike alpha, this lets the ground show
    /// evenly through sprites that overlap.
    pub stippled: bool,
}
