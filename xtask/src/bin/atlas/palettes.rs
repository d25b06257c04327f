//! The colours of the inks, for each theme and skin.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZero;

use glam::IVec2;

use crate::picture::{CLEAR, Ink, Picture, points};

pub type Colour = [u8; 4];
type Palette = BTreeMap<Ink, Colour>;

/// The ink of lettering and icons, which takes the colour of a tint.
pub const TEXT: Ink = '#';
/// The ink of the shadow under lettering.
pub const TEXT_SHADOW: Ink = '_';

/// The snake's outline, where it must show even over another part of the snake.
pub const CONTOUR: Ink = 'k';

pub struct Skin {
    pub name: &'static str,
    pub pattern: &'static str,
    colours: Palette,
}

pub struct Palettes {
    pub themes: Vec<(&'static str, Palette)>,
    pub skins: Vec<Skin>,
}

impl Palettes {
    pub fn load() -> Self {
        let (names, inks) = table(include_str!("../../../art/inks.txt"));
        let column = |i: usize| palette(inks.iter().map(|row| (row[0], row[i])));
        let themes = (1..names.len()).map(|i| (names[i], column(i))).collect();

        let (header, skins) = table(include_str!("../../../art/skins.txt"));
        let skin = |row: Vec<&'static str>| Skin {
            name: row[0],
            pattern: row[1],
            colours: palette(header.iter().copied().zip(row).skip(2)),
        };
        let skins = skins.into_iter().map(skin).collect();
        Self { themes, skins }
    }

    /// Every palette, in the order that `view::Paint` counts them.
    pub fn rows(&self) -> Vec<Palette> {
        let mut rows = Vec::new();
        for (_, theme) in &self.themes {
            let plain = dressed(theme, &self.skins[0]);
            let flat = |ink| plain.keys().map(|&key| (key, plain[&ink])).collect();
            let tinted = |ink| with(&plain, TEXT, plain[&ink]);
            let engraved = with(&tinted('N'), TEXT_SHADOW, [0; 4]);
            rows.extend([plain.clone(), flat('s'), tinted('a'), tinted('t'), engraved]);
            for skin in &self.skins {
                let whole = dressed(theme, skin);
                rows.extend([whole.clone(), with(&whole, 'o', [0; 4])]);
            }
        }
        rows
    }

    /// The colours that stand for the inks in the atlas: those of the first theme and skin,
    /// nudged until each has a red value of its own. Red 0 stays clear.
    pub fn keys(&self) -> Palette {
        let mut keys = Palette::from([(CLEAR, [0; 4])]);
        for (ink, [red, green, blue, _]) in dressed(&self.themes[0].1, &self.skins[0]) {
            let free = (0..=255).filter(|&red| keys.values().all(|key| key[0] != red));
            let red = free.min_by_key(|free| red.abs_diff(*free));
            keys.insert(ink, [red.expect("at most 255 inks"), green, blue, 255]);
        }
        keys
    }

    pub fn colour(&self, picture: &Picture) -> Image {
        let keys = self.keys();
        let key = |ink| {
            *keys
                .get(&ink)
                .unwrap_or_else(|| panic!("no ink `{ink}` in inks.txt"))
        };
        let pixels = points(picture.size).map(|p| key(picture.get(p))).collect();
        Image {
            size: picture.size,
            pixels,
        }
    }
}

fn dressed(theme: &Palette, skin: &Skin) -> Palette {
    let mut palette = skin.colours.clone();
    palette.extend(theme);
    palette.extend([
        (TEXT, theme[&'w']),
        (TEXT_SHADOW, theme[&'N']),
        (CONTOUR, palette[&'o']),
    ]);
    palette
}

fn with(palette: &Palette, ink: Ink, colour: Colour) -> Palette {
    palette.clone().into_iter().chain([(ink, colour)]).collect()
}

/// The header and the rows of a table with `;` comments.
fn table(text: &'static str) -> (Vec<&'static str>, Vec<Vec<&'static str>>) {
    let lines = text
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with(';'));
    let mut rows = lines.map(|line| line.split_whitespace().collect());
    (rows.next().expect("a header"), rows.collect())
}

fn palette<'a>(entries: impl Iterator<Item = (&'a str, &'a str)>) -> Palette {
    let entry = |(ink, hex): (&str, &str)| {
        let rgba = u32::from_str_radix(&format!("{hex:f<8}"), 16);
        let rgba = rgba.unwrap_or_else(|_| panic!("`{hex}` is no colour"));
        (
            ink.parse().expect("an ink is one character"),
            rgba.to_be_bytes(),
        )
    };
    entries.filter(|&(_, hex)| hex != "-").map(entry).collect()
}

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
        // Indexed, it is a third smaller, but that has room for 256 colours only.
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

/// A PNG's image data. Zopfli makes it a sixth smaller than the `png` crate does.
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
