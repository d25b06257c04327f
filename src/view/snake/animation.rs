//! Animates one snake from the events of the rules.

use std::f32::consts::PI;

use glam::Vec2;

use super::body::{Body, DIGESTED_DEPTH};
use super::head::{Face, Mood};
use super::sprites::SnakeSprites;
use crate::feel::{APPETITE_CELLS, BULGE_SLIP, remaining};
use crate::motion::{Pose, SnakeMotion};
use crate::play::StepProgress;
use crate::rules::{Direction, Event, Twist, World};
use crate::view::board::effects::CELEBRATION_SECONDS;
use crate::view::board::{burrow, items};
use crate::view::{CELL, Rect, Style};

/// The duration of the head's jolt into an obstacle and back.
const BUMP_SECONDS: f32 = 0.24;
/// The reach of that jolt, in art pixels.
const BUMP_PIXELS: f32 = 4.0;
/// Easing times in seconds, as `feel::remaining` uses them.
const MOUTH_EASING: f32 = 0.06;
const LIGHT_EASING: f32 = 0.15;
/// The time in which an old head narrows to a tail.
const SWAP_SECONDS: f32 = 0.25;

/// A crashed rival turns faint half way through this time, and disappears at its end.
const VANISHING_SECONDS: f32 = 0.5;

/// The animation state of one snake.
pub struct SnakeAnimation {
    number: usize,
    motion: SnakeMotion,
    /// The depth in the body of each swallowed meal.
    bulges: Vec<f32>,
    mouth_open: f32,
    gaze: Vec2,
    time: f32,
    /// The direction and the time of the snake's crash.
    crash: Option<(Direction, f32)>,
    won_at: Option<f32>,
    /// The length of body, in cells, that has gone down the burrow.
    sunk: f32,
    swapped_at: Option<f32>,
    /// The radius of the snake's light at night, in cells.
    light: Option<f32>,
}

impl SnakeAnimation {
    pub fn new(world: &World, number: usize) -> Self {
        let motion = SnakeMotion::new(&world.snakes()[number]);
        let gaze = Pose::new(world, number, &motion).facing();
        Self {
            number,
            motion,
            bulges: Vec::new(),
            mouth_open: 0.0,
            gaze,
            time: 0.9 * number as f32,
            crash: None,
            won_at: None,
            sunk: 0.0,
            swapped_at: None,
            light: light_radius(world, number),
        }
    }

    pub fn pose<'a>(&'a self, world: &'a World) -> Pose<'a> {
        Pose::new(world, self.number, &self.motion)
    }

    pub fn aim(&mut self, world: &World, exit: Direction) {
        self.motion.aim(&world.snakes()[self.number], exit);
    }

