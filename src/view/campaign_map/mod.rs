//! The campaign map: a scene for each world, with a path of levels and a snake around the selected
//! one.

mod card;
mod layout;
mod scene;
mod snake;

use std::cell::OnceCell;

use crate::edit::EditableLevel;
use crate::feel::{TRAVEL_EASING, remaining};
use crate::level::{CAMPAIGN_LEVELS, CampaignLevel, LEVELS_PER_WORLD, UnvalidatedLevel, WORLDS};
use crate::save::CampaignProgress;
use crate::view::board::effects::Effects;
use crate::view::{Canvas, Rect, ScreenLayout, Style, Theme, WindowMetrics};
use snake::MapSnake;

pub use card::Card;
pub use layout::{MapLayout, Target};

/// The animation state of the campaign map.
pub struct CampaignMap {
    /// The snake's position along the path, in levels.
    position: f32,
    /// The view's position, in worlds.
    scroll: f32,
    window: Option<WindowMetrics>,
    snake: MapSnake,
    effects: Effects,
    time: f32,
    /// Each level in the form that its thumbnail is drawn from, converted on first use.
    thumbnails: Vec<OnceCell<EditableLevel>>,
}

impl CampaignMap {
    pub fn new(level: CampaignLevel) -> Self {
        Self {
            position: level.index() as f32,
            scroll: level.world_index() as f32,
            window: None,
            snake: MapSnake::default(),
            effects: Effects::new(0),
            time: 0.0,
            thumbnails: vec![OnceCell::new(); CAMPAIGN_LEVELS],
        }
    }

    /// Starts the confetti.
    pub fn celebrate(&mut self) {
        self.effects.celebrate();
    }

    /// Moves the snake and the view toward `focus`. With reduced motion they jump there.
    pub fn advance(
        &mut self,
        layout: &ScreenLayout,
        focus: CampaignLevel,
        reduced_motion: bool,
        seconds: f32,
    ) {
        let seconds = if reduced_motion { 0.0 } else { seconds };
        if reduced_motion {
            *self = Self {
                thumbnails: std::mem::take(&mut self.thumbnails),
                ..Self::new(focus)
            };
        }
        // Resizing the window moves the whole map, so the snake starts afresh and does not travel.
        if self.window.replace(layout.window) != Some(layout.window) {
            self.snake = MapSnake::default();
        }
        self.time += seconds;
        let map_layout = MapLayout::new(layout);
        let lag = remaining(seconds, TRAVEL_EASING);
        for (shown, target) in [
            (&mut self.position, focus.index()),
            (&mut self.scroll, focus.world_index()),
        ] {
            *shown = target as f32 + (*shown - target as f32) * lag;
        }
        let distance_left = (self.position - focus.index() as f32).abs();
        self.snake
            .circle(map_layout.point(self.position), distance_left, seconds);
        self.effects
            .advance(seconds, layout.safe.centre().as_vec2());
    }

    /// Fills the screen. Each world has its own theme, unless `style` has high contrast.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        layout: &ScreenLayout,
        style: Style,
        progress: &CampaignProgress,
        card: &Card,
    ) {
        let map_layout = MapLayout::new(layout);
        let style_of = |world: usize| {
            let first_level = CampaignLevel::at(world * LEVELS_PER_WORLD).level();
            match first_level.look.theme {
                Some(id) if style.theme != Theme::HIGH_CONTRAST => Style {
                    theme: Theme::of(id),
                    ..style
                },
                _ => style,
            }
        };
        let mut scrolled = canvas.shifted(-map_layout.pitch.as_vec2() * self.scroll);
        for world in 0..WORLDS.len() {
            let area = Rect::new(map_layout.pitch * world as i32, map_layout.size);
            let style = style_of(world);
            let mut canvas = scrolled.clipped(area);
            if canvas.is_in_view() {
                let mut canvas = canvas.themed(style.theme);
                scene::draw_scenery(&mut canvas, &map_layout, world, style, self.time);
                scene::draw_level_nodes(&mut canvas, &map_layout, world, progress);
                self.snake.draw(
                    &mut canvas,
                    style.skin,
                    progress.next_unfinished().is_none(),
                    self.time,
                );
                scene::draw_stars(&mut canvas, &map_layout, world, progress);
            }
        }
        let mut canvas = canvas.themed(style_of(card.level.world_index()).theme);
        let thumbnail = self.thumbnails[card.level.index()]
            .get_or_init(|| EditableLevel::new(UnvalidatedLevel::of(card.level.level().clone())));
        card.draw(&mut canvas, &map_layout, progress, thumbnail);
        self.effects.draw(&mut canvas);
    }
}
