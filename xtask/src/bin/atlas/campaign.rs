//! The campaign's path, level nodes and stars.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, ivec2, vec2};

use crate::picture::{CLEAR, Ink, LIGHT, Picture, tone};
use crate::sheet::Sheet;

/// A star pops in through these sizes, and rests on the last.
const POP_IN_SCALES: [f32; 5] = [0.4, 0.85, 1.3, 1.15, 1.0];

pub fn add(sheet: &mut Sheet) {
    sheet.add("glade", [disc(33.0, 2.0, '7')]);
    sheet.add("verge", [disc(11.0, 0.0, 'E')]);
    sheet.add("footpath", [disc(9.0, 0.0, 'O')]);
    let grit = |p: IVec2| match p.to_array() {
        [0..=2, 0] | [6..=7, 5] => 'Q',
        [0..=2, 1] => 'E',
        _ => CLEAR,
    };
    sheet.add("grit", [Picture::new(ivec2(8, 6), grit)]);
    sheet.add("level_node", ["STUVX", "eerRP", "bByYZ"].map(level_node));
    sheet.add(
        "large_star",
        POP_IN_SCALES.map(|size| star(size, "yYYZ").edged('b')),
    );
    sheet.add("large_star_slot", [star(1.0, "u").edged('N')]);
}

/// A flat disc. A row of discs forms a band, whose edge is ragged if `tufts` is above 0.
fn disc(radius: f32, tufts: f32, ink: Ink) -> Picture {
    Picture::centred(IVec2::splat(2 * (radius + tufts) as i32), |p| {
        let reach = radius + tufts * (17.0 * p.to_angle()).sin();
        if p.length() < reach { ink } else { CLEAR }
    })
}

/// The platform that stands for a level. `inks` holds the outline, then a ramp from dark to light.
fn level_node(inks: &str) -> Picture {
    let ink = |index: usize| char::from(inks.as_bytes()[index]);
    let reach = |p: Vec2, drop: f32| ((p - vec2(0.0, drop)) / vec2(16.0, 13.5)).length();
    let disc = Picture::centred(IVec2::splat(32), |p| match reach(p, -2.0) {
        ..0.76 => ink(3),
        ..1.0 => tone(&inks[2..], 1.4 * p.normalize().dot(LIGHT)),
        _ if reach(p, 2.0) < 1.0 => ink(if p.x < -6.0 { 2 } else { 1 }),
        _ => CLEAR,
    });
    disc.edged(ink(0))
}

/// A five-pointed star with a ridge along each point.
fn star(size: f32, ramp: &str) -> Picture {
    Picture::centred(IVec2::splat(46), |p| {
        let p = p / size - vec2(0.0, 1.5);
        let tips = (0..5).map(|tip| Vec2::from_angle(TAU * (tip as f32 / 5.0 - 0.25)));
        let tip = tips
            .max_by(|a, b| a.dot(p).total_cmp(&b.dot(p)))
            .unwrap_or_default();
        let along = tip.dot(p);
        let across = tip.perp_dot(p);
        if along + 1.9 * across.abs() > 18.5 || along > 16.5 {
            return CLEAR;
        }
        tone(ramp, (tip.perp() * across.signum() + 0.4 * tip).dot(LIGHT))
    })
}
