//! The colours of the inks, for each theme and skin.

use std::collections::BTreeMap;

use crate::image::{Colour, Image};

use crate::picture::{CLEAR, Ink, Picture, points};

type Palette = BTreeMap<Ink, Colour>;

/// The ink of lettering and icons. The accent, dim and engraved palettes recolour it.
pub const TEXT: Ink = '#';
/// The ink of the shadow under lettering.
pub const TEXT_SHADOW: Ink = '_';

/// The snake's outline, where it must show even over another part of the snake.
pub const CONTOUR: Ink = 'k';

/// A row of `skins.txt`.
pub struct Skin {
    pub name: &'static str,
    pub pattern: &'static str,
    colours: Palette,
}

/// The colour tables of `inks.txt` and `skins.txt`.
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

    /// Every palette, in the order of `Palette::row` in the game's `view` module.
    pub fn rows(&self) -> Vec<Palette> {
        let mut rows = Vec::new();
        for (_, theme) in &self.themes {
            let plain = with_skin(theme, &self.skins[0]);
            let flat = |ink| plain.keys().map(|&key| (key, plain[&ink])).collect();
            let tinted = |ink| with_ink(&plain, TEXT, plain[&ink]);
            let engraved = with_ink(&tinted('N'), TEXT_SHADOW, [0; 4]);
            rows.extend([plain.clone(), flat('s'), tinted('a'), tinted('t'), engraved]);
            for skin in &self.skins {
                let whole = with_skin(theme, skin);
                rows.extend([whole.clone(), with_ink(&whole, 'o', [0; 4])]);
            }
        }
        rows
    }

    /// The colours that represent the inks in the atlas. They are those of the first theme and
    /// skin, adjusted so that each has its own red value. Red 0 is transparent.
    pub fn key_colours(&self) -> Palette {
        let mut keys = Palette::from([(CLEAR, [0; 4])]);
        for (ink, [red, green, blue, _]) in with_skin(&self.themes[0].1, &self.skins[0]) {
            let free = (0..=255).filter(|&red| keys.values().all(|key| key[0] != red));
            let red = free.min_by_key(|free| red.abs_diff(*free));
            keys.insert(ink, [red.expect("at most 255 inks"), green, blue, 255]);
        }
        keys
    }

    /// Converts a picture from inks to their key colours.
    pub fn colour(&self, picture: &Picture) -> Image {
        let keys = self.key_colours();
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

/// A theme's palette, completed with the colours of a skin.
fn with_skin(theme: &Palette, skin: &Skin) -> Palette {
    let mut palette = skin.colours.clone();
    palette.extend(theme);
    palette.extend([
        (TEXT, theme[&'w']),
        (TEXT_SHADOW, theme[&'N']),
        (CONTOUR, palette[&'o']),
    ]);
    palette
}

fn with_ink(palette: &Palette, ink: Ink, colour: Colour) -> Palette {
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
