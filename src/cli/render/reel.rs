//! A looping GIF. Each frame holds only the pixels that changed, in a palette of its own.

use std::collections::HashMap;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use glam::{IVec2, ivec2};
use image::RgbaImage;

use crate::view::Rect;

type Colour = [u8; 4];

/// The index that leaves a pixel as it is.
const UNCHANGED: u8 = 0;

pub struct GifEncoder {
    size: IVec2,
    /// What the frames so far leave on the screen, row by row.
    screen: Vec<Colour>,
    frames: Vec<Frame<'static>>,
    bytes: u64,
}

impl GifEncoder {
    pub fn new(size: IVec2) -> Self {
        Self {
            size,
            screen: vec![Colour::default(); (size.x * size.y) as usize],
            frames: Vec::new(),
            bytes: 0,
        }
    }

    /// About the size of the file so far.
    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    pub fn add(&mut self, picture: &RgbaImage) {
        let (pixels, _) = picture.as_chunks();
        // A frame cannot be empty.
        let area = (self.changes(pixels)).unwrap_or(Rect::new(IVec2::ZERO, IVec2::ONE));
        let (indices, palette) = self.paint(pixels, area);
        let mut frame = Frame {
            left: area.min.x as u16,
            top: area.min.y as u16,
            width: area.size().x as u16,
            height: area.size().y as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            palette: Some(palette.rgb()),
            buffer: indices.into(),
            ..Frame::default()
        };
        frame.make_lzw_pre_encoded();
        self.bytes += (frame.buffer.len() + 3 * palette.colours.len().next_power_of_two()) as u64;
        self.frames.push(frame);
    }

    /// Keeps the latest frame on show for this much longer.
    pub fn wait(&mut self, ms: u64) {
        if let Some(frame) = self.frames.last_mut() {
            frame.delay += (ms / 10) as u16;
        }
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), self.size.x as u16, self.size.y as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        for frame in &self.frames {
            encoder.write_lzw_pre_encoded_frame(frame)?;
        }
        Ok(encoder.into_inner()?)
    }

    /// The box round the pixels that differ from the screen's.
    fn changes(&self, pixels: &[Colour]) -> Option<Rect> {
        let width = self.size.x as usize;
        let rows = (0..).zip(self.screen.chunks(width).zip(pixels.chunks(width)));
        rows.filter(|(_, (old, new))| old.as_flattened() != new.as_flattened())
            .filter_map(|(y, (old, new))| {
                let differs = |&x: &usize| old[x] != new[x];
                Some(Rect {
                    min: ivec2((0..width).find(differs)? as i32, y),
                    max: ivec2((0..width).rfind(differs)? as i32, y) + 1,
                })
            })
            .reduce(|a, b| Rect {
                min: a.min.min(b.min),
                max: a.max.max(b.max),
            })
    }

    /// Brings `area` of the screen up to date, and gives the indices that do so.
    fn paint(&mut self, pixels: &[Colour], area: Rect) -> (Vec<u8>, Palette) {
        let (mut indices, mut palette) = (Vec::new(), Palette::new());
        let mut index = UNCHANGED;
        for y in area.min.y..area.max.y {
            let row = (y * self.size.x + area.min.x) as usize;
            let row = row..row + area.size().x as usize;
            for (old, &new) in self.screen[row.clone()].iter_mut().zip(&pixels[row]) {
                // A run of one colour packs better if it goes on over pixels that need no paint.
                if palette.colours[usize::from(index)] != new {
                    index = if *old == new {
                        UNCHANGED
                    } else {
                        palette.index(new)
                    };
                }
                if index != UNCHANGED {
                    *old = palette.colours[usize::from(index)];
                }
                indices.push(index);
            }
        }
        (indices, palette)
    }
}

struct Palette {
    colours: Vec<Colour>,
    indices: HashMap<Colour, u8>,
}

impl Palette {
    fn new() -> Self {
        Self {
            colours: vec![Colour::default()],
            indices: HashMap::new(),
        }
    }

    /// Once the palette is full, the nearest colour stands in until the next frame.
    fn index(&mut self, colour: Colour) -> u8 {
        *self.indices.entry(colour).or_insert_with(|| {
            if let Ok(index) = u8::try_from(self.colours.len()) {
                self.colours.push(colour);
                return index;
            }
            let distance = |&index: &u8| -> u32 {
                let channels = self.colours[usize::from(index)].into_iter().zip(colour);
                channels.map(|(a, b)| u32::from(a.abs_diff(b))).sum()
            };
            (1..=u8::MAX).min_by_key(distance).unwrap_or(UNCHANGED)
        })
    }

    fn rgb(&self) -> Vec<u8> {
        self.colours
            .iter()
            .flat_map(|&[red, green, blue, _]| [red, green, blue])
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use image::codecs::gif::GifDecoder;
    use image::{AnimationDecoder, Rgba};

    use super::*;

    fn played_back(pictures: &[RgbaImage]) -> Vec<RgbaImage> {
        let mut reel = GifEncoder::new(IVec2::splat(20));
        pictures.iter().for_each(|picture| reel.add(picture));
        let gif = reel.finish().unwrap();
        let frames = GifDecoder::new(&gif[..]).unwrap().into_frames();
        frames.map(|frame| frame.unwrap().into_buffer()).collect()
    }

    fn picture(colour: impl Fn(u8, u8) -> [u8; 2]) -> RgbaImage {
        RgbaImage::from_fn(20, 20, |x, y| {
            let [red, green] = colour(x as u8, y as u8);
            Rgba([red, green, 0, 255])
        })
    }

    #[test]
    fn every_picture_comes_back_exactly() {
        let spot = |at| picture(|x, y| [x / 3, u8::from((x, y) == at)]);
        let pictures = [(0, 0), (5, 7), (5, 7), (19, 19), (19, 0)].map(spot);
        assert_eq!(played_back(&pictures), pictures);
    }

    #[test]
    fn colours_that_overflow_a_palette_are_near_and_then_put_right() {
        let rich = picture(|x, y| [x, y]);
        let frames = played_back(&[rich.clone(), rich.clone()]);
        assert!(
            frames[0]
                .iter()
                .zip(&*rich)
                .all(|(a, b)| a.abs_diff(*b) < 9)
        );
        assert_eq!(frames[1], rich);
    }
}
