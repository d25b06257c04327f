//! Builds the sprites of a snake's body.
//!
//! Most cells hold one straight or corner tile. Where the body changes width or leaves its path
//! (the neck, a meal, the taper), a row of round beads replaces the tile. Beads are drawn twice,
//! first with their outline and then without, so that only the outline of the whole row remains.

use glam::{IVec2, Vec2};

use super::metrics::{
    ANGLES, BEAD_DIAMETERS, BODY_RADIUS, CELL, PATTERN_SCALES, TIP_LENGTH, TIP_RADIUS, WAVE_CELLS,
    WAVE_FRAMES, sway,
};
use super::piece::{Kind, Piece};
use crate::feel::WAVE_DRIFT;
use crate::level::SkinId;
use crate::motion::{Crossing, PortalEdge, Pose, Segment};
use crate::view::gfx::atlas::angle_index;
use crate::view::{Rect, art};

const BEADS_PER_CELL: usize = 10;
/// The length of the neck. This and the next three lengths are in cells.
const NECK: f32 = 1.3;
const LONGEST_TAPER: f32 = 4.0;
const BULGE_REACH: f32 = 0.8;
const FRAME_CELLS: f32 = WAVE_CELLS as f32 / WAVE_FRAMES as f32;
/// Art pixels kept between the pattern and the body's edge, because the two are rounded separately.
const PATTERN_MARGIN: f32 = 2.6;
/// The bulge of a meal has vanished at this depth.
pub const DIGESTED_DEPTH: f32 = 16.0;

/// The shape of a snake's body in one frame.
pub struct Body<'a> {
    pose: Pose<'a>,
    /// The depths of the meals on their way down.
    bulges: &'a [f32],
    /// The depth at which the beads end and the tip begins.
    end: f32,
    taper: f32,
    /// 1 just after the head and the tail have swapped, falling to 0 as the tail narrows.
    tail_bluntness: f32,
    /// How far into a wave the head's cell begins, in cells.
    wave: f32,
    /// `wave`, rounded to the frames of a body tile.
    wave_frame: i32,
}

impl<'a> Body<'a> {
    pub fn new(
        pose: Pose<'a>,
        bulges: &'a [f32],
        tail_bluntness: f32,
        reduced_motion: bool,
    ) -> Self {
        let (steps, phase) = pose.steps_and_phase();
        // The count wraps where the wave repeats, so that a long game costs no precision.
        let steps = (steps % (100 * WAVE_CELLS as u64)) as f32;
        let drift = if reduced_motion {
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
            tail_bluntness,
            wave: steps - drift,
            wave_frame: ((steps - drift) / FRAME_CELLS).round() as i32,
        }
    }

    /// Shortens the body by the length that has gone down the burrow. The pose's head is at the
    /// burrow.
    pub fn sunk_by(mut self, cells: f32) -> Self {
        self.end -= cells;

        self
    }

    /// The middle of the head.
    pub fn head(&self) -> Vec2 {
        self.centre(&self.pose.head(), self.wave)
    }

    /// Everything but the head, tail first, and the portals that it passes through.
    pub fn pieces(&self, cells: Rect, skin: SkinId) -> (Vec<Piece>, Vec<PortalEdge>) {
        let segments = self.pose.segments(cells.min, cells.max);
        let mut pieces = Vec::with_capacity(3 * segments.len() + 100);
        let mut portal_edges = Vec::new();
        if self.pose.length() > 0.0 && self.end > 0.0 && self.pose.is_gap(0).is_none() {
            pieces.push(self.tip());
        }
        let phase = self.pose.steps_and_phase().1;
        let mut behind = None;
        let mut pattern_cache = [None; 16 * WAVE_CELLS * 2];
        for segment in &segments {
            // A segment that trails the clock lies in the cell behind its own.
            let index = segment.index - (segment.phase - phase + 0.5) as usize;
            let is_passing = (-0.7..self.end + 0.6).contains(&(index as f32 + phase - 1.0));
            if is_passing {
                portal_edges.extend(self.pose.portal_edge(index));
            }
            if let Some(is_gap) = self.pose.is_gap(index) {
                self.add_dotted_cell(index, is_gap, skin, &mut pieces);
                continue;
            }
            self.fill_cell(index, &mut pieces);
            // The pattern overhangs the next cell, so it is added after that cell's body.
            if let Some(behind) = behind.replace(segment) {
                self.add_pattern(behind, skin, &mut pattern_cache, &mut pieces);
            }
        }
        if let Some(behind) = behind {
            self.add_pattern(behind, skin, &mut pattern_cache, &mut pieces);
        }
        (pieces, portal_edges)
    }

