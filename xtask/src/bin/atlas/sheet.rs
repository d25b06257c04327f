//! Packs named strips of frames into one image, and writes their index as Rust.

use glam::{IVec2, ivec2};

use crate::image::Image;
use crate::palettes::Palettes;
use crate::picture::Picture;

const WIDTH: i32 = 1024;
/// Every GPU supports a texture of this height. Unused rows are cut off.
const MAX_HEIGHT: i32 = 2048;
/// Clear pixels between frames, so that no rounding shows a neighbour.
const GAP: i32 = 1;

/// The sprites and index constants that have been added so far.
#[derive(Default)]
pub struct Sheet {
    strips: Vec<(String, Vec<Picture>)>,
    declarations: Vec<String>,
}

impl Sheet {
    /// Adds a strip. Smaller frames are padded to the size of the largest.
    pub fn add(&mut self, name: &str, frames: impl IntoIterator<Item = Picture>) {
        let frames: Vec<_> = frames.into_iter().collect();
        let size = frames
            .iter()
            .map(|frame| frame.size)
            .fold(IVec2::ZERO, IVec2::max);
        let frames = frames.iter().map(|frame| frame.framed(size)).collect();
        self.strips.push((name.to_uppercase(), frames));
    }

    /// A frame that has been added.
    pub fn get(&self, name: &str, frame: usize) -> &Picture {
        let strip = self
            .strips
            .iter()
            .find(|strip| strip.0.eq_ignore_ascii_case(name));
        &strip
            .unwrap_or_else(|| panic!("no sprite is called `{name}`"))
            .1[frame]
    }

    /// Adds a constant to the index.
    pub fn declare(&mut self, constant: String) {
        self.declarations.push(format!("pub const {constant};\n"));
    }

    /// Returns the atlas and its index. The palettes take the top rows, and the strips follow in
    /// rows, tallest first.
    pub fn pack(mut self, palettes: &Palettes) -> (Image, String) {
        let rows = palettes.rows();
        let mut page = Picture::blank(ivec2(WIDTH, MAX_HEIGHT));
        let mut cursor = ivec2(0, rows.len() as i32 + GAP);
        let mut bottom = 0;
        self.strips.sort_by_key(|(_, frames)| -frames[0].size.y);
        for (name, frames) in std::mem::take(&mut self.strips) {
            let size = frames[0].size;
            let count = frames.len() as i32;
            let pitch = size + GAP;
            if cursor.x > 0 && cursor.x + pitch.x * count > WIDTH {
                cursor = ivec2(0, bottom);
            }
            let columns = count.min(WIDTH / pitch.x);
            for (i, frame) in (0..).zip(&frames) {
                let corner = cursor + ivec2(i % columns, i / columns) * pitch;
                page.stamp(frame, corner);
                bottom = bottom.max(corner.y + pitch.y);
            }
            self.declare(format!(
                "{name}: Strip = Strip::new({cursor}, {size}, {columns}, {count})"
            ));
            cursor.x += columns * pitch.x;
        }
        assert!(bottom <= MAX_HEIGHT, "the atlas is full");

        let mut image = palettes.colour(&Picture::new(ivec2(WIDTH, bottom), |p| page.get(p)));
        let keys = palettes.key_colours();
        for (pixels, palette) in image.pixels.chunks_mut(WIDTH as usize).zip(rows) {
            for (ink, colour) in palette {
                pixels[usize::from(keys[&ink][0])] = colour;
            }
        }
        let themes: Vec<_> = palettes.themes.iter().map(|theme| theme.0).collect();
        let skins: Vec<_> = palettes.skins.iter().map(|skin| skin.name).collect();
        self.declare(format!("THEMES: &[&str] = &{themes:?}"));
        self.declare(format!("SKINS: &[&str] = &{skins:?}"));
        let header = "// Written by `cargo atlas`: the index of atlas.png.\n";
        (image, header.to_owned() + &self.declarations.concat())
    }
}
