//! An image in real colours, and its encoding as a PNG.

use std::collections::BTreeSet;
use std::num::NonZero;

use glam::IVec2;

/// Red, green, blue and alpha.
pub type Colour = [u8; 4];

/// Pixels, row by row.
pub struct Image {
    pub size: IVec2,
    pub pixels: Vec<Colour>,
}

impl Image {
    pub fn to_png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size.x as u32, self.size.y as u32);
        let colours: Vec<Colour> = BTreeSet::from_iter(self.pixels.iter().copied())
            .into_iter()
            .collect();
        // An indexed PNG is a third smaller, but holds at most 256 colours.
        let bytes_of_pixels: Vec<u8> = if colours.len() <= 256 {
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_palette(Vec::from_iter(
                colours.iter().flat_map(|colour| colour[..3].to_vec()),
            ));
            encoder.set_trns(Vec::from_iter(colours.iter().map(|colour| colour[3])));
            self.pixels
                .iter()
                .map(|pixel| colours.partition_point(|colour| colour < pixel) as u8)
                .collect()
        } else {
            encoder.set_color(png::ColorType::Rgba);
            self.pixels.concat()
        };
        let packed = pack(&bytes_of_pixels, self.size.y as usize);
        let writer = encoder.write_header();
        let written = writer.and_then(|mut png| png.write_chunk(png::chunk::IDAT, &packed));
        written.expect("a picture fits in memory");
        bytes
    }
}

/// Compresses a PNG's image data. Zopfli makes it a sixth smaller than the `png` crate does.
fn pack(pixels: &[u8], height: usize) -> Vec<u8> {
    // Filters suit photographs. Flat colours pack better without one.
    const NO_FILTER: &[u8] = &[0];
    let rows = pixels.chunks(pixels.len() / height);
    let rows = Vec::from_iter(rows.flat_map(|row| [NO_FILTER, row].concat()));
    let options = zopfli::Options {
        iteration_count: NonZero::<u64>::MIN,
        ..Default::default()
    };
    let mut packed = Vec::new();
    zopfli::compress(options, zopfli::Format::Zlib, &rows[..], &mut packed)
        .expect("a picture fits in memory");
    packed
}
