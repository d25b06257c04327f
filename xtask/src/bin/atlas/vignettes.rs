//! The little pictures in the menu of modes, put together from other sprites.

use glam::{IVec2, ivec2};

use crate::picture::Picture;
use crate::sheet::Sheet;

const SIDE: i32 = 38;

/// A sprite's name and frame, and where its centre goes.
type Part = (&'static str, usize, i32, i32);

const VIGNETTES: [(&str, &[Part]); 11] = [
    ("custom", &[("pencil", 0, 19, 19)]),
    ("daily", &[("calendar", 0, 19, 19)]),
    ("paste", &[("clipboard", 0, 19, 19)]),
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
];

pub fn add(sheet: &mut Sheet) {
    let pictures = VIGNETTES.map(|(_, parts)| {
        let chequer = |p: IVec2| {
            if (p.x / 19 + p.y / 19) % 2 == 0 {
                '1'
            } else {
                '2'
            }
        };
        let mut picture = Picture::new(IVec2::splat(SIDE), chequer);
        for &(name, frame, x, y) in parts {
            let sprite = sheet.get(name, frame).shadowed('s', ivec2(1, 2));
            picture.stamp(&sprite, ivec2(x, y) - sprite.size / 2);
        }
        picture.edged('N')
    });
    sheet.add("vignette", pictures);
    sheet.declare(format!(
        "VIGNETTES: &[&str] = &{:?}",
        VIGNETTES.map(|(name, _)| name)
    ));
}
