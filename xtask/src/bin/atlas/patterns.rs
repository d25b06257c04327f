//! The pattern along each skin's back, which is drawn as two small sprites in every cell.

use glam::{IVec2, Vec2};

use crate::metrics::PATTERN_SCALES;
use crate::palettes::Skin;
use crate::picture::{CLEAR, Ink, Picture};
use crate::sheet::Sheet;
use crate::snake::{angles, facing};

pub fn add(sheet: &mut Sheet, skins: &[Skin]) {
    let mut frames = Vec::new();
    for skin in skins {
        for scale in PATTERN_SCALES {
            let ink = |direction, p| pattern_ink(skin.pattern, facing(direction, p) / scale);
            frames.extend(
                angles().map(|direction| Picture::centred(IVec2::splat(12), |p| ink(direction, p))),
            );
        }
    }
    sheet.add("pattern", frames);
}

/// The ink at `p`, which is measured toward the head and across the body.
fn pattern_ink(pattern: &str, p: Vec2) -> Ink {
    let along = p.x.abs();
    let across = p.y.abs();
    let (light, dark) = match pattern {
        "diamonds" => (
            along + across < 3.1,
            along + across < 5.1 && p.length() < 4.6,
        ),
        "bands" => (false, along < 2.3 - 0.3 * across && across < 4.7),
        "stripes" => (
            along < 3.6 && (1.1..3.1).contains(&across),
            along < 3.6 && across < 1.1,
        ),
        "spots" => {
            let apart = (p * p.y.signum()).distance(Vec2::new(1.6, 2.1));
            (apart < 1.7, apart < 2.3)
        }
        "chevrons" => (
            false,
            (p.x + 0.8 * across - 1.7).abs() < 1.3 && across < 4.2,
        ),
        "rings" => (along < 1.1 && across < 4.7, along < 2.1 && across < 4.5),
        "line" => (
            along < 2.1 && across < 1.1,
            along + across < 5.1 && across < 2.1,
        ),
        _ => panic!("no pattern is called `{pattern}`"),
    };
    match (light, dark) {
        (true, _) => 'q',
        (_, true) => 'p',
        _ => CLEAR,
    }
}
