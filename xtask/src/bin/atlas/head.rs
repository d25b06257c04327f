//! The head and the tongue, at every angle. Eyes are separate sprites, so that they can move.

use glam::{IVec2, Vec2, ivec2, vec2};

use crate::palettes::CONTOUR;
use crate::picture::{CLEAR, Ink, LIGHT, Picture, tone};
use crate::pixel_art;
use crate::sheet::Sheet;
use crate::snake::{angles, facing};

pub fn add(sheet: &mut Sheet) {
    let heads = |gape| angles().map(move |direction| head(direction, gape));
    sheet.add("head", [0.0, 0.5, 1.0].into_iter().flat_map(heads));
    // The head with its eyes, for menus and labels.
    let mut portrait = head(Vec2::Y, 0.0);
    for x in [4, 14] {
        portrait.stamp(&pixel_art::sprite("eye"), ivec2(x, 7));
        portrait.stamp(&pixel_art::sprite("pupil"), ivec2(x + 3, 11));
    }
    sheet.add("portrait", [portrait]);
    let tongues = |length| angles().map(move |direction| tongue(direction, length));
    sheet.add("tongue", [1.0, 4.0, 6.0].into_iter().flat_map(tongues));
}

/// `gape` runs from 0 for a shut mouth to 1.
pub fn head(direction: Vec2, gape: f32) -> Picture {
    let snout = 4.4 - 5.0 * gape;
    let mut picture = Picture::centred(IVec2::splat(28), |p| {
        // The skull narrows from the cheeks to the snout.
        let share = ((p.dot(direction) + 3.0) / (snout + 3.0)).clamp(0.0, 1.0);
        let offset = p - direction * (share * (snout + 3.0) - 3.0);
        let radius = 9.8 - 3.1 * share * (1.0 - 0.6 * gape);
        let in_skull = offset.length() < radius;
        match jaw(facing(direction, p), gape) {
            Some(ink) if !in_skull || (ink != 'm' && offset.length() > radius - 1.6) => ink,
            _ if in_skull => tone("dml", 0.85 * offset.dot(LIGHT) / radius),
            _ => CLEAR,
        }
    });
    let mut dot = |at: Vec2, ink| {
        for side in [at, at * vec2(1.0, -1.0)] {
            picture.set((direction.rotate(side) + 14.0).floor().as_ivec2(), ink);
        }
    };
    if gape == 0.0 {
        dot(vec2(7.4, 2.4), 'p');
    } else {
        dot(vec2(7.6 - gape, 2.6), 'W');
        dot(vec2(7.6 + 0.2 * gape, 2.6), 'W');
    }
    // The outline at the back of the head may merge with the neck. The rest must show even against
    // an adjacent part of the body.
    let head = picture.edged('o');
    let is_back = |p: IVec2| (p.as_vec2() - 13.5).dot(direction) < -6.0;
    head.repainted(|p| {
        if head.get(p) == 'o' && !is_back(p) {
            CONTOUR
        } else {
            head.get(p)
        }
    })
}

/// The open lower jaw: a lip round a dark throat and a red tongue.
fn jaw(p: Vec2, gape: f32) -> Option<Ink> {
    let depth = 6.9 + 1.9 * gape - p.distance(vec2(5.2, 0.0));
    let ink = if depth < 2.2 || p.x < 3.5 {
        'm'
    } else if p.y.abs() < 2.0 && p.x > 8.0 {
        'R'
    } else {
        'e'
    };
    (gape > 0.0 && depth > 0.0).then_some(ink)
}

/// A forked tongue, rooted in the middle of the picture.
pub fn tongue(direction: Vec2, length: f32) -> Picture {
    let mut picture = Picture::blank(IVec2::splat(20));
    let mut line = |from: Vec2, to: Vec2| {
        let from = direction.rotate(from);
        let to = direction.rotate(to);
        let steps = (to - from).abs().max_element().ceil();
        for step in 0..=steps as i32 {
            let p = from.lerp(to, step as f32 / steps);
            picture.set((p + 10.0).floor().as_ivec2(), 'R');
        }
    };
    for side in [-1.0, 1.0] {
        let fork = vec2(length, 0.45 * side);
        line(vec2(-2.0, fork.y), fork);
        line(fork, fork + vec2(2.1, 1.9 * side));
    }
    picture
}