    /// A dotted snake is a row of balls, which appear behind the head and shrink away at the tail.
    fn add_dotted_cell(&self, index: usize, is_gap: bool, skin: SkinId, pieces: &mut Vec<Piece>) {
        let cell = self.pose.crossing(index).cell;
        let middle = self.pose.along(index, 0.5);
        let depth = self.pose.depth(&middle);
        let centre = (cell * CELL + CELL / 2).as_vec2();
        let radius = if is_gap {
            2.0
        } else {
            9.0 * (self.end + 1.1 - depth).min(1.0)
        };
        if (-0.05..self.end + 0.8).contains(&depth) {
            pieces.push(bead(centre, radius, middle.direction, None));
            let pattern_piece =
                art::PATTERN.facing(skin as usize * PATTERN_SCALES.len(), middle.direction);
            if radius > BODY_RADIUS {
                pieces.push(Piece::centred(pattern_piece, centre, Kind::Pattern, None));
            }
        }
    }

    fn fill_cell(&self, index: usize, pieces: &mut Vec<Piece>) {
        let back = index as f32 + self.pose.steps_and_phase().1;
        let front = back - 1.0;
        let is_swollen = |&bulge: &f32| (front - BULGE_REACH..back + BULGE_REACH).contains(&bulge);
        let Crossing { enter, exit, .. } = self.pose.crossing(index);
        let is_even = || {
            front >= NECK && back <= self.end - self.taper && !self.bulges.iter().any(is_swollen)
        };
        if exit != enter.opposite() && (self.is_plain(index) || is_even()) {
            pieces.push(self.tile(index));
            return;
        }
        // Beads stay in fixed places on the ground, so their outline is as steady as a tile's.
        for step in 0..BEADS_PER_CELL {
            let phase = step as f32 / BEADS_PER_CELL as f32;
            if (0.0..=self.end).contains(&(back - phase)) {
                let at = self.pose.along(index, phase);
                let centre = self.centre(&at, self.tile_wave());
                let radius = self.radius(back - phase);
                pieces.push(bead(
                    centre,
                    radius,
                    at.direction,
                    self.pose.portal_edge_beside(&at),
                ));
            }
        }
    }

