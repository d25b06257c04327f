//! State in, sprites out.

mod sprite;

pub use sprite::{Rect, Screen, Sprite};

pub fn atlas() -> &'static image::RgbaImage {
    static ATLAS: std::sync::LazyLock<image::RgbaImage> = std::sync::LazyLock::new(|| {
        let atlas = image::load_from_memory(include_bytes!("../../assets/atlas.png"));
        atlas.expect("the atlas is a PNG").into_rgba8()
    });
    &ATLAS
}

pub fn icon(side: u32) -> image::RgbaImage {
    image::RgbaImage::new(side, side)
}
