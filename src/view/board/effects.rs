//! Crumbs, sparkles, rising scores, confetti and the shake of a crash.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, vec2};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::feel::{SHAKE_SECONDS, remaining};
use crate::rules::{Cell, Event, Snake, Twist, World};
use crate::view::gfx::art::Strip;
use crate::view::gfx::font::Font;
use crate::view::{CELL, Canvas, Palette, Rect, art};

pub const CELEBRATION_SECONDS: f32 = 4.0;
/// Confetti is delayed by this long, so that it does not hide a snake going down the burrow.
const DIVE_SECONDS: f32 = 0.8;
const MAX_PARTICLES: usize = 50;

/// How a particle is drawn.
#[derive(Clone, Copy)]
enum Shape {
    Still(Rect),
    /// An animation that plays once over the particle's life.
    Fading(Strip),
    /// Flutters between two frames, half the strip apart.
    Confetti(usize),
    Score(u32),
}

/// One particle. Its lengths are in art pixels and its times in seconds.
struct Particle {
    shape: Shape,
    position: Vec2,
    velocity: Vec2,
    /// The velocity that drag slows the particle to.
    drift: Vec2,
    age: f32,
    life: f32,
}

/// The particles and the screen shake that are in progress.
pub struct Effects {
    /// Separate from the rules' generator, so that effects never change the game.
    rng: Xoshiro256PlusPlus,
    particles: Vec<Particle>,
    /// The seconds of screen shake that are left.
    shake: f32,
    /// The seconds of confetti that are left.
    celebration: f32,
}

