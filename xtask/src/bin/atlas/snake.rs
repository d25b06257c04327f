//! The body: a disc swept along the snake's track and lit from the top left.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use crate::curve::cross;
use crate::metrics::*;
use crate::picture::{CLEAR, Ink, LIGHT, Picture, tone};
use crate::sheet::Sheet;

/// In the order of `rules::Direction`.
const HEADINGS: [Vec2; 4] = [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X];

pub fn add(sheet: &mut Sheet) {
    let waves = |(enter, exit)| (0..WAVE_FRAMES).map(move |frame| tile(enter, exit, frame));
    let straights = HEADINGS.map(|heading| (heading, heading));
    let corners = HEADINGS.map(|heading| [(heading, -heading.perp()), (heading, heading.perp())]);
    sheet.add("body", straights.into_iter().flat_map(waves));
    sheet.add("corner", corners.into_iter().flatten().flat_map(waves));
    sheet.add("tail", angles().map(tip));
    // A bead looks the same from both ends, so half the angles do.
    let beads = |diameter| {
        angles()
            .take(ANGLES / 2)
            .map(move |direction| bead(diameter, direction))
    };
    sheet.add("bead", BEAD_DIAMETERS.flat_map(beads));
}

pub fn angles() -> impl Iterator<Item = Vec2> {
    // Rounded, so that the axes are exact and every platform draws the same pixels.
    let rounded = |direction: Vec2| (direction * 4096.0).round() / 4096.0;
    (0..ANGLES).map(move |i| rounded(Vec2::from_angle(i as f32 * TAU / ANGLES as f32)))
}

/// Converts `p` to the axes of something that faces `direction`: forward, and to its right.
pub fn facing(direction: Vec2, p: Vec2) -> Vec2 {
    Vec2::new(p.dot(direction), p.dot(direction.perp()))
}

/// The ink at `offset` from the spine, where the body has this radius.
pub fn body_ink(offset: Vec2, radius: f32) -> Ink {
    if offset.length() < radius {
        tone("dml", 1.25 * offset.dot(LIGHT) / radius)
    } else {
        CLEAR
    }
}

fn tile(enter: Vec2, exit: Vec2, frame: usize) -> Picture {
    let wave = (frame * WAVE_CELLS) as f32 / WAVE_FRAMES as f32;
    let spine: Vec<Vec2> = (-30..=110)
        .map(|step| {
            let phase = step as f32 / 80.0;
            let (position, direction) = cross(enter, exit, phase);
            position * CELL as f32 + direction.perp() * sway(wave + phase)
        })
        .collect();
    let swept = Picture::centred(IVec2::splat(CELL + 2), |p| {
        let offsets = spine.iter().map(|&point| p - point);
        let nearest = offsets.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
        body_ink(nearest.expect("the spine has points"), BODY_RADIUS)
    });
    swept.edged('o').framed(IVec2::splat(CELL))
}

/// A round piece of body. The game draws a row of beads where the body changes width or leaves its
/// path.
fn bead(diameter: i32, direction: Vec2) -> Picture {
    let radius = diameter as f32 / 2.0;
    let disc = Picture::centred(IVec2::splat(diameter), |p| {
        let inside = p.length() < radius;
        if inside {
            body_ink(p.reject_from(direction), radius)
        } else {
            CLEAR
        }
    });
    let size = IVec2::splat(*BEAD_DIAMETERS.end());
    let disc = disc.edged('o');
    Picture::new(size, |p| disc.get(p))
}

/// The cone that ends the tail, with its base in the middle of the picture.
fn tip(direction: Vec2) -> Picture {
    let cone = Picture::centred(IVec2::splat(24), |p| {
        let back = (-p.dot(direction)).clamp(0.0, TIP_LENGTH - 1.0);
        body_ink(p + direction * back, TIP_RADIUS - 1.9 * back / TIP_LENGTH)
    });
    cone.edged('o')
}
