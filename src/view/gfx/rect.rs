//! Rectangles with integer corners.

use glam::IVec2;

/// A rectangle that includes `min` and excludes `max`.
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

    /// The intersection with `other`.
    pub fn within(self, other: Self) -> Self {
        Self {
            min: self.min.max(other.min),
            max: self.max.min(other.max),
        }
    }

    /// The squares that the rectangle touches in a grid of this pitch, in grid coordinates.
    pub fn squares(self, pitch: i32) -> Self {
        let pitch = IVec2::splat(pitch);
        Self {
            min: self.min.div_euclid(pitch),
            max: (self.max - 1).div_euclid(pitch) + 1,
        }
    }

    /// Every point in the rectangle, row by row.
    pub fn points(self) -> impl Iterator<Item = IVec2> {
        let Self { min, max } = self;
        (min.y..max.y).flat_map(move |y| (min.x..max.x).map(move |x| IVec2::new(x, y)))
    }
}
