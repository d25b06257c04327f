//! Draws sprites on the CPU, exactly as the window's shader does.

use glam::IVec2;
use image::RgbaImage;

use crate::view::{Rect, Sprite, atlas};

/// The side in pixels of the square patches in which a [`SoftwareRenderer`] looks for changes.
const PATCH: i32 = 32;

/// Renders one picture of `size` pixels.
pub fn blit(sprites: &[Sprite], size: IVec2) -> RgbaImage {
    let mut picture = RgbaImage::new(size.x as u32, size.y as u32);
    redraw(&mut picture, sprites, Rect::new(IVec2::ZERO, size));
    picture
}

/// Renders a sequence of pictures, and redraws only the patches whose sprites have changed.
pub struct SoftwareRenderer {
    picture: RgbaImage,
    area: Rect,
    /// The sprites that touch each patch, row by row.
    patches: Vec<Vec<Sprite>>,
}

impl SoftwareRenderer {
    pub fn new(size: IVec2) -> Self {
        Self {
            picture: blit(&[], size),
            area: Rect::new(IVec2::ZERO, size),
            patches: Vec::new(),
        }
    }

    /// Renders the next picture.
    pub fn show(&mut self, sprites: &[Sprite]) -> &RgbaImage {
        let grid = self.area.squares(PATCH);
        let mut patches = vec![Vec::new(); grid.size().element_product() as usize];
        for &sprite in sprites {
            for place in sprite.area.squares(PATCH).within(grid).points() {
                patches[(place.y * grid.max.x + place.x) as usize].push(sprite);
            }
        }
        for (index, (place, patch)) in grid.points().zip(&patches).enumerate() {
            if self.patches.get(index) != Some(patch) {
                let area = Rect::new(place * PATCH, IVec2::splat(PATCH));
                redraw(&mut self.picture, patch, area.within(self.area));
            }
        }
        self.patches = patches;
        &self.picture
    }
}

fn redraw(picture: &mut RgbaImage, sprites: &[Sprite], area: Rect) {
    let width = picture.width() as i32;
    let (pixels, _) = picture.as_chunks_mut();
    for y in area.min.y..area.max.y {
        pixels[(y * width + area.min.x) as usize..][..area.size().x as usize].fill([0, 0, 0, 255]);
    }
    for sprite in sprites {
        let area = sprite.area.within(area);
        if !area.is_empty() {
            draw_sprite(picture, sprite, area);
        }
    }
}

fn draw_sprite(picture: &mut RgbaImage, sprite: &Sprite, area: Rect) {
    let texel = |axis: usize, pixel: i32| {
        let inside = (pixel - sprite.area.min[axis]) as f32 + 0.5;
        (sprite.texel[axis] + inside * sprite.texels_per_pixel[axis]) as usize
    };
    let columns: Vec<_> = (area.min.x..area.max.x).map(|x| texel(0, x)).collect();
    let colours = atlas_row(sprite.palette.into());
    let width = picture.width() as usize;
    let (pixels, _) = picture.as_chunks_mut();
    for y in area.min.y..area.max.y {
        let inks = atlas_row(texel(1, y));
        let row = &mut pixels[y as usize * width + area.min.x as usize..];
        let (skipped, step) = if sprite.stippled {
            ((area.min.x + y) as usize % 2, 2)
        } else {
            (0, 1)
        };
        for (pixel, &column) in row.iter_mut().zip(&columns).skip(skipped).step_by(step) {
            blend(pixel, colours[usize::from(inks[column][0])], sprite.alpha);
        }
    }
}

fn atlas_row(y: usize) -> &'static [[u8; 4]] {
    let width = atlas().width() as usize;
    &atlas().as_chunks().0[y * width..][..width]
}

fn blend(pixel: &mut [u8; 4], colour: [u8; 4], opacity: u8) {
    match u32::from(colour[3]) * u32::from(opacity) / 255 {
        0 => {}
        255 => *pixel = colour,
        alpha => {
            for (under, over) in pixel[..3].iter_mut().zip(colour) {
                let mixed = u32::from(over) * alpha + u32::from(*under) * (255 - alpha);
                *under = ((mixed + 127) / 255) as u8;
            }
        }
    }
}
