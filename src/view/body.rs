//! A snake's body as sprites.
//!
//! Most cells hold one straight or corner tile. Where the body changes width or leaves its track
//! (the neck, a meal, the taper), a row of round beads takes the tile's place. Beads go down twice,
//! first whole and then without their outline, so that a line is left only round the lot.

use glam::{IVec2, Vec2};

use super::Rect;
use super::art::{self, angle};
use super::figure::*;
use crate::feel::WAVE_DRIFT;
use crate::motion::{Crossing, Pose, Segment};

const BEADS_PER_CELL: usize = 10;
/// Lengths in cells.
const NECK: f32 = 1.3;
const LONGEST_TAPER: f32 = 4.0;
const BULGE_REACH: f32 = 0.8;
/// Art pixels kept between a mark and the edge, as a mark and a bead are rounded apart.
const MARK_MARGIN: f32 = 2.6;
/// A meal has gone by this depth.
pub const DIGESTED: f32 = 16.0;

/// A sprite and its top left corner, in art pixels.
#[derive(Clone, Copy)]
pub struct Piece {
    pub frame: Rect,
    pub corner: Vec2,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Tile,
    Bead,
    /// A part that sits on screen pixels: the head or the tip of the tail.
    End,
    Mark,
}

impl Piece {
    pub fn centred(frame: Rect, centre: Vec2, kind: Kind) -> Self {
        Self {
            frame,
            corner: centre - (frame.size() / 2).as_vec2(),
            kind,
        }
    }
}

pub struct Body<'a> {
    pose: Pose<'a>,
    /// The depths of the meals on their way down.
    bulges: &'a [f32],
    /// The depth at which the beads end and the tip begins.
    end: f32,
    taper: f32,
    /// How far into a wave the head's cell begins, in cells.
    wave: f32,
}

impl<'a> Body<'a> {
    pub fn new(pose: Pose<'a>, bulges: &'a [f32], calm: bool) -> Self {
        let (steps, phase) = pose.odometer();
        // The count wraps where the wave repeats, so that a long game costs no precision.
        let steps = (steps % (100 * WAVE_CELLS as u64)) as f32;
        let drift = if calm {
            0.0
        } else {
            WAVE_DRIFT * (steps + phase)
        };
        let length = pose.length();
        Self {
            pose,
            bulges,
            end: length + 0.5 - TIP_LENGTH / CELL as f32,
            taper: (0.55 * length).clamp(0.6, LONGEST_TAPER),
            wave: steps - drift,
        }
    }

    /// The middle of the head.
    pub fn head(&self) -> Vec2 {
        self.centre(&self.pose.head(), self.wave)
    }

    /// Everything but the head, tail first and then the pattern.
    pub fn pieces(&self, cells: Rect, skin: usize) -> Vec<Piece> {
        let segments = self.pose.segments(cells.min, cells.max);
        let mut pieces = Vec::with_capacity(3 * segments.len() + 100);
        if self.pose.length() > 0.0 {
            pieces.push(self.tip());
        }
        // Indices come from the cells, as the first segment may trail into the second's.
        let phase = self.pose.odometer().1;
        let index = |segment: &Segment| segment.index - (segment.phase - phase).round() as usize;
        for segment in &segments {
            self.fill_cell(index(segment), &mut pieces);
        }
        for segment in &segments {
            let between = self.pose.along(segment.index, segment.phase - 0.5);
            pieces.extend(self.mark(segment, skin, 0));
            pieces.extend(self.mark(&between, skin, 1));
        }
        pieces
    }

    fn fill_cell(&self, index: usize, pieces: &mut Vec<Piece>) {
        let back = index as f32 + self.pose.odometer().1;
        let front = back - 1.0;
        let is_swollen = |&bulge: &f32| (front - BULGE_REACH..back + BULGE_REACH).contains(&bulge);
        if front >= NECK && back <= self.end - self.taper && !self.bulges.iter().any(is_swollen) {
            pieces.push(self.tile(index));
            return;
        }
        // Beads keep their places on the ground, so the outline lies as still as a tile's.
        for step in 0..BEADS_PER_CELL {
            let phase = step as f32 / BEADS_PER_CELL as f32;
            if (0.0..=self.end).contains(&(back - phase)) {
                pieces.push(self.bead(&self.pose.along(index, phase)));
            }
        }
    }

