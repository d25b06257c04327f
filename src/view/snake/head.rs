//! A snake's head: mouth, tongue and eyes.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, vec2};

use super::metrics::ANGLES;
use super::piece::{Kind, Piece};
use crate::motion::PortalEdge;
use crate::view::gfx::atlas::angle_index;
use crate::view::{Canvas, art};

/// Seconds between blinks, and between flicks of the tongue. They differ, so they seldom coincide.
const BLINK_EVERY: f32 = 3.7;
const FLICK_EVERY: f32 = 2.3;

/// The expression of the eyes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    /// Looking along this vector.
    Watching(Vec2),
    Dazed,
    Dizzy,
    Delighted,
}

/// A snake's head in one frame.
pub struct Face {
    /// The middle of the head, in art pixels.
    pub centre: Vec2,
    pub facing: Vec2,
    /// From 0 for a shut mouth to 1.
    pub mouth_open: f32,
    pub mood: Mood,
    pub time: f32,
    /// A snake that cannot be hurt wears a flower.
    pub has_flower: bool,
}

impl Face {
    pub fn piece(&self, portal_edge: Option<PortalEdge>) -> Piece {
        Piece::centred(
            art::HEAD.facing(self.mouth(), self.facing),
            self.centre,
            Kind::End,
            portal_edge,
        )
    }

    fn mouth(&self) -> usize {
        (self.mouth_open * 2.0).round() as usize
    }

    /// Rotates `offset` from a head that faces right to the angle at which this head is drawn.
    fn rotated_offset(&self, offset: Vec2) -> IVec2 {
        let drawn = Vec2::from_angle(angle_index(self.facing) as f32 * TAU / ANGLES as f32);
        drawn.rotate(offset).round().as_ivec2()
    }

    /// Call this before drawing the head, which covers the root of the tongue.
    pub fn draw_tongue(&self, canvas: &mut Canvas) {
        let flick = ((self.time + 1.0) % FLICK_EVERY / 0.055) as usize;
        if let (Some(&length), Mood::Watching(_), 0) =
            ([0, 1, 2, 1, 2, 2, 1, 0].get(flick), self.mood, self.mouth())
        {
            canvas.shifted(self.centre).centre(
                art::TONGUE.facing(length, self.facing),
                self.rotated_offset(vec2(11.0, 0.0)),
            );
        }
    }

    pub fn draw_eyes(&self, canvas: &mut Canvas) {
        let mut canvas = canvas.shifted(self.centre);
        let (eye, gaze) = match self.mood {
            Mood::Watching(_)
                if self.time % BLINK_EVERY > BLINK_EVERY - 0.12 && self.mouth_open < 0.1 =>
            {
                (1, None)
            }
            Mood::Watching(gaze) => (0, Some((gaze.normalize_or_zero() * 1.7).round().as_ivec2())),
            Mood::Dazed => (2, None),
            Mood::Dizzy => (4, None),
            Mood::Delighted => (3, None),
        };
        for side in [-1.0, 1.0] {
            let socket = self.rotated_offset(vec2(-2.0 - self.mouth() as f32, 5.2 * side));
            canvas.centre(art::EYE.frame(eye), socket);
            if let Some(gaze) = gaze {
                canvas.centre(art::PUPIL.frame(0), socket + gaze);
            }
        }
        if self.has_flower {
            canvas.centre(art::DAISY.frame(0), self.rotated_offset(vec2(-10.0, -6.0)));
        }
    }

    /// Draws the stars that circle a dazed or dizzy head.
    pub fn draw_stars(&self, canvas: &mut Canvas) {
        if !matches!(self.mood, Mood::Dazed | Mood::Dizzy) {
            return;
        }
        for star in 0..3 {
            let orbit = Vec2::from_angle(4.0 * self.time + star as f32 * TAU / 3.0);
            let frame = art::STAR.frame(usize::from(orbit.y < 0.0));
            canvas.centre_smooth(
                frame,
                self.centre + orbit * vec2(12.0, 4.0) - vec2(0.0, 12.0),
            );
        }
    }
}
