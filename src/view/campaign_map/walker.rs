//! The snake on the map. It circles a point, and its body follows wherever that takes it.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use crate::feel::remaining;

use crate::view::body::bead;
use crate::view::face::{Face, Mood};
use crate::view::figure::{BODY_RADIUS, MARK_SCALES};
use crate::view::piece::Piece;
use crate::view::scenery::SHADOW;
use crate::view::{Canvas, Palette, art};

const BEADS: usize = 56;
/// In art pixels.
const SPACING: f32 = 2.0;
const ORBIT: Vec2 = vec2(27.0, 26.0);
/// In radians a second: at rest, and what a journey adds, so that it is soon coiled again.
const PACE: f32 = 1.3;
const HASTE: f32 = 13.0;
const HASTE_EASING: f32 = 0.55;

#[derive(Default)]
pub struct Walker {
    head: Vec2,
    angle: f32,
    /// From 1 on a journey to 0 at rest.
    haste: f32,
    /// Tail first.
    beads: Vec<Vec2>,
}

impl Walker {
    /// `to_go` is what is left of its journey, in stops.
    pub fn circle(&mut self, centre: Vec2, to_go: f32, seconds: f32) {
        self.haste = (self.haste * remaining(seconds, HASTE_EASING)).max(to_go.min(1.0));
        self.angle = (self.angle + (PACE + HASTE * self.haste) * seconds) % TAU;
        let spot = |angle: f32| centre + Vec2::from_angle(angle - 0.6) * ORBIT;
        if self.beads.is_empty() {
            // It has been round once already.
            self.beads.push(spot(self.angle - 6.0));
            (-60..0).for_each(|tenths| self.go_to(spot(self.angle + tenths as f32 / 10.0)));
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

    pub fn draw(&self, canvas: &mut Canvas, skin: usize, is_crowned: bool, time: f32) {
        let Some(&nape) = self.beads.iter().rev().nth(3) else {
            return;
        };
        let facing = (self.head - nape).normalize_or_zero();
        let face = Face {
            centre: self.head,
            facing,
            gape: 0.0,
            mood: Mood::Watching(facing),
            time,
            has_flower: false,
        };
        let links = || {
            self.beads
                .windows(2)
                .map(|pair| (pair[0], pair[1] - pair[0]))
        };
        let radius = |place: usize| (2.0 + 0.2 * place as f32).min(BODY_RADIUS - 0.5);
        let body =
            (links().enumerate()).map(|(place, (at, way))| bead(at, radius(place), way, None));
        let pieces: Vec<Piece> = body.chain([face.head(None)]).collect();
        face.draw_tongue(canvas);
        let shadow = (Palette::Shadow, SHADOW.as_vec2());
        for (paint, offset) in [
            shadow,
            (Palette::Skin(skin), Vec2::ZERO),
            (Palette::Flesh(skin), Vec2::ZERO),
        ] {
            for piece in &pieces {
                piece.put(&mut canvas.with(paint).shifted(offset));
            }
        }
        let mut skinned = canvas.with(Palette::Skin(skin));
        for (mark, (at, way)) in links().skip(22).step_by(6).take(5).enumerate() {
            skinned.float(
                art::MARK.facing(skin * MARK_SCALES.len() + 1 + mark % 2, way),
                at,
            );
        }
        face.draw_eyes(&mut skinned);
        if is_crowned {
            canvas.float(art::CROWN.frame(0), self.head - vec2(0.0, 13.0));
        }
    }
}
