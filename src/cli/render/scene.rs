//! A game on its stage, with no window round it.

use std::time::Duration;

use glam::IVec2;
use image::RgbaImage;

use super::camera::Camera;
use crate::feel::LONGEST_FRAME;
use crate::level::Level;
use crate::play::{Game, Pace};
use crate::rules::{Event, World};
use crate::view::{BoardView, Canvas, Sprite, Style, Theme, blit, hud};

/// Time for every motion to die down.
const SETTLING: Duration = Duration::from_secs(2);

pub struct Scene {
    game: Game,
    stage: BoardView,
    style: Style,
    camera: Camera,
}

impl Scene {
    pub fn new(level: &Level, camera: Camera) -> Self {
        let game = Game::new(level, level.seed().unwrap_or(0), Pace::Timed);
        Self {
            stage: BoardView::new(&game),
            game,
            style: Style::of(&level.look, Theme::CHOICES[0]),
            camera,
        }
    }

    pub fn world(&self) -> &World {
        self.game.world()
    }

    pub fn size(&self) -> IVec2 {
        self.camera.size()
    }

    /// Of a long time only the end is acted out in full, or crumbs would pile up unseen.
    pub fn advance(&mut self, elapsed: Duration) {
        if elapsed > LONGEST_FRAME {
            self.play(elapsed - LONGEST_FRAME, |event| {
                matches!(
                    event,
                    Event::Moved { .. } | Event::Crashed { .. } | Event::Won { .. }
                )
            });
        }
        self.play(elapsed.min(LONGEST_FRAME), |_| true);
    }

    fn play(&mut self, elapsed: Duration, shows: impl Fn(&Event) -> bool) {
        // With no moves to play, the snakes wait as they do for a person's first turn.
        if self.game.is_replay() {
            self.stage.aim(&self.game);
            self.game.advance(elapsed, |world, events| {
                for &event in events.iter().filter(|event| shows(event)) {
                    self.stage.react(world, &[event]);
                }
            });
        }
        let seconds = elapsed.min(SETTLING).as_secs_f32();
        self.stage.advance(&self.game, seconds);
    }

    /// The picture once the snakes have come to rest, with nothing flying about.
    pub fn still(mut self) -> RgbaImage {
        let step = Duration::from_millis(self.world().step_ms().into());
        self.advance(step + SETTLING);
        self.style.reduced_motion = true;
        blit(&self.sprites(), self.size())
    }

    pub fn sprites(&mut self) -> Vec<Sprite> {
        let world = self.game.world();
        let snake = &world.snakes()[0];
        self.camera.follow(snake.head());
        let (layout, mut sprites) = (self.camera.layout(), Vec::new());
        let canvas = &mut Canvas::new(&mut sprites, self.size(), layout.scale, self.style.theme);
        self.stage.draw(canvas, world, &layout, self.style, |_| {});
        hud::draw_scores(canvas, &layout, self.style, &self.game, None);
        sprites
    }
}
