//! The atlas, and the names of its sprites.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use glam::{IVec2, Vec2};
use image::{ImageFormat, RgbaImage, imageops};

use super::Rect;
use super::figure::ANGLES;

include!("../../assets/atlas.rs");

pub fn atlas() -> &'static RgbaImage {
    static ATLAS: LazyLock<RgbaImage> = LazyLock::new(decode_atlas);
    &ATLAS
}

/// A copy for a window, which has no use for its 4 MB once they are in a texture.
pub fn decode_atlas() -> RgbaImage {
    decode(include_bytes!("../../assets/atlas.png"))
}

/// The window's icon.
pub fn icon(side: u32) -> RgbaImage {
    let icon = decode(include_bytes!("../../assets/icon-32.png"));
    imageops::resize(&icon, side, side, imageops::Nearest)
}

fn decode(png: &[u8]) -> RgbaImage {
    let decoded = image::load_from_memory_with_format(png, ImageFormat::Png);
    decoded.expect("an embedded picture is a PNG").into_rgba8()
}

/// Frames of one size, in rows, a pixel apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strip {
    corner: IVec2,
    pub size: IVec2,
    columns: usize,
    pub count: usize,
}

impl Strip {
    const fn new(corner: [i32; 2], size: [i32; 2], columns: usize, count: usize) -> Self {
        Self {
            corner: IVec2::from_array(corner),
            size: IVec2::from_array(size),
            columns,
            count,
        }
    }

    /// The place of a frame in the atlas. Counts round, so a clock or a hash can pick one.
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
        self.frame(set * ANGLES + angle(direction))
    }
}

/// The nearest of the drawn angles.
pub(super) fn angle(direction: Vec2) -> usize {
    let steps = direction.to_angle() / TAU * ANGLES as f32;
    (steps + ANGLES as f32 + 0.5) as usize % ANGLES
}
