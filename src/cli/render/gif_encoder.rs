//! Encodes a looping GIF. Each frame holds only the pixels that changed, in a palette of its own.

use std::collections::HashMap;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use glam::{IVec2, ivec2};
use image::RgbaImage;

use crate::view::Rect;

type Colour = [u8; 4];

/// The index that leaves a pixel as it is.
const UNCHANGED: u8 = 0;

/// No file has more bytes outside its frames, and no frame has more outside its palette and pixels.
const HEADER_BYTES: usize = 64;

/// Collects pictures of one size, and encodes them as the frames of a GIF.
pub struct GifEncoder {
    size: IVec2,
    /// The picture that the frames so far add up to, row by row.
    composite: Vec<Colour>,
    frames: Vec<Frame<'static>>,
}

impl GifEncoder {
    pub fn new(size: IVec2) -> Self {
        Self {
            size,
            composite: vec![Colour::default(); (size.x * size.y) as usize],
            frames: Vec::new(),
        }
    }

    /// The size of the file so far, or slightly more.
    pub fn bytes(&self) -> u64 {
        (HEADER_BYTES + self.frames.iter().map(frame_bytes).sum::<usize>()) as u64
    }

    pub fn add(&mut self, picture: &RgbaImage) {
        let (pixels, _) = picture.as_chunks();
        // A frame cannot be empty.
        let area = (self.changed_area(pixels)).unwrap_or(Rect::new(IVec2::ZERO, IVec2::ONE));
        let (indices, palette) = self.update_area(pixels, area);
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
        self.frames.push(frame);
    }

    /// Adds the last picture. If the file then reaches `limit`, the frames before that picture are
    /// dropped until it fits or only the first is left. The running time stays the same.
    pub fn add_last(&mut self, picture: &RgbaImage, limit: u64) {
        self.add(picture);
        if self.bytes() < limit {
            return;
        }
        // The frame is encoded again whole, so that it needs none of those before it.
        self.frames.pop();
        self.composite.fill(Colour::default());
        self.add(picture);
        while self.bytes() >= limit && self.frames.len() > 2 {
            let index = self.frames.len() - 2;
            let dropped = self.frames.remove(index);
            self.frames[index - 1].delay += dropped.delay;
        }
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

    /// The bounding box of the pixels that differ from `composite`.
    fn changed_area(&self, pixels: &[Colour]) -> Option<Rect> {
        let width = self.size.x as usize;
        let rows = (0..).zip(self.composite.chunks(width).zip(pixels.chunks(width)));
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

    /// Copies `area` into `composite`, and returns the palette indices and palette of that frame.
    fn update_area(&mut self, pixels: &[Colour], area: Rect) -> (Vec<u8>, Palette) {
        let mut indices = Vec::new();
        let mut palette = Palette::new();
        let mut index = UNCHANGED;
        for y in area.min.y..area.max.y {
            let row = (y * self.size.x + area.min.x) as usize;
            let row = row..row + area.size().x as usize;
            for (old, &new) in self.composite[row.clone()].iter_mut().zip(&pixels[row]) {
                // A stretch of one colour compresses better if it continues over unchanged pixels.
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

/// The most bytes that an encoded frame takes in the file.
fn frame_bytes(frame: &Frame) -> usize {
    let colours = frame.palette.as_ref().map_or(0, |rgb| rgb.len() / 3);
    // The pixels are written in blocks of 255 bytes, each after a byte with its length.
    let pixels = frame.buffer.len() + frame.buffer.len().div_ceil(255);
    HEADER_BYTES + 3 * colours.next_power_of_two() + pixels
}

/// The colours of one frame, at most 256 with `UNCHANGED`.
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
        let mut encoder = GifEncoder::new(IVec2::splat(20));
        pictures.iter().for_each(|picture| encoder.add(picture));
        let gif = encoder.finish().unwrap();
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
    fn a_file_past_its_limit_keeps_its_end_and_its_running_time() {
        let pictures: Vec<_> = (0..20)
            .map(|n| picture(|x, y| [x / 2 + n, y / 2]))
            .collect();
        let mut encoder = GifEncoder::new(IVec2::splat(20));
        for picture in &pictures[..19] {
            encoder.add(picture);
            encoder.wait(100);
        }
        encoder.add_last(&pictures[19], 4000);
        let gif = encoder.finish().unwrap();
        assert!((2000..4000).contains(&gif.len()), "{}", gif.len());
        let frames = GifDecoder::new(&gif[..]).unwrap().into_frames();
        let frames = frames.collect_frames().unwrap();
        let delays = frames.iter().map(|frame| frame.delay().numer_denom_ms().0);
        assert_eq!(delays.sum::<u32>(), 1900);
        assert_eq!(frames.last().unwrap().buffer(), &pictures[19]);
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
