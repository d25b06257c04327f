//! The sprites that are drawn pixel by pixel in `art/sprites.txt` and `art/tools.txt`.

use glam::{IVec2, ivec2, vec2};

use crate::palettes::{TEXT, TEXT_SHADOW};
use crate::picture::{Picture, points};
use crate::sheet::Sheet;

const FILES: [&str; 2] = [
    include_str!("../../../art/sprites.txt"),
    include_str!("../../../art/tools.txt"),
];
const FOODS: [&str; 5] = ["apple", "heart", "bonus", "poison", "key"];
/// Food pops in through these horizontal and vertical scales, and stays at the last.
const POP_IN_SCALES: [(f32, f32); 6] = [
    (0.3, 0.3),
    (0.5, 0.65),
    (0.8, 1.1),
    (1.15, 1.15),
    (1.15, 0.9),
    (1.0, 1.0),
];

pub fn add(sheet: &mut Sheet) {
    for (header, mut frames) in FILES.into_iter().flat_map(blocks) {
        if FOODS.contains(&header[0]) {
            frames = POP_IN_SCALES
                .map(|(x, y)| frames[0].stretched(vec2(x, y)))
                .into();
        }
        if header[0] == "arrow" {
            sheet.add(
                "large_arrow",
                frames
                    .iter()
                    .map(|frame| with_outline_or_shadow(&frame.doubled(), &header)),
            );
        }
        sheet.add(
            header[0],
            frames
                .iter()
                .map(|frame| with_outline_or_shadow(frame, &header)),
        );
    }
}

/// The first frame of a sprite.
pub fn sprite(name: &str) -> Picture {
    let mut blocks = FILES.into_iter().flat_map(blocks);
    let (header, frames) = blocks
        .find(|(header, _)| header[0] == name)
        .expect("a known sprite");
    with_outline_or_shadow(&frames[0], &header)
}

/// Adds the outline that the header asks for. Without one, an icon in the text ink gets a shadow.
fn with_outline_or_shadow(frame: &Picture, header: &[&str]) -> Picture {
    match header.get(1) {
        Some(ink) => frame.outlined(ink.parse().expect("an ink is one character")),
        None if points(frame.size).any(|p| frame.get(p) == TEXT) => {
            frame.shadowed(TEXT_SHADOW, IVec2::Y)
        }
        None => frame.clone(),
    }
}

/// Parses an art file into blocks: the words after each `=`, and the pictures side by side below.
pub fn blocks(text: &str) -> impl Iterator<Item = (Vec<&str>, Vec<Picture>)> {
    text.split("\n= ").skip(1).map(|block| {
        let lines = block.lines().take_while(|line| !line.is_empty());
        let mut rows = lines.map(|line| line.split_whitespace().collect::<Vec<_>>());
        let header = rows.next().expect("a header");
        let rows: Vec<_> = rows.collect();
        let picture = |i: usize| {
            let width = rows[0][i].len();
            let even = rows
                .iter()
                .all(|row| row.get(i).is_some_and(|row| row.len() == width));
            assert!(even, "picture {} of {header:?} is ragged", i + 1);
            let ink = |p: IVec2| rows[p.y as usize][i].as_bytes()[p.x as usize].into();
            Picture::new(ivec2(width as i32, rows.len() as i32), ink)
        };
        let pictures = (0..rows[0].len()).map(picture).collect();
        (header, pictures)
    })
}
