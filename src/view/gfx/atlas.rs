//! Decodes the texture atlas, and finds the frames of a sprite in it.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use glam::{IVec2, Vec2};
use image::{ImageFormat, RgbaImage, imageops};

use crate::view::Rect;
use crate::view::snake::metrics::ANGLES;

/// The atlas, decoded on first use and then kept.
pub fn atlas() -> &'static RgbaImage {
    static ATLAS: LazyLock<RgbaImage> = LazyLock::new(decode_atlas);
    &ATLAS
}

/// Decodes a copy of the atlas. A window drops these 4 MB once they are in a texture.
pub fn decode_atlas() -> RgbaImage {
    decode(include_bytes!("../../../assets/atlas.png"))
}

/// The window's icon.
pub fn icon(side: u32) -> RgbaImage {
    let icon = decode(include_bytes!("../../../assets/icon-32.png"));
    imageops::resize(&icon, side, side, imageops::Nearest)
}

fn decode(png: &[u8]) -> RgbaImage {
    let decoded = image::load_from_memory_with_format(png, ImageFormat::Png);
    decoded.expect("an embedded picture is a PNG").into_rgba8()
}

/// The frames of one sprite in the atlas. They have the same size, and lie in rows a pixel apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strip {
    corner: IVec2,
    pub size: IVec2,
    columns: usize,
    pub count: usize,
}

impl Strip {
    pub(super) const fn new(
        corner: [i32; 2],
        size: [i32; 2],
        columns: usize,
        count: usize,
    ) -> Self {
        Self {
            corner: IVec2::from_array(corner),
            size: IVec2::from_array(size),
            columns,
            count,
        }
    }

    /// The area of a frame in the atlas. The index wraps around, so a clock or a hash can pick one.
    #[inline]
    pub fn frame(self, index: usize) -> Rect {
        let index = index % self.count;
        let place = IVec2::new((index % self.columns) as i32, (index / self.columns) as i32);
        Rect::new(self.corner + place * (self.size + 1), self.size)
    }

    /// The frame at `progress`, from 0 to 1, of an animation that stops on its last.
    pub fn playing(self, progress: f32) -> Rect {
        self.frame(((progress * self.count as f32) as usize).min(self.count - 1))
    }

    /// The frame that faces `direction`, in a strip of sets that each hold every angle.
    pub fn facing(self, set: usize, direction: Vec2) -> Rect {
        self.frame(set * ANGLES + angle_index(direction))
    }
}

/// The index of the drawn angle that is nearest to `direction`.
pub fn angle_index(direction: Vec2) -> usize {
    let steps = direction.to_angle() / TAU * ANGLES as f32;
    (steps + ANGLES as f32 + 0.5) as usize % ANGLES
}
