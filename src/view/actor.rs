//! One snake, acting out what the rules say of it.

use std::f32::consts::PI;

use glam::{IVec2, Vec2};

use super::body::{Body, DIGESTED, Kind, Piece};
use super::effects::CELEBRATION_SECONDS;
use super::face::{Face, Mood};
use super::scenery::{self, SHADOW};
use super::{CELL, Paint, Pen, Rect, Style, art, food};
use crate::feel::{APPETITE_CELLS, BULGE_SLIP, remaining};
use crate::motion::{Glide, Pose};
use crate::play::Stride;
use crate::rules::{Board, Direction, Event, Outcome, World};

/// The head's jolt into an obstacle and back: its seconds, and its reach in art pixels.
const BUMP: (f32, f32) = (0.24, 4.0);
const MOUTH_EASING: f32 = 0.06;

pub struct Actor {
    number: usize,
    glide: Glide,
    bulges: Vec<f32>,
    gape: f32,
    gaze: Vec2,
    time: f32,
    /// The direction and time of its crash.
    crash: Option<(Direction, f32)>,
    won_at: Option<f32>,
}

impl Actor {
    pub fn new(world: &World, number: usize) -> Self {
        let glide = Glide::new(&world.snakes()[number]);
        let gaze = Pose::new(world, number, &glide).facing();
        Self {
            number,
            glide,
            bulges: Vec::new(),
            gape: 0.0,
            gaze,
            time: 0.9 * number as f32,
            crash: None,
            won_at: None,
        }
    }

    pub fn pose<'a>(&'a self, world: &'a World) -> Pose<'a> {
        Pose::new(world, self.number, &self.glide)
    }

    pub fn aim(&mut self, world: &World, exit: Direction) {
        self.glide.aim(&world.snakes()[self.number], exit);
    }

    pub fn react(&mut self, world: &World, event: Event) {
        match event {
            Event::Moved { snake, vacated } if snake == self.number => {
                self.glide.step(&world.snakes()[snake], vacated)
            }
            Event::Ate { snake, .. } if snake == self.number => self.bulges.push(-0.4),
            Event::Won { snake } if snake == self.number => self.won_at = Some(self.time),
            Event::Crashed { snake, toward } if snake == self.number => {
                self.crash = Some((toward, self.time))
            }
            _ => {}
        }
    }

    pub fn advance(&mut self, world: &World, stride: Stride, seconds: f32) {
        let snake = &world.snakes()[self.number];
        let covered = self.glide.advance(snake, stride, seconds);
        self.time += seconds;
        let gone = DIGESTED.min(snake.len() as f32 + 1.0);
        self.bulges.retain_mut(|depth| {
            *depth += BULGE_SLIP * covered;
            *depth < gone
        });

        let ahead = stride.exit.offset().as_vec2();
        let head = self.pose(world).head().position;
        let meal = food::nearest(world, head).map(|meal| meal - head);
        self.gaze = meal
            .filter(|_| stride.exit == snake.heading() && !stride.blocked)
            .unwrap_or(ahead);
        let is_near = |meal: Vec2| {
            meal.length() < APPETITE_CELLS
                && meal.dot(ahead) > 0.3
                && meal.perp_dot(ahead).abs() < 0.7
        };
        let wanted = f32::from(snake.alive() && meal.is_some_and(is_near));
        self.gape = wanted + (self.gape - wanted) * remaining(seconds, MOUTH_EASING);
    }

