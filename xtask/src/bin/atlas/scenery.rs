//! Bushes, trees, stones and cacti.

use glam::{IVec2, Vec2, ivec2, vec2};
use rand::{RngExt, SeedableRng};

use crate::ground::Rng;
use crate::metrics::CELL;
use crate::picture::{CLEAR, LIGHT, Picture, points, tone};
use crate::sheet::Sheet;

/// Foliage, dark to light.
const GREENS: &str = "IIJJJLLLM";

pub fn add(sheet: &mut Sheet) {
    let rng = &mut Rng::seed_from_u64(1);
    let with_shadow = |picture: Picture| picture.shadowed('6', ivec2(3, 2));
    let tops: Vec<_> = (0..12)
        .map(|i| blossoming(hedge_top(rng), i, rng))
        .collect();
    let sides: Vec<_> = tops.iter().map(hedge_side).collect();
    sheet.add("hedge_line", sides.iter().map(|side| side.outlined('H')));
    sheet.add("hedge_side", sides);
    sheet.add("hedge", tops);
    sheet.add(
        "bush",
        (0..3).map(|i| with_shadow(blossoming(mound(vec2(12.0, 9.0), rng), i, rng))),
    );
    sheet.add("tree", (0..2).map(|_| tree(rng)));
    sheet.add("pine", (0..2).map(|i| with_shadow(pine(3 + i))));
    sheet.add("cactus", (0..3).map(|i| with_shadow(cactus(i))));
    sheet.add("wall", (0..12).map(|_| stone(IVec2::splat(CELL), rng)));
    sheet.add(
        "pebble",
        [ivec2(12, 10), ivec2(16, 12)].map(|size| with_shadow(stone(size, rng))),
    );
    sheet.add("brick", [brick()]);
}

/// Fills a shape with clusters of leaves. `light` gives the brightness at a cluster's centre.
fn leaves(
    size: IVec2,
    contains: impl Fn(Vec2) -> bool,
    light: impl Fn(Vec2) -> f32,
    rng: &mut Rng,
) -> Picture {
    let mut leaves = Picture::centred(size, |p| if contains(p) { 'I' } else { CLEAR });
    // Low clusters come first, so that each higher one hangs over them.
    for spot in points(size / ivec2(6, 4) + 2)
        .collect::<Vec<_>>()
        .into_iter()
        .rev()
    {
        let jitter = vec2(rng.random_range(-1.0..1.0), rng.random_range(-0.8..0.8));
        let stagger = vec2(3.0 * (spot.y % 2) as f32, 0.0);
        let centre =
            (spot.as_vec2() * vec2(6.0, 4.0) + stagger + jitter - size.as_vec2() / 2.0).round();
        let light = light(centre) + rng.random_range(-0.2..0.2);
        let cluster = Picture::centred(size, |p| match p - centre {
            offset if offset.length() > 3.4 => CLEAR,
            offset if offset.distance(vec2(-0.8, -1.6)) < 1.7 => tone(GREENS, light + 0.45),
            offset if offset.distance(vec2(-0.3, -1.3)) < 3.3 => tone(GREENS, light),
            _ => tone(GREENS, light - 0.45),
        });
        if contains(centre) {
            leaves.stamp(&cluster, IVec2::ZERO);
        }
    }
    leaves
}

fn mound(radii: Vec2, rng: &mut Rng) -> Picture {
    let contains = |p: Vec2| (p / (radii - 1.6)).length() < 1.0;
    let light = |p: Vec2| 0.7 * (p / radii).dot(LIGHT) - 0.05;
    leaves((radii * 2.0).as_ivec2() + 4, contains, light, rng).edged('H')
}

/// The top of a hedge. It is evenly lit and has no outline, so that a row of them joins up.
fn hedge_top(rng: &mut Rng) -> Picture {
    let contains = |p: Vec2| (p + vec2(0.0, 3.0)).abs().cmple(vec2(10.0, 10.5)).all();
    leaves(ivec2(30, 34), contains, |_| 0.05, rng)
}

/// The shaded front of a hedge, which is drawn under its top.
fn hedge_side(top: &Picture) -> Picture {
    Picture::new(top.size, |p| {
        match (0..5).position(|drop| top.has(p - ivec2(0, drop))) {
            Some(2) if p.x % 3 > 0 => 'J',
            Some(_) => 'I',
            None => CLEAR,
        }
    })
}

/// Adds flowers to variants 1 and 2 of a bush.
fn blossoming(mut bush: Picture, variant: i32, rng: &mut Rng) -> Picture {
    let colour = match variant {
        1 => 'f',
        2 => 'F',
        _ => return bush,
    };
    for spot in [ivec2(-5, -3), ivec2(2, 1)] {
        let heart = bush.size / 2 + spot + ivec2(rng.random_range(-1..=1), -2);
        for petal in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
            bush.set(heart + petal, colour);
        }
        bush.set(heart, 'c');
    }
    bush
}

fn tree(rng: &mut Rng) -> Picture {
    let mut tree = Picture::centred(ivec2(56, 60), |p| {
        let in_shade = ((p - vec2(3.0, 22.0)) / vec2(21.0, 7.0)).length() < 1.0;
        if in_shade { '6' } else { CLEAR }
    });
    tree.stamp(&trunk(16), ivec2(20, 38));
    let boughs = [
        (ivec2(3, 17), 13.0),
        (ivec2(23, 17), 13.0),
        (ivec2(8, 1), 17.0),
    ];
    for (corner, radius) in boughs {
        tree.stamp(&mound(vec2(radius, radius * 0.88), rng), corner);
    }
    tree
}

