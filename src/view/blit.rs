//! Draws sprites on the CPU, exactly as the window's shader does.

use glam::IVec2;
use image::{Rgba, RgbaImage};

use super::{Rect, Sprite, atlas};

pub fn blit(sprites: &[Sprite], size: IVec2) -> RgbaImage {
    let atlas = atlas();
    let mut picture = RgbaImage::from_pixel(size.x as u32, size.y as u32, Rgba([0, 0, 0, 255]));
    for sprite in sprites {
        for p in sprite.area.within(Rect::new(IVec2::ZERO, size)).points() {
            let inside = (p - sprite.area.min).as_vec2() + 0.5;
            let texel = (sprite.texel + inside * sprite.texels_per_pixel).as_uvec2();
            let ink = atlas.get_pixel(texel.x, texel.y)[0];
            let colour = atlas.get_pixel(ink.into(), sprite.palette.into());
            let alpha = u32::from(colour[3]) * u32::from(sprite.alpha) / 255;
            let pixel = picture.get_pixel_mut(p.x as u32, p.y as u32);
            for (under, &over) in pixel.0[..3].iter_mut().zip(&colour.0) {
                *under = ((u32::from(over) * alpha + u32::from(*under) * (255 - alpha) + 127) / 255)
                    as u8;
            }
        }
    }
    picture
}
