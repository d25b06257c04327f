//! Portals, the halo of a portal apple, and the ring where a snake passes through a portal.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, vec2};

use crate::picture::{CLEAR, Picture, tone};
use crate::sheet::Sheet;

const FRAMES: usize = 6;

/// Portals use the snake's inks, so that each pair can take the colours of a skin.
pub fn add(sheet: &mut Sheet) {
    let turns = || (0..FRAMES).map(|frame| frame as f32 / FRAMES as f32);
    sheet.add("portal", turns().map(portal));
    sheet.add("portal_exit", [portal_exit()]);
    sheet.add("halo", turns().map(halo));
    let axes = [vec2(11.5, 3.6), vec2(3.6, 11.5)];
    sheet.add(
        "portal_ring",
        axes.into_iter().flat_map(|radii| {
            [
                portal_ring(radii, ['Y', 'Z']),
                portal_ring(radii, ['Z', 'W']),
            ]
        }),
    );
}

/// How far round a circle `p` lies, in turns of a pattern that repeats three times.
fn arm(p: Vec2) -> f32 {
    3.0 * p.to_angle() / TAU + 0.013
}

fn portal(turn: f32) -> Picture {
    let disc = Picture::centred(IVec2::splat(22), |p| match p.length() {
        10.9.. => CLEAR,
        8.4.. => 'l',
        ..2.2 => 'o',
        radius => tone(
            "oodmq",
            2.0 * (arm(p) + radius / 6.0 + turn).rem_euclid(1.0) - 1.0,
        ),
    });
    disc.edged('o')
}

/// The exit of a one-way portal, which looks shut and is not animated.
fn portal_exit() -> Picture {
    let disc = Picture::centred(IVec2::splat(22), |p| match p.length() {
        10.9.. => CLEAR,
        8.4.. => 'l',
        7.2.. => 'o',
        _ if (p.x.abs() - p.y.abs()).abs() < 1.1 => 'T',
        _ => 'V',
    });
    disc.edged('o')
}

fn halo(turn: f32) -> Picture {
    let ring = Picture::centred(IVec2::splat(26), |p| match p.length() {
        12.6.. => CLEAR,
        9.0.. => tone("dmlq", 2.0 * (arm(p) + turn).rem_euclid(1.0) - 1.0),
        _ => 'o',
    });
    ring.edged('o')
}

/// A ring seen from the side. It covers the cut where a snake passes through a portal.
fn portal_ring(radii: Vec2, [rim, glow]: [char; 2]) -> Picture {
    let hoop = Picture::centred(IVec2::splat(24), |p| match (p / radii).length() {
        1.0.. => CLEAR,
        0.55.. => rim,
        _ => glow,
    });
    hoop.edged('b')
}