fn trunk(height: i32) -> Picture {
    let wood = Picture::centred(ivec2(16, height), |p| {
        let root = (p.y - height as f32 / 2.0 + 4.0).max(0.0);
        if p.x.abs() > 4.0 + 0.7 * root {
            CLEAR
        } else if p.x > 0.0 || p.y < 0.0 {
            'b'
        } else {
            'B'
        }
    });
    wood.edged('H')
}

fn pine(tiers: i32) -> Picture {
    let mut pine = Picture::blank(ivec2(40, 18 + 9 * tiers));
    pine.stamp(&trunk(10), ivec2(12, 8 + 9 * tiers));
    for tier in (0..tiers).rev() {
        let skirt = Picture::centred(ivec2(40, 20), |p| {
            let half_width = (p.y + 10.0) * (0.48 + 0.16 * tier as f32) + 0.6;
            let hem = 8.5 - (p.x.abs() % 5.0 - 2.5).abs() - p.x * p.x / 90.0;
            let brightness = -0.6 * p.x / half_width + p.y / 22.0 - 0.15;
            if p.x.abs() < half_width && p.y < hem {
                tone("IJJLM", brightness)
            } else {
                CLEAR
            }
        });
        pine.stamp(&skirt.edged('H'), ivec2(0, 9 * tier));
    }
    pine
}

fn cactus(variant: i32) -> Picture {
    let lift = variant as f32 * 3.0;
    let limbs = [
        (vec2(0.0, -13.0 + lift), vec2(0.0, 22.0), 4.6),
        (vec2(-9.5, -6.0 + lift), vec2(-9.5, 2.0 + lift), 3.2),
        (vec2(-8.5, 3.0 + lift), vec2(0.0, 3.0 + lift), 3.0),
        (vec2(9.5, -2.0 - lift), vec2(9.5, 7.0 - lift), 3.2),
        (vec2(0.0, 8.0 - lift), vec2(8.5, 8.0 - lift), 3.0),
    ];
    let cactus = Picture::centred(ivec2(28, 38), |p| {
        let mut offsets = limbs
            .iter()
            .map(|&(from, to, radius)| (p - p.clamp(from, to)) / radius);
        offsets
            .find(|offset| offset.length() < 1.0)
            .map_or(CLEAR, |offset| {
                let spine =
                    (p.x.floor() * 2.0 + p.y.floor()).rem_euclid(7.0) == 0.0 && offset.x < 0.3;
                if spine {
                    'M'
                } else {
                    tone("IJL", 1.6 * offset.dot(LIGHT))
                }
            })
    });
    let mut cactus = cactus.edged('H');
    if variant == 1 {
        let flower = Picture::new(
            ivec2(4, 2),
            |p| if p.x % 3 > 0 && p.y == 0 { 'c' } else { 'F' },
        );
        cactus.stamp(&flower, ivec2(12, 3));
    }
    cactus
}

/// A boulder with a flat top, chipped corners and a crack.
fn stone(size: IVec2, rng: &mut Rng) -> Picture {
    let half = size.as_vec2() / 2.0;
    let chips: [f32; 4] = std::array::from_fn(|_| rng.random_range(0.12..0.42) * size.y as f32);
    let inside = |p: Vec2| {
        let room = half - p.abs();
        let chip = chips[usize::from(p.x > 0.0) + 2 * usize::from(p.y > 0.0)];
        room.min_element() > 0.0 && room.element_sum() > chip
    };
    let front = (half.y * 0.6).round();
    let mut stone = Picture::centred(size, |p| {
        if !inside(p) {
            CLEAR
        } else if !inside(p + vec2(0.0, front - 2.0)) {
            'T'
        } else if !inside(p + vec2(0.0, front)) || !inside(p + vec2(3.0, 0.0)) {
            'U'
        } else if !inside(p - vec2(0.0, 2.0)) || !inside(p - vec2(2.0, 0.0)) {
            'X'
        } else {
            'V'
        }
    });
    let mut crack = ivec2(
        rng.random_range(4..size.x - 6),
        rng.random_range(3..size.y / 2),
    );
    for _ in 0..size.y / 4 {
        stone.set(crack, 'U');
        crack += [IVec2::X, IVec2::ONE][rng.random_range(0..2u32) as usize];
    }
    // Some stones have moss, so that a row of them does not look like a keyboard.
    let moss = vec2(
        rng.random_range(-half.x..half.x),
        rng.random_range(-half.y..0.0),
    );
    let reach = rng.random_range(-4.0..5.0);
    let stone = stone.repainted(|p| {
        match (p.as_vec2() - half).distance(moss) + ((p.x + 2 * p.y) % 3) as f32 - reach {
            ..0.0 => 'L',
            ..1.2 => 'J',
            _ => stone.get(p),
        }
    });
    stone.edged('S')
}

/// A plain bevelled block, for the themes without scenery.
fn brick() -> Picture {
    let block = Picture::centred(IVec2::splat(CELL), |p| match p.abs().max_element() {
        ..5.0 => 'U',
        ..7.0 if p.x + p.y > 0.0 => 'T',
        ..7.0 => 'V',
        _ => 'T',
    });
    block.edged('S')
}
