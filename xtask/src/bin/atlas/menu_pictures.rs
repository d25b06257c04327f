//! The small pictures (vignettes) in the menus of modes and twists, composed of other sprites.

use glam::{IVec2, ivec2};

use crate::picture::Picture;
use crate::sheet::Sheet;

const SIDE: i32 = 38;

/// A sprite's name and frame, and where its centre goes.
type Part = (&'static str, usize, i32, i32);

const VIGNETTES: &[(&str, &[Part])] = &[
    ("custom", &[("pencil", 0, 19, 19)]),
    ("daily", &[("calendar", 0, 19, 19)]),
    ("paste", &[("clipboard", 0, 19, 19)]),
    ("file", &[("folder", 0, 19, 19)]),
    ("speed", &[("stopwatch", 0, 19, 19)]),
    (
        "garden",
        &[("bush", 1, 8, 5), ("bush", 0, 30, 4), ("apple", 5, 19, 25)],
    ),
    ("arcade", &[("joystick", 0, 19, 19)]),
    (
        "orchard",
        &[
            ("tree", 0, 8, 6),
            ("apple", 5, 27, 27),
            ("apple", 1, 10, 8),
            ("apple", 1, 22, 6),
        ],
    ),
    ("rush", &[("streaks", 0, 11, 19), ("heart", 5, 25, 19)]),
    ("pocket", &[("handheld", 0, 19, 19)]),
    (
        "meadow",
        &[
            ("wall", 0, 26, 13),
            ("pebble", 1, 12, 11),
            ("flowers", 0, 10, 28),
            ("cursor", 0, 26, 28),
        ],
    ),
    ("retro", &[("brick", 0, 2, 2), ("bonus", 5, 22, 23)]),
    ("party", &[("portrait", 0, 10, 19), ("portrait", 0, 28, 19)]),
    ("surprise", &[("die", 0, 19, 19)]),
    ("stones", &[("wall", 0, 13, 14), ("apple", 5, 27, 27)]),
    ("portals", &[("halo", 0, 19, 19), ("apple", 5, 19, 19)]),
    (
        "dotted",
        &[
            ("bead", 88, 2, 20),
            ("bead", 0, 20, 26),
            ("portrait", 0, 27, 19),
        ],
    ),
    ("twin", &[("portrait", 0, 11, 13), ("swap", 0, 27, 27)]),
    (
        "mirror",
        &[("portrait", 0, 10, 13), ("portrait", 0, 28, 27)],
    ),
    ("winged", &[("wings", 0, 19, 15), ("apple", 5, 19, 20)]),
    ("magnet", &[("magnet", 0, 19, 11), ("apple", 5, 19, 28)]),
    (
        "keys",
        &[
            ("apple", 5, 24, 13),
            ("cage", 0, 24, 13),
            ("key", 5, 13, 30),
        ],
    ),
    ("poison", &[("poison", 5, 19, 19)]),
    (
        "shield",
        &[
            ("apple", 5, 19, 20),
            ("shield", 0, 19, 11),
            ("shield", 1, 10, 20),
            ("shield", 1, 28, 20),
        ],
    ),
    ("crates", &[("target", 0, 27, 26), ("crate", 0, 12, 13)]),
    ("night", &[("fill_dark", 0, 19, 19), ("moon", 0, 19, 19)]),
    ("peaceful", &[("portrait", 0, 19, 21), ("daisy", 0, 27, 10)]),
];

pub fn add(sheet: &mut Sheet) {
    let pictures = VIGNETTES.iter().map(|&(_, parts)| {
        let chequer = |p: IVec2| {
            if (p.x / 19 + p.y / 19) % 2 == 0 {
                '1'
            } else {
                '2'
            }
        };
        let mut picture = Picture::new(IVec2::splat(SIDE), chequer);
        for &(name, frame, x, y) in parts {
            // A fill is one pixel, meant to be stretched.
            let sprite = sheet
                .get(name, frame)
                .enlarged(if name.starts_with("fill") { SIDE } else { 1 });
            let sprite = sprite.shadowed('s', ivec2(1, 2));
            picture.stamp(&sprite, ivec2(x, y) - sprite.size / 2);
        }
        picture.edged('N')
    });
    let pictures: Vec<_> = pictures.collect();
    sheet.add("vignette", pictures);
    sheet.declare(format!(
        "VIGNETTES: &[&str] = &{:?}",
        Vec::from_iter(VIGNETTES.iter().map(|vignette| vignette.0))
    ));
}
