//! The campaign's map: a scene for each world, with a path of stops and a snake on the chosen one.

mod card;
mod land;
mod plan;
mod walker;

use super::effects::Effects;
use super::{Canvas, Rect, ScreenLayout, Style, Theme, WindowMetrics};
use crate::feel::{TRAVEL_EASING, remaining};
use crate::level::{CampaignLevel, LEVELS_PER_WORLD, WORLDS};
use crate::save::CampaignProgress;
use walker::Walker;

pub use card::Card;
pub use plan::{MapLayout, Target};

/// What moves on the map.
pub struct CampaignMap {
    /// Where the snake is, in stops, and where the view is, in worlds.
    place: f32,
    scroll: f32,
    screen: Option<WindowMetrics>,
    walker: Walker,
    effects: Effects,
    time: f32,
}

impl CampaignMap {
    pub fn new(stop: CampaignLevel) -> Self {
        Self {
            place: stop.index() as f32,
            scroll: stop.world_index() as f32,
            screen: None,
            walker: Walker::default(),
            effects: Effects::new(0),
            time: 0.0,
        }
    }

    pub fn celebrate(&mut self) {
        self.effects.celebrate();
    }

    pub fn advance(
        &mut self,
        layout: &ScreenLayout,
        focus: CampaignLevel,
        reduced_motion: bool,
        seconds: f32,
    ) {
        let seconds = if reduced_motion { 0.0 } else { seconds };
        if reduced_motion {
            *self = Self::new(focus);
        }
        // A new screen moves the whole map, which is no journey.
        if self.screen.replace(layout.screen) != Some(layout.screen) {
            self.walker = Walker::default();
        }
        self.time += seconds;
        let (plan, left) = (MapLayout::new(layout), remaining(seconds, TRAVEL_EASING));
        for (shown, wanted) in [
            (&mut self.place, focus.index()),
            (&mut self.scroll, focus.world_index()),
        ] {
            *shown = wanted as f32 + (*shown - wanted as f32) * left;
        }
        let to_go = (self.place - focus.index() as f32).abs();
        self.walker.circle(plan.point(self.place), to_go, seconds);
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
        let plan = MapLayout::new(layout);
        let style_of = |land: usize| match style.theme {
            theme if theme == Theme::HIGH_CONTRAST => style,
            theme => Style {
                theme: Style::of(
                    &CampaignLevel::at(land * LEVELS_PER_WORLD).level().look,
                    theme,
                )
                .theme,
                ..style
            },
        };
        let mut scene = canvas.shifted(-plan.pitch.as_vec2() * self.scroll);
        for land in 0..WORLDS.len() {
            let area = Rect::new(plan.pitch * land as i32, plan.screen);
            let (style, mut canvas) = (style_of(land), scene.clipped(area));
            if canvas.is_in_view() {
                let mut canvas = canvas.themed(style.theme);
                land::draw_scenery(&mut canvas, &plan, land, style, self.time);
                land::draw_stops(&mut canvas, &plan, land, progress);
                self.walker.draw(
                    &mut canvas,
                    style.skin,
                    progress.next_unfinished().is_none(),
                    self.time,
                );
                land::draw_stars(&mut canvas, &plan, land, progress);
            }
        }
        let mut canvas = canvas.themed(style_of(card.stop.world_index()).theme);
        card.draw(&mut canvas, &plan, progress);
        self.effects.draw(&mut canvas);
    }
}
