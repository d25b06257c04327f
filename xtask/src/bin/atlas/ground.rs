//! The floor and the ground around it. A patch spans several cells, so few sprites cover a screen.

use glam::{IVec2, ivec2};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::metrics::CELL;
use crate::picture::{Ink, Picture, points};
use crate::sheet::Sheet;

/// The seeded generator that scatters details, so that the atlas is the same on every run.
pub type Rng = Xoshiro256PlusPlus;

const PATCH_CELLS: i32 = 4;
const VARIANTS: u64 = 4;

/// Single pixels, which the game stretches to fill rectangles.
const FILLS: [(&str, Ink); 14] = [
    ("wall", 'U'),
    ("apple", 'r'),
    ("snake", 'm'),
    ("floor", '1'),
    ("panel", 'n'),
    ("shade", 's'),
    ("soil", 'H'),
    ("veil", 'z'),
    ("accent", 'a'),
    ("dark", 'N'),
    ("table_row", 'u'),
    ("stone", 'v'),
    ("minimap_apple", 'P'),
    ("white", 'w'),
];

/// Small details on the ground. Each is a list of pixels, as offsets from its root.
type Specks = [&'static [(i32, i32)]];
const TUFTS: &Specks = &[
    &[(0, 0), (0, -1), (2, 0), (2, -1), (3, -2), (-1, -2)],
    &[(0, 0), (-1, -1), (1, -1)],
    &[(0, 0), (0, -1), (0, -2), (2, 0), (3, -1), (-2, 0)],
    &[(0, 0), (0, -1)],
];
const RIPPLES: &Specks = &[
    &[(-3, 0), (-2, 0), (-1, -1), (0, -1), (1, -1), (2, 0), (3, 0)],
    &[(0, 0), (1, 0)],
    &[(0, 0), (3, -2)],
    &[(-1, 0), (0, 0), (1, 0), (2, -1), (3, -1)],
];

pub fn add(sheet: &mut Sheet) {
    let chequer = |p: IVec2| {
        if (p.x / CELL + p.y / CELL) % 2 == 0 {
            '1'
        } else {
            '2'
        }
    };
    for (floor, outside, specks) in [("lawn", "turf", TUFTS), ("sand", "dunes", RIPPLES)] {
        sheet.add(floor, patches(chequer, specks, ['3', '3', '4'], 0.4));
        sheet.add(outside, patches(|_| '5', specks, ['6', '7', '6'], 1.0));
    }
    // The gaps between the dots of a liquid crystal display.
    let matrix = |gap, dot: fn(IVec2) -> Ink| {
        let size = IVec2::splat(PATCH_CELLS * CELL);
        [Picture::new(size, |p| {
            if (p % 4).max_element() == 3 {
                gap
            } else {
                dot(p)
            }
        })]
    };
    sheet.add("matrix", matrix('3', chequer));
    sheet.add("bezel", matrix('6', |_| '5'));
    for (name, ink) in FILLS {
        sheet.add(&format!("fill_{name}"), [Picture::new(IVec2::ONE, |_| ink)]);
    }
}

/// Variants of a ground patch, in which the given share of the cells has a speck.
fn patches(base: fn(IVec2) -> Ink, specks: &Specks, inks: [Ink; 3], share: f64) -> Vec<Picture> {
    let patch = |seed| {
        let mut rng = Rng::seed_from_u64(seed);
        let mut patch = Picture::new(IVec2::splat(PATCH_CELLS * CELL), base);
        for cell in points(IVec2::splat(PATCH_CELLS)) {
            let root = cell * CELL + ivec2(rng.random_range(4..16), rng.random_range(4..18));
            let speck = specks[rng.random_range(0..specks.len() as u32) as usize];
            let ink = inks[rng.random_range(0..3u32) as usize];
            if rng.random_bool(share) {
                for &(x, y) in speck.iter() {
                    patch.set(root + ivec2(x, y), ink);
                }
            }
        }
        patch
    };
    (0..VARIANTS).map(patch).collect()
}
