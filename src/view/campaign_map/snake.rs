//! The snake on the campaign map. Its head circles a point, and its body follows the head.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use crate::feel::remaining;
use crate::level::SkinId;
use crate::view::board::geometry::SHADOW;
use crate::view::snake::body::bead;
use crate::view::snake::head::{Face, Mood};
use crate::view::snake::metrics::{BODY_RADIUS, PATTERN_SCALES};
use crate::view::snake::piece::Piece;
use crate::view::{Canvas, Palette, art};

const BEADS: usize = 56;
/// The distance between beads, in art pixels.
const SPACING: f32 = 2.0;
/// The radii of the ellipse that the head circles on.
const ORBIT: Vec2 = vec2(27.0, 26.0);
/// The speed at which the head circles, in radians per second.
const RESTING_SPEED: f32 = 1.3;
/// The speed that is added while the snake travels, so that it soon coils up again.
const TRAVEL_SPEED: f32 = 13.0;
const BOOST_EASING: f32 = 0.55;

/// The position of the map's snake.
#[derive(Default)]
pub struct MapSnake {
    head: Vec2,
    angle: f32,
    /// 1 while the snake travels, falling to 0 at rest.
    boost: f32,
    /// The centres of the body's beads, tail first.
    beads: Vec<Vec2>,
}

impl MapSnake {
    /// Moves the head around `centre`. `distance_left` is how far the snake still has to travel, in
    /// levels.
    pub fn circle(&mut self, centre: Vec2, distance_left: f32, seconds: f32) {
        self.boost = (self.boost * remaining(seconds, BOOST_EASING)).max(distance_left.min(1.0));
        self.angle = (self.angle + (RESTING_SPEED + TRAVEL_SPEED * self.boost) * seconds) % TAU;
        let spot = |angle: f32| centre + Vec2::from_angle(angle - 0.6) * ORBIT;
        if self.beads.is_empty() {
            // A new snake starts as if it had already circled once.
            self.beads.push(spot(self.angle - 6.0));
            for tenths in -60..0 {
                self.go_to(spot(self.angle + tenths as f32 / 10.0));
            }
        }
        self.go_to(spot(self.angle));
    }

    fn go_to(&mut self, head: Vec2) {
        self.head = head;
        while let Some(&neck) = self
            .beads
            .last()
            .filter(|neck| neck.distance(head) > SPACING)
        {
            self.beads.push(neck + (head - neck).normalize() * SPACING);
        }
        self.beads.drain(..self.beads.len().saturating_sub(BEADS));
    }

    pub fn draw(&self, canvas: &mut Canvas, skin: SkinId, is_crowned: bool, time: f32) {
        let Some(&nape) = self.beads.iter().rev().nth(3) else {
            return;
        };
        let facing = (self.head - nape).normalize_or_zero();
        let face = Face {
            centre: self.head,
            facing,
            mouth_open: 0.0,
            mood: Mood::Watching(facing),
            time,
            has_flower: false,
        };
        let segments = || {
            self.beads
                .windows(2)
                .map(|pair| (pair[0], pair[1] - pair[0]))
        };
        let radius = |place: usize| (2.0 + 0.2 * place as f32).min(BODY_RADIUS - 0.5);
        let body = segments()
            .enumerate()
            .map(|(place, (at, direction))| bead(at, radius(place), direction, None));
        let pieces: Vec<Piece> = body.chain([face.piece(None)]).collect();
        face.draw_tongue(canvas);
        let shadow = (Palette::Shadow, SHADOW.as_vec2());
        for (palette, offset) in [
            shadow,
            (Palette::Skin(skin), Vec2::ZERO),
            (Palette::SkinWithoutOutline(skin), Vec2::ZERO),
        ] {
            for piece in &pieces {
                piece.put(&mut canvas.with(palette).shifted(offset));
            }
        }
        let mut skinned = canvas.with(Palette::Skin(skin));
        for (index, (at, direction)) in segments().skip(22).step_by(6).take(5).enumerate() {
            skinned.centre_smooth(
                art::PATTERN.facing(
                    skin as usize * PATTERN_SCALES.len() + 1 + index % 2,
                    direction,
                ),
                at,
            );
        }
        face.draw_eyes(&mut skinned);
        if is_crowned {
            canvas.centre_smooth(art::CROWN.frame(0), self.head - vec2(0.0, 13.0));
        }
    }
}
