//! The burrow: a ring of dug earth, with two doors that lie flat so that a snake can glide over.

use glam::{IVec2, Vec2, vec2};

use crate::picture::{CLEAR, Ink, LIGHT, Picture, tone};
use crate::sheet::Sheet;

const SIDE: IVec2 = IVec2::splat(28);
const HOLE: f32 = 8.6;

pub fn add(sheet: &mut Sheet) {
    sheet.add("burrow", [0.0, 2.0, 4.0, 6.0, HOLE].map(burrow));
    let hole = |p: Vec2| if p.length() < HOLE - 1.0 { 'K' } else { CLEAR };
    sheet.add("hole", [Picture::centred(SIDE, hole)]);
}

/// The burrow with each door slid aside by `gap` pixels.
fn burrow(gap: f32) -> Picture {
    let mound = Picture::centred(SIDE, |p| {
        let clods = (9.0 * p.to_angle()).sin();
        match p.length() {
            radius if radius > 13.2 + 0.5 * clods => CLEAR,
            radius if radius > HOLE => {
                // The ridge is lit outside where it faces the light, and inside where it does not.
                let slope = ((radius - 10.2) / 1.5).clamp(-1.0, 1.0);
                tone("EOOQ", slope * p.dot(LIGHT) / radius + 0.3 * clods)
            }
            radius if radius > HOLE - 1.0 => 'b',
            _ if p.x.abs() > gap => door(vec2(p.x.abs() - gap, p.y)),
            _ if p.distance(vec2(0.0, 3.0)) > HOLE - 0.6 => 'b',
            _ => 'K',
        }
    });
    mound.edged('b')
}

/// The ink of a door at `p`, which is measured from the middle of the edge where the doors meet.
fn door(p: Vec2) -> Ink {
    match (p.x as i32, p.y.abs() as i32) {
        (1..=2, 0) => 'Y',
        (0 | 4, _) => 'b',
        (_, 4) => 'y',
        _ => 'B',
    }
}