    fn tile(&self, index: usize) -> Piece {
        let Crossing { cell, enter, exit } = self.pose.crossing(index);
        let behind = index % WAVE_CELLS * WAVE_FRAMES / WAVE_CELLS;
        let wave = (self.wave_frame - behind as i32).rem_euclid(WAVE_FRAMES as i32) as usize;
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
            portal_edge: None,
        }
    }

    fn tip(&self) -> Piece {
        let middle = self.pose.at(self.end + TIP_LENGTH / CELL as f32 / 2.0);
        let frame = art::TAIL.facing(0, middle.direction);
        let base = self.pose.at(self.end);
        Piece::centred(
            frame,
            self.on_spine(&base),
            Kind::End,
            self.pose.portal_edge_beside(&base),
        )
    }

    /// Adds the two pattern sprites of a segment. The second is a size smaller, for variety.
    ///
    /// In the plain middle of a body, the pattern is the same in all cells that have the same shape
    /// and the same part of the wave. `pattern_cache` holds each such sprite, relative to its cell.
    fn add_pattern(
        &self,
        segment: &Segment,
        skin: SkinId,
        pattern_cache: &mut [Option<Piece>],
        pieces: &mut Vec<Piece>,
    ) {
        for smaller in [0, 1] {
            let phase = segment.phase - 0.5 * smaller as f32;
            let compute =
                || self.pattern_piece(&self.pose.along(segment.index, phase), skin, smaller);
            if !self.is_plain(segment.index) {
                pieces.extend(compute());
                continue;
            }
            let index = segment.index + usize::from(phase < 0.0);
            let Crossing { cell, enter, exit } = self.pose.crossing(index);
            let shape = 4 * enter as usize + exit as usize;
            let cached =
                &mut pattern_cache[(shape * WAVE_CELLS + index % WAVE_CELLS) * 2 + smaller];
            let corner = (cell * CELL).as_vec2();
            if cached.is_none() {
                *cached = compute().map(|pattern_piece| pattern_piece.moved(-corner));
            }
            if let Some(pattern_piece) = cached {
                pieces.push(pattern_piece.moved(corner));
            }
        }
    }

    /// Whether this cell and its neighbours are clear of meals, the taper and any portal.
    fn is_plain(&self, index: usize) -> bool {
        (DIGESTED_DEPTH + 3.0..self.end - self.taper - 3.0).contains(&(index as f32))
            && !self.pose.has_portals()
    }

    fn pattern_piece(&self, at: &Segment, skin: SkinId, smaller: usize) -> Option<Piece> {
        let depth = self.pose.depth(at);
        let room = (self.radius(depth) - PATTERN_MARGIN) / (BODY_RADIUS - PATTERN_MARGIN);
        let size = PATTERN_SCALES.iter().position(|&scale| scale <= room)?;
        let size = (size + smaller).min(PATTERN_SCALES.len() - 1);
        let frame = art::PATTERN.facing(skin as usize * PATTERN_SCALES.len() + size, at.direction);
        (0.75..self.end).contains(&depth).then(|| {
            Piece::centred(
                frame,
                self.on_spine(at),
                Kind::Pattern,
                self.pose.portal_edge_beside(at),
            )
        })
    }

    fn radius(&self, depth: f32) -> f32 {
        let into_taper = ((depth - self.end) / self.taper + 1.0).clamp(0.0, 1.0);
        let radius =
            BODY_RADIUS - (BODY_RADIUS - TIP_RADIUS) * into_taper * (0.3 + 0.7 * into_taper);
        let radius = radius + (9.5 - radius) * self.tail_bluntness * into_taper;
        let neck = hump((depth - 0.6) / (NECK - 0.6)).max(f32::from(depth < 0.6));
        let swelling = |&bulge: &f32| {
            hump((depth - bulge) / BULGE_REACH) * (1.0 - (bulge / DIGESTED_DEPTH).powi(2))
        };
        radius - 1.1 * neck + 2.6 * self.bulges.iter().map(swelling).fold(0.0, f32::max)
    }

    /// The position in the wave that the tiles show, in cells.
    fn tile_wave(&self) -> f32 {
        self.wave_frame as f32 * FRAME_CELLS
    }

    fn sway(&self, at: &Segment, wave: f32) -> f32 {
        sway(wave - (at.index % WAVE_CELLS) as f32 + at.phase)
    }

    fn centre(&self, at: &Segment, wave: f32) -> Vec2 {
        at.position * CELL as f32 + at.direction.perp() * self.sway(at, wave)
    }

    /// A point on the spine. It moves smoothly along the body, but sways in whole art pixels like
    /// the outline.
    fn on_spine(&self, at: &Segment) -> Vec2 {
        at.position * CELL as f32 + at.direction.perp() * self.sway(at, self.tile_wave()).round()
    }
}

/// A round piece of body.
pub fn bead(centre: Vec2, radius: f32, direction: Vec2, portal_edge: Option<PortalEdge>) -> Piece {
    // Each flank is rounded on its own, as it would be by sweeping a disc over the pixels.
    let spans = (centre + radius).round() - (centre - radius).round();
    let across = if direction.x.abs() > direction.y.abs() {
        spans.y
    } else {
        spans.x
    };
    let diameter = (across as i32).clamp(*BEAD_DIAMETERS.start(), *BEAD_DIAMETERS.end());
    let set = (diameter - BEAD_DIAMETERS.start()) as usize;
    let frame = art::BEAD.frame(set * ANGLES / 2 + angle_index(direction) % (ANGLES / 2));
    let frame = Rect::new(frame.min, IVec2::splat(diameter));
    Piece {
        frame,
        corner: (centre - diameter as f32 / 2.0).round(),
        kind: Kind::Bead,
        portal_edge,
    }
}

/// A smooth bump that is 1 at 0, and 0 at -1 and 1.
fn hump(x: f32) -> f32 {
    (1.0 - x * x).max(0.0).powi(2)
}