    /// Its sprites for this frame.
    pub fn figure(&self, world: &World, cells: Rect, style: Style) -> Figure {
        let pose = self.pose(world);
        let body = Body::new(pose, &self.bulges, style.calm);
        let (mood, bump) = match self.crash {
            Some((toward, at)) => {
                let progress = ((self.time - at) / BUMP.0).min(1.0);
                (
                    Mood::Dazed,
                    toward.offset().as_vec2()
                        * BUMP.1
                        * (2.0 * PI * progress).sin()
                        * (1.0 - progress),
                )
            }
            None if world.outcome() == Outcome::Won => (Mood::Delighted, Vec2::ZERO),
            None => (Mood::Watching(self.gaze), Vec2::ZERO),
        };
        let time = if style.calm && mood == Mood::Dazed {
            0.0
        } else {
            self.time
        };
        let face = Face {
            centre: body.head() + bump,
            facing: pose.facing(),
            gape: self.gape,
            mood,
            time,
        };
        let skin = (style.skin + self.number) % art::SKINS.len();
        Figure {
            pieces: body.pieces(cells, skin),
            face,
            skin,
            parade: self
                .won_at
                .map(|at| self.time - at)
                .filter(|&since| since < CELEBRATION_SECONDS && !style.calm),
        }
    }
}

pub struct Figure {
    pieces: Vec<Piece>,
    face: Face,
    skin: usize,
    /// While a win is celebrated, the time by which bands of every skin sweep over the snake.
    parade: Option<f32>,
}

impl Figure {
    pub fn draw_shadow(&self, pen: &mut Pen, board: &Board) {
        let mut pen = pen.clipped(scenery::floor(board));
        let solid = self
            .pieces
            .iter()
            .copied()
            .filter(|piece| piece.kind != Kind::Mark);
        for piece in solid.chain([self.face.head()]) {
            draw(
                &mut pen.with(Paint::Shadow),
                board,
                Piece {
                    corner: piece.corner + SHADOW.as_vec2(),
                    ..piece
                },
            );
        }
    }

    pub fn draw(&self, pen: &mut Pen, board: &Board) {
        let (whole, flesh) = (Paint::Skin(self.skin), Paint::Flesh(self.skin));
        let head = self.face.head();
        let head_area = Rect::around(self.face.centre.as_ivec2(), IVec2::splat(2 * CELL));
        // Only a wrapping edge cuts the snake off. A nose may push into a hedge.
        let mut cut =
            pen.clipped(scenery::floor(board).grown(if board.wraps() { 0 } else { CELL }));
        at_each_edge(&mut cut, board, head_area, |pen| self.face.draw_tongue(pen));
        for &piece in self.pieces.iter().chain([&head]) {
            if matches!(piece.kind, Kind::Bead | Kind::End) {
                draw(&mut cut.with(whole), board, piece);
            }
        }
        for &piece in self.pieces.iter().chain([&head]) {
            let paint = if matches!(piece.kind, Kind::Bead | Kind::End) {
                flesh
            } else {
                whole
            };
            let paint = match self.parade {
                Some(time) if piece.kind == Kind::Tile => {
                    let band = (piece.corner.element_sum() / (4 * CELL) as f32 - 3.0 * time).floor()
                        as i32;
                    Paint::Skin(band.rem_euclid(art::SKINS.len() as i32) as usize)
                }
                _ => paint,
            };
            draw(&mut cut.with(paint), board, piece);
        }
        at_each_edge(&mut cut.with(whole), board, head_area, |pen| {
            self.face.draw_eyes(pen)
        });
        self.face.draw_stars(pen);
    }
}

fn draw(pen: &mut Pen, board: &Board, piece: Piece) {
    let area = Rect::new(piece.corner.as_ivec2(), piece.frame.size());
    at_each_edge(pen, board, area, |pen| match piece.kind {
        Kind::Tile | Kind::Bead => pen.put(piece.frame, area.min),
        Kind::End | Kind::Mark => pen.shifted(piece.corner).put(piece.frame, IVec2::ZERO),
    });
}

/// Draws something once, and again across each wrapping edge that its `area` overhangs.
fn at_each_edge(pen: &mut Pen, board: &Board, area: Rect, mut draw: impl FnMut(&mut Pen)) {
    if !board.wraps() {
        return draw(pen);
    }
    let (size, area) = (board.size() * CELL, area.grown(1));
    let laps = Rect {
        min: area.min.div_euclid(size),
        max: area.max.div_euclid(size) + 1,
    };
    for lap in laps.points() {
        draw(&mut pen.shifted((-lap * size).as_vec2()));
    }
}