    pub fn react(&mut self, world: &World, event: Event) {
        match event {
            Event::Moved { snake, vacated } if snake == self.number => {
                self.motion.step(&world.snakes()[snake], vacated)
            }
            Event::Ate { snake, .. } if snake == self.number => self.bulges.push(-0.4),
            Event::Waited { snake } if snake == self.number => self.motion.wait(),
            Event::Swapped { snake } if snake == self.number => {
                self.motion.swap(&world.snakes()[snake]);
                self.bulges = Vec::new();
                self.swapped_at = Some(self.time);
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
        let covered = self.motion.advance(snake, step_progress, seconds);
        self.time += seconds;
        let eased = |(shown, target): (f32, f32)| {
            target + (shown - target) * remaining(seconds, LIGHT_EASING)
        };
        self.light = self.light.zip(light_radius(world, self.number)).map(eased);
        let dived = self.dive(world);
        let gone = DIGESTED_DEPTH.min(snake.len() as f32 + 1.0);
        self.bulges.retain_mut(|depth| {
            *depth += BULGE_SLIP * covered - dived;
            *depth < gone
        });

        let ahead = step_progress.exit.offset().as_vec2();
        let head = self.pose(world).head().position;
        let food = items::nearest(world, head).map(|food| food - head);
        self.gaze = food
            .filter(|_| step_progress.exit == snake.heading() && !step_progress.blocked)
            .unwrap_or(ahead);
        let is_near = |food: Vec2| {
            food.length() < APPETITE_CELLS
                && food.dot(ahead) > 0.3
                && food.perp_dot(ahead).abs() < 0.7
        };
        let can_eat = world.crates().is_empty() && world.open_burrow().is_none();
        let target = f32::from(snake.alive() && can_eat && food.is_some_and(is_near));
        self.mouth_open = target + (self.mouth_open - target) * remaining(seconds, MOUTH_EASING);
    }

    /// Slides the snake down the burrow, and returns the cells covered. The snake speeds up, so
    /// that any length takes about a second.
    fn dive(&mut self, world: &World) -> f32 {
        let Some(at) = self.won_at.filter(|_| world.is_home(self.number)) else {
            return 0.0;
        };
        let step = world.step_ms() as f32 / 1000.0;
        let length = self.pose(world).length() + 2.0;
        let since = (self.time - at - step / 2.0).max(0.0);
        let sunk = (since / step + length * since * since).min(length);
        sunk - std::mem::replace(&mut self.sunk, sunk)
    }

    /// False once a crashed rival has faded out.
    pub fn is_visible(&self, world: &World) -> bool {
        self.opacity(world) > 0.0
    }

    fn opacity(&self, world: &World) -> f32 {
        if world.snakes()[self.number].alive() || !world.is_rival(self.number) {
            return 1.0;
        }
        self.crash
            .map_or(0.0, |(_, at)| 1.0 - (self.time - at) / VANISHING_SECONDS)
    }

    /// The snake's sprites for this frame. Parts of the body outside `cells` are left out.
    pub fn sprites(&self, world: &World, cells: Rect, style: Style) -> SnakeSprites {
        let pose = self.pose(world);
        let tail_bluntness = self
            .swapped_at
            .map_or(0.0, |at| 1.0 - (self.time - at) / SWAP_SECONDS)
            .max(0.0);
        let body =
            Body::new(pose, &self.bulges, tail_bluntness, style.reduced_motion).sunk_by(self.sunk);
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
            mouth_open: self.mouth_open,
            mood,
            time: if style.reduced_motion && !matches!(mood, Mood::Watching(_)) {
                0.0
            } else {
                self.time
            },
            has_flower: world.rules().twists.contains(Twist::Peaceful),
        };
        let skin = style.skin_of(self.number);
        let (mut pieces, portal_edges) = body.pieces(cells, skin);
        let hole = (self.sunk > 0.0).then(|| burrow::portal_edge(head));
        pieces.push(face.piece(hole.or(pose.portal_edge_beside(&pose.head()))));
        let rainbow_time = self
            .won_at
            .filter(|_| world.burrow().is_none())
            .map(|at| self.time - at)
            .filter(|&since| since < CELEBRATION_SECONDS && !style.reduced_motion);
        SnakeSprites {
            pieces,
            face,
            portal_edges,
            skin,
            rainbow_time,
            is_faint: self.opacity(world) < 0.5,
        }
    }

    /// The head's offset during the jolt of a crash.
    fn bump(&self) -> Vec2 {
        self.crash.map_or(Vec2::ZERO, |(toward, at)| {
            let progress = ((self.time - at) / BUMP_SECONDS).min(1.0);
            toward.offset().as_vec2() * BUMP_PIXELS * (2.0 * PI * progress).sin() * (1.0 - progress)
        })
    }

    /// The centre and the radius of the snake's light at night, in art pixels.
    pub fn light(&self, world: &World) -> Option<(Vec2, f32)> {
        Some((
            self.pose(world).head().position * CELL as f32,
            self.light? * CELL as f32,
        ))
    }
}

fn light_radius(world: &World, snake: usize) -> Option<f32> {
    world.light(snake).map(|tenths| tenths as f32 / 10.0)
}