impl Effects {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            particles: Vec::new(),
            shake: 0.0,
            celebration: 0.0,
        }
    }

    pub fn react(&mut self, world: &World, event: Event) {
        // A fast replay produces more events than can be shown.
        if self.particles.len() > MAX_PARTICLES
            && !matches!(
                event,
                Event::Crashed { .. } | Event::Won { .. } | Event::BurrowOpened(_)
            )
        {
            return;
        }

        match event {
            Event::Ate {
                snake,
                cell,
                points,
                bonus,
            } => {
                let crumb = |i| {
                    if bonus {
                        Shape::Fading(art::SPARKLE)
                    } else {
                        Shape::Still(art::CRUMB.frame(i))
                    }
                };
                self.burst(middle(cell), 9, 230.0, crumb);
                if world.is_rival(snake) {
                    return;
                }
                // The score rises from beside the snake's path, not on it.
                let heading = world.snakes()[snake].heading().offset().as_vec2();
                let aside = if heading.x == 0.0 {
                    vec2(20.0, 0.0)
                } else {
                    vec2(0.0, -16.0)
                };
                self.emit(
                    Shape::Score(points),
                    middle(cell) + aside,
                    vec2(0.0, -50.0),
                    vec2(0.0, -10.0),
                    0.55,
                );
            }
            Event::Crashed { snake, .. } if world.is_rival(snake) => {
                self.sparkle_along(&world.snakes()[snake], 0.4)
            }
            Event::Crashed { snake, toward } => {
                let nose =
                    middle(world.snakes()[snake].head()) + (toward.offset() * CELL / 2).as_vec2();
                self.burst(nose, 6, 210.0, |_| Shape::Fading(art::SPARKLE));
                self.shake = SHAKE_SECONDS;
            }
            Event::Swapped { snake } => self.sparkle_along(&world.snakes()[snake], 0.1),
            Event::BurrowOpened(cell) => {
                for speed in [200.0, 420.0] {
                    self.burst(middle(cell), 12, speed, |i| {
                        Shape::Still(art::STAR.frame(i))
                    });
                }
            }
            Event::Twisted {
                twist: Twist::Magnet,
                cell,
            } => self.emit(
                Shape::Fading(art::SPARKLE),
                middle(cell),
                Vec2::ZERO,
                Vec2::ZERO,
                0.3,
            ),
            Event::Twisted {
                twist: Twist::Keys,
                cell,
            }
            | Event::ItemVanished(cell)
            | Event::BonusAppeared(cell)
            | Event::BonusExpired(cell) => {
                self.burst(middle(cell), 6, 120.0, |_| Shape::Fading(art::SPARKLE))
            }
            Event::Won { .. } if world.burrow().is_some() => {
                self.celebration = CELEBRATION_SECONDS + DIVE_SECONDS
            }
            Event::Won { .. } => self.celebrate(),
            _ => {}
        }
    }

    pub fn celebrate(&mut self) {
        self.celebration = CELEBRATION_SECONDS;
    }

    /// Sends sparkles along a snake from its tail to its head. The first lasts `life` seconds.
    fn sparkle_along(&mut self, snake: &Snake, life: f32) {
        let sparkle = Shape::Fading(art::SPARKLE);
        for step in 0..=12 {
            let cell = snake.body_cell((snake.len() - 1) * (12 - step) / 12).cell;
            let life = life + 0.025 * step as f32;
            self.emit(sparkle, middle(cell), Vec2::ZERO, Vec2::ZERO, life);
        }
        self.burst(middle(snake.head()), 8, 230.0, |_| sparkle);
    }

    fn emit(&mut self, shape: Shape, position: Vec2, velocity: Vec2, drift: Vec2, life: f32) {
        self.particles.push(Particle {
            shape,
            position,
            velocity,
            drift,
            age: 0.0,
            life,
        });
    }

    fn burst(&mut self, centre: Vec2, count: usize, speed: f32, shape: impl Fn(usize) -> Shape) {
        for i in 0..count {
            let angle = (i as f32 + self.rng.random::<f32>()) / count as f32 * TAU;
            let velocity = Vec2::from_angle(angle) * speed * self.rng.random_range(0.5..1.0);
            let life = self.rng.random_range(0.25..0.42);
            let centre = centre + velocity * 0.035;
            match shape(i) {
                shape @ Shape::Confetti(_) => {
                    self.emit(shape, centre, velocity, vec2(0.0, 35.0), 5.0 * life)
                }
                shape => self.emit(shape, centre, velocity, vec2(0.0, 20.0), life),
            }
        }
    }

    /// Advances the effects. Confetti bursts around `focus`.
    pub fn advance(&mut self, seconds: f32, focus: Vec2) {
        self.shake = (self.shake - seconds).max(0.0);
        let burst_number = |left: f32| (left * 6.0).ceil();
        let before = self.celebration;
        self.celebration = (before - seconds).max(0.0);
        let is_due =
            burst_number(before) != burst_number(self.celebration) || before == CELEBRATION_SECONDS;
        if is_due && self.celebration <= CELEBRATION_SECONDS {
            let spot = focus
                + vec2(
                    self.rng.random_range(-150.0..150.0),
                    self.rng.random_range(-130.0..90.0),
                );
            self.burst(spot, 36, 380.0, Shape::Confetti);
            self.burst(spot, 8, 260.0, |_| Shape::Fading(art::SPARKLE));
        }
        self.particles.retain_mut(|particle| {
            particle.position += particle.velocity * seconds;
            particle.velocity = particle
                .drift
                .lerp(particle.velocity, remaining(seconds, 0.12));
            particle.age += seconds;
            particle.age < particle.life
        });
    }

    /// The offset of the screen shake, in art pixels.
    pub fn shake(&self) -> Vec2 {
        vec2((self.shake * 90.0).sin(), (self.shake * 67.0).cos()) * 3.0 * self.shake
            / SHAKE_SECONDS
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for Particle {
            shape,
            position,
            age,
            life,
            ..
        } in &self.particles
        {
            let mut canvas = canvas.shifted(*position);
            let frame = match *shape {
                Shape::Still(frame) => frame,
                Shape::Fading(strip) => strip.playing(age / life),
                Shape::Confetti(i) => {
                    art::CONFETTI.frame(i + (age * 9.0) as usize * art::CONFETTI.count / 2)
                }
                Shape::Score(points) => {
                    draw_score(&mut canvas.faded(5.0 * (1.0 - age / life)), points);
                    continue;
                }
            };
            canvas.centre(frame, IVec2::ZERO);
        }
    }
}

fn middle(cell: Cell) -> Vec2 {
    (cell * CELL + CELL / 2).as_vec2()
}

fn draw_score(canvas: &mut Canvas, points: u32) {
    let text = format!("+{points}");
    for offset in [IVec2::X, IVec2::NEG_X, IVec2::NEG_Y] {
        Font::Small.centre(&mut canvas.with(Palette::Engraved), &text, offset);
    }
    Font::Small.centre(canvas, &text, IVec2::ZERO);
}
