//! The font of `art/font.txt`: all of Latin-1, and ASCII again at twice the size.

use std::collections::BTreeMap;

use glam::{IVec2, ivec2};
use unicode_normalization::UnicodeNormalization;

use crate::palettes::TEXT_SHADOW;
use crate::picture::Picture;
use crate::pixel_art::blocks;
use crate::sheet::Sheet;

/// Rows above the capitals, for accents.
const HEADROOM: i32 = 3;
const HEIGHT: i32 = HEADROOM + 11;
const BOX: IVec2 = ivec2(10, HEIGHT);

/// The pictures of letters and accents, by their names in `font.txt`.
pub struct Font(BTreeMap<&'static str, Picture>);

pub fn add(sheet: &mut Sheet) {
    let font = Font::load();
    let glyphs: Vec<_> = (' '..='~')
        .chain('\u{a0}'..='ÿ')
        .map(|c| font.glyph(c))
        .collect();
    let widths: Vec<_> = glyphs.iter().map(|glyph| glyph.size.x).collect();
    sheet.declare(format!("GLYPH_WIDTHS: &[u8] = &{widths:?}"));

    let boxed = |glyph: &Picture| Picture::new(BOX, |p| glyph.get(p));
    let small = |glyph| boxed(glyph).shadowed(TEXT_SHADOW, IVec2::Y);
    sheet.add("glyph", glyphs.iter().map(small));
    let large = |glyph| {
        boxed(glyph)
            .doubled()
            .outlined(TEXT_SHADOW)
            .shadowed(TEXT_SHADOW, IVec2::Y)
    };
    sheet.add(
        "large_glyph",
        glyphs[..(' '..='~').count()].iter().map(large),
    );
}

impl Font {
    pub fn load() -> Self {
        let blocks = blocks(include_str!("../../../art/font.txt"));
        Self(
            blocks
                .flat_map(|(names, pictures)| names.into_iter().zip(pictures))
                .collect(),
        )
    }

    pub fn glyph(&self, c: char) -> Picture {
        let parts: Vec<char> = c.nfd().collect();
        let letter = match parts[..] {
            [' ' | '\u{a0}'] => return Picture::blank(ivec2(3, HEIGHT)),
            ['\u{ad}'] => '-',
            ['i', _] => 'ı',
            _ => parts[0],
        };
        let shape = &self.0[letter.to_string().as_str()];
        let accent = parts.get(1).map(|&accent| &self.0[accent_name(accent)]);
        let width = shape.size.x.max(accent.map_or(0, |accent| accent.size.x));
        let mut glyph = Picture::blank(ivec2(width, HEIGHT));
        glyph.stamp(shape, ivec2((width - shape.size.x) / 2, HEADROOM));
        if let Some(accent) = accent {
            let top = match letter {
                'C' | 'c' => HEIGHT - 2,
                'A'..='Z' => 0,
                _ => 2,
            };
            glyph.stamp(accent, ivec2((width - accent.size.x) / 2, top));
        }
        glyph
    }
}

fn accent_name(combining: char) -> &'static str {
    match combining {
        '\u{300}' => "grave",
        '\u{301}' => "acute",
        '\u{302}' => "circumflex",
        '\u{303}' => "tilde",
        '\u{308}' => "diaeresis",
        '\u{30a}' => "ring",
        _ => "cedilla",
    }
}
