//! One snake, acting out what the rules say of it.

use std::f32::consts::PI;

use glam::Vec2;

use super::body::{Body, DIGESTED};
use super::effects::CELEBRATION_SECONDS;
use super::face::{Face, Mood};
use super::model::Model;
use super::{CELL, Rect, Style, burrow, items};
use crate::feel::{APPETITE_CELLS, BULGE_SLIP, remaining};
use crate::motion::{Glide, Pose};
use crate::play::StepProgress;
use crate::rules::{Direction, Event, Twist, World};

/// The head's jolt into an obstacle and back: its seconds, and its reach in art pixels.
const BUMP: (f32, f32) = (0.24, 4.0);
const MOUTH_EASING: f32 = 0.06;
const LIGHT_EASING: f32 = 0.15;
/// The time in which an old head narrows to a tail.
const SWAP_SECONDS: f32 = 0.25;

/// A rival is seen to crash, turns faint half way through this time, and is then gone.
const VANISHING_SECONDS: f32 = 0.5;

pub struct SnakeAnimation {
    number: usize,
    glide: Glide,
    bulges: Vec<f32>,
    gape: f32,
    gaze: Vec2,
    time: f32,
    /// The direction and time of its crash.
    crash: Option<(Direction, f32)>,
    won_at: Option<f32>,
    /// The cells of it that have gone down the burrow.
    sunk: f32,
    swapped_at: Option<f32>,
    /// The radius of its light, in cells.
    light: Option<f32>,
}

impl SnakeAnimation {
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
            sunk: 0.0,
            swapped_at: None,
            light: light(world, number),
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
            Event::Waited { snake } if snake == self.number => self.glide.wait(),
            Event::Swapped { snake } if snake == self.number => {
                self.glide.swap(&world.snakes()[snake]);
                (self.bulges, self.swapped_at) = (Vec::new(), Some(self.time));
            }
            Event::Won { snake } if snake == self.number || world.is_home(self.number) => {
                self.won_at = Some(self.time)
            }
            Event::Crashed { snake, toward } if snake == self.number => {
                self.crash = Some((toward, self.time))
            }
            _ => {}
        }
    }

    pub fn advance(&mut self, world: &World, step_progress: StepProgress, seconds: f32) {
        let snake = &world.snakes()[self.number];
        let covered = self.glide.advance(snake, step_progress, seconds);
        self.time += seconds;
        let eased = |(shown, wanted): (f32, f32)| {
            wanted + (shown - wanted) * remaining(seconds, LIGHT_EASING)
        };
        self.light = self.light.zip(light(world, self.number)).map(eased);
        let dived = self.dive(world);
        let gone = DIGESTED.min(snake.len() as f32 + 1.0);
        self.bulges.retain_mut(|depth| {
            *depth += BULGE_SLIP * covered - dived;
            *depth < gone
        });

        let ahead = step_progress.exit.offset().as_vec2();
        let head = self.pose(world).head().position;
        let meal = items::nearest(world, head).map(|meal| meal - head);
        self.gaze = meal
            .filter(|_| step_progress.exit == snake.heading() && !step_progress.blocked)
            .unwrap_or(ahead);
        let is_near = |meal: Vec2| {
            meal.length() < APPETITE_CELLS
                && meal.dot(ahead) > 0.3
                && meal.perp_dot(ahead).abs() < 0.7
        };
        let is_food = world.crates().is_empty() && world.open_burrow().is_none();
        let wanted = f32::from(snake.alive() && is_food && meal.is_some_and(is_near));
        self.gape = wanted + (self.gape - wanted) * remaining(seconds, MOUTH_EASING);
    }

    /// Slides on down the burrow, faster and faster so that any snake takes about a second. Returns
    /// the cells covered.
    fn dive(&mut self, world: &World) -> f32 {
        let Some(at) = self.won_at.filter(|_| world.is_home(self.number)) else {
            return 0.0;
        };
        let (step, length) = (
            world.step_ms() as f32 / 1000.0,
            self.pose(world).length() + 2.0,
        );
        let since = (self.time - at - step / 2.0).max(0.0);
        let sunk = (since / step + length * since * since).min(length);
        sunk - std::mem::replace(&mut self.sunk, sunk)
    }

    /// A rival that has crashed is off the board, and only lingers.
    pub fn is_on_stage(&self, world: &World) -> bool {
        self.presence(world) > 0.0
    }

    fn presence(&self, world: &World) -> f32 {
        if world.snakes()[self.number].alive() || !world.is_rival(self.number) {
            return 1.0;
        }
        (self.crash).map_or(0.0, |(_, at)| 1.0 - (self.time - at) / VANISHING_SECONDS)
    }

    /// Its sprites for this frame.
    pub fn model(&self, world: &World, cells: Rect, style: Style) -> Model {
        let pose = self.pose(world);
        let blunt = self
            .swapped_at
            .map_or(0.0, |at| 1.0 - (self.time - at) / SWAP_SECONDS)
            .max(0.0);
        let body = Body::new(pose, &self.bulges, blunt, style.reduced_motion).sunk_by(self.sunk);
        let head = world.snakes()[self.number].body_cell(0);
        let mood = match self.crash {
            Some(_) => Mood::Dazed,
            None if self.won_at.is_some() => Mood::Delighted,
            None if world.snakes()[self.number].dizzy() > 0 => Mood::Dizzy,
            None => Mood::Watching(self.gaze),
        };
        let face = Face {
            centre: body.head()
                + self.bump()
                + head.entered.offset().as_vec2() * self.sunk.min(2.0) * CELL as f32,
            facing: pose.facing(),
            gape: self.gape,
            mood,
            time: if style.reduced_motion && !matches!(mood, Mood::Watching(_)) {
                0.0
            } else {
                self.time
            },
            has_flower: world.rules().twists.contains(Twist::Peaceful),
        };
        let skin = style.skin_of(self.number);
        let (mut pieces, gates) = body.pieces(cells, skin);
        let hole = (self.sunk > 0.0).then(|| burrow::gate(head));
        pieces.push(face.head(hole.or(pose.gate_beside(&pose.head()))));
        let parade = self
            .won_at
            .filter(|_| world.burrow().is_none())
            .map(|at| self.time - at)
            .filter(|&since| since < CELEBRATION_SECONDS && !style.reduced_motion);
        Model {
            pieces,
            face,
            gates,
            skin,
            parade,
            is_faint: self.presence(world) < 0.5,
        }
    }

    fn bump(&self) -> Vec2 {
        self.crash.map_or(Vec2::ZERO, |(toward, at)| {
            let progress = ((self.time - at) / BUMP.0).min(1.0);
            toward.offset().as_vec2() * BUMP.1 * (2.0 * PI * progress).sin() * (1.0 - progress)
        })
    }

    /// Its pool of light at night: the centre and the radius in art pixels.
    pub fn light(&self, world: &World) -> Option<(Vec2, f32)> {
        Some((
            self.pose(world).head().position * CELL as f32,
            self.light? * CELL as f32,
        ))
    }
}

fn light(world: &World, snake: usize) -> Option<f32> {
    world.light(snake).map(|tenths| tenths as f32 / 10.0)
}
