//! What a picture is made of, and what it is shown on.

use glam::{IVec2, Vec2};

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
}

/// Holds `min` but not `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub min: IVec2,
    pub max: IVec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    /// In physical pixels.
    pub size: IVec2,
    /// The part that no notch or system bar covers.
    pub safe: Rect,
    /// Physical pixels to a CSS pixel.
    pub density: f32,
}
