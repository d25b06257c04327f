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
    /// Leaves out the screen pixels whose x + y is odd. Unlike alpha, this lets the ground show
    /// evenly through sprites that overlap.
    pub stippled: bool,
}

/// Holds `min` but not `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub min: IVec2,
    pub max: IVec2,
}

impl Rect {
    pub fn new(min: IVec2, size: IVec2) -> Self {
        Self {
            min,
            max: min + size,
        }
    }

    pub fn around(centre: IVec2, size: IVec2) -> Self {
        Self::new(centre - size / 2, size)
    }

    pub fn size(self) -> IVec2 {
        self.max - self.min
    }

    pub fn centre(self) -> IVec2 {
        self.min + self.size() / 2
    }

    pub fn is_empty(self) -> bool {
        self.max.cmple(self.min).any()
    }

    pub fn contains(self, point: IVec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    pub fn grown(self, by: i32) -> Self {
        Self {
            min: self.min - by,
            max: self.max + by,
        }
    }

    pub fn moved(self, by: IVec2) -> Self {
        Self::new(self.min + by, self.size())
    }

    /// The part that lies in both.
    pub fn within(self, other: Self) -> Self {
        Self {
            min: self.min.max(other.min),
            max: self.max.min(other.max),
        }
    }

    /// The squares of a grid of this pitch that it touches.
    pub fn squares(self, pitch: i32) -> Self {
        let pitch = IVec2::splat(pitch);
        Self {
            min: self.min.div_euclid(pitch),
            max: (self.max - 1).div_euclid(pitch) + 1,
        }
    }

    /// Row by row.
    pub fn points(self) -> impl Iterator<Item = IVec2> {
        let Self { min, max } = self;
        (min.y..max.y).flat_map(move |y| (min.x..max.x).map(move |x| IVec2::new(x, y)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WindowMetrics {
    /// In physical pixels.
    pub size: IVec2,
    /// The part that no notch or system bar covers.
    pub safe: Rect,
    /// Physical pixels to a CSS pixel.
    pub density: f32,
}

impl WindowMetrics {
    /// A screen with no notch.
    pub fn new(size: IVec2, density: f32) -> Self {
        Self {
            size,
            safe: Rect::new(IVec2::ZERO, size),
            density,
        }
    }
}