    fn tile(&self, index: usize) -> Piece {
        let Crossing { cell, enter, exit } = self.pose.crossing(index);
        let wave = (self.tile_wave() - (index % WAVE_CELLS) as f32) / WAVE_CELLS as f32;
        let wave =
            ((wave * WAVE_FRAMES as f32).round() as i32).rem_euclid(WAVE_FRAMES as i32) as usize;
        let (strip, shape) = if enter == exit {
            (art::BODY, enter as usize)
        } else {
            (
                art::CORNER,
                2 * enter as usize + usize::from(exit == enter.right()),
            )
        };
        Piece {
            frame: strip.frame(shape * WAVE_FRAMES + wave),
            corner: (cell * CELL).as_vec2(),
            kind: Kind::Tile,
        }
    }

    fn bead(&self, at: &Segment) -> Piece {
        let (centre, radius) = (
            self.centre(at, self.tile_wave()),
            self.radius(self.pose.depth(at)),
        );
        // Each flank is rounded on its own, as it would be by sweeping a disc over the pixels.
        let spans = (centre + radius).round() - (centre - radius).round();
        let across = if at.direction.x.abs() > at.direction.y.abs() {
            spans.y
        } else {
            spans.x
        };
        let diameter = (across as i32).clamp(*BEAD_DIAMETERS.start(), *BEAD_DIAMETERS.end());
        let set = (diameter - BEAD_DIAMETERS.start()) as usize;
        let frame = art::BEAD.frame(set * ANGLES / 2 + angle(at.direction) % (ANGLES / 2));
        let frame = Rect::new(frame.min, IVec2::splat(diameter));
        Piece {
            frame,
            corner: (centre - diameter as f32 / 2.0).round(),
            kind: Kind::Bead,
        }
    }

    fn tip(&self) -> Piece {
        let middle = self.pose.at(self.end + TIP_LENGTH / CELL as f32 / 2.0);
        let frame = art::TAIL.facing(0, middle.direction);
        Piece::centred(frame, self.on_spine(&self.pose.at(self.end)), Kind::End)
    }

    /// Every second mark is a size smaller, which gives the pattern a rhythm.
    fn mark(&self, at: &Segment, skin: usize, smaller: usize) -> Option<Piece> {
        let depth = self.pose.depth(at);
        let room = (self.radius(depth) - MARK_MARGIN) / (BODY_RADIUS - MARK_MARGIN);
        let size = MARK_SCALES.iter().position(|&scale| scale <= room)?;
        let size = (size + smaller).min(MARK_SCALES.len() - 1);
        let frame = art::MARK.facing(skin * MARK_SCALES.len() + size, at.direction);
        (0.75..self.end)
            .contains(&depth)
            .then(|| Piece::centred(frame, self.on_spine(at), Kind::Mark))
    }

    fn radius(&self, depth: f32) -> f32 {
        let into_taper = ((depth - self.end) / self.taper + 1.0).clamp(0.0, 1.0);
        let radius =
            BODY_RADIUS - (BODY_RADIUS - TIP_RADIUS) * into_taper * (0.3 + 0.7 * into_taper);
        let neck = hump((depth - 0.6) / (NECK - 0.6)).max(f32::from(depth < 0.6));
        let swelling =
            |&bulge: &f32| hump((depth - bulge) / BULGE_REACH) * (1.0 - (bulge / DIGESTED).powi(2));
        radius - 1.1 * neck + 2.6 * self.bulges.iter().map(swelling).fold(0.0, f32::max)
    }

    /// The wave as the tiles' frames have it.
    fn tile_wave(&self) -> f32 {
        let frame = WAVE_CELLS as f32 / WAVE_FRAMES as f32;
        (self.wave / frame).round() * frame
    }

    fn sway(&self, at: &Segment, wave: f32) -> f32 {
        sway(wave - (at.index % WAVE_CELLS) as f32 + at.phase)
    }

    fn centre(&self, at: &Segment, wave: f32) -> Vec2 {
        at.position * CELL as f32 + at.direction.perp() * self.sway(at, wave)
    }

    /// Smooth along the body, but across it in whole art pixels like the outline.
    fn on_spine(&self, at: &Segment) -> Vec2 {
        at.position * CELL as f32 + at.direction.perp() * self.sway(at, self.tile_wave()).round()
    }
}

/// 1 at 0, and easing to nothing at -1 and 1.
fn hump(x: f32) -> f32 {
    (1.0 - x * x).max(0.0).powi(2)
}
