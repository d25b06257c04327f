//! A scene as a camera sees it, with no window round it.

use std::time::Duration;

use glam::IVec2;
use image::RgbaImage;

use super::camera::Camera;
use crate::app::Scene;
use crate::feel::LONGEST_FRAME;
use crate::level::{Level, SkinId, ThemeId};
use crate::play::Pace;
use crate::rules::World;
use crate::view::{Canvas, Sprite, Style, blit, hud};

/// A replay that is being turned into pictures.
pub struct Shot {
    scene: Scene,
    style: Style,
    camera: Camera,
}

impl Shot {
    pub fn new(level: &Level, camera: Camera) -> Self {
        Self {
            scene: Scene::replay(level.clone(), Pace::Timed),
            style: Style::of(&level.look, ThemeId::default(), SkinId::default()),
            camera,
        }
    }

    pub fn world(&self) -> &World {
        self.scene.world()
    }

    pub fn size(&self) -> IVec2 {
        self.camera.size()
    }

    /// Only the last frame's worth of a long time is animated in full.
    pub fn advance(&mut self, elapsed: Duration) {
        let last_frame = elapsed.min(LONGEST_FRAME);
        if !self.scene.game.is_replay() {
            // With no moves to play, the snakes wait as they do for a person's first turn.
            return self
                .scene
                .idle(elapsed.min(Scene::SETTLING_TIME + last_frame));
        }
        if elapsed > last_frame {
            self.scene.fast_forward(elapsed - last_frame);
        }
        self.scene.advance(last_frame, last_frame, |_| {});
    }

    /// The picture once the snakes have come to rest, with no particles in it.
    pub fn still(mut self) -> RgbaImage {
        let step = Duration::from_millis(self.world().step_ms().into());
        self.advance(step + Scene::SETTLING_TIME);
        self.style.reduced_motion = true;
        blit(&self.sprites(), self.size())
    }

    pub fn sprites(&mut self) -> Vec<Sprite> {
        let world = self.scene.world();
        self.camera.follow(world.snakes()[0].head());
        let layout = self.camera.layout();
        let mut sprites = Vec::new();
        let canvas = &mut Canvas::new(&mut sprites, self.size(), layout.scale, self.style.theme);
        self.scene
            .view
            .draw(canvas, world, &layout, self.style, |_| {});
        hud::draw_scores(canvas, &layout, self.style, &self.scene.game, None);
        sprites
    }
}
