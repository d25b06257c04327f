//! The campaign's map: a scene for each world, with a path of stops and a snake on the chosen one.

mod card;
mod land;
mod plan;
mod walker;

use super::effects::Effects;
use super::{Layout, Pen, Rect, Screen, Style, Theme};
use crate::feel::{TRAVEL_EASING, remaining};
use crate::level::{LANDS, STOPS_A_LAND, Stop};
use crate::save::Progress;
use walker::Walker;

pub use card::Card;
pub use plan::{Plan, Target};

/// What moves on the map.
pub struct Chart {
    /// Where the snake is, in stops, and where the view is, in worlds.
    place: f32,
    scroll: f32,
    screen: Option<Screen>,
    walker: Walker,
    effects: Effects,
    time: f32,
}

impl Chart {
    pub fn new(stop: Stop) -> Self {
        Self {
            place: stop.index() as f32,
            scroll: stop.land() as f32,
            screen: None,
            walker: Walker::default(),
            effects: Effects::new(0),
            time: 0.0,
        }
    }

    pub fn celebrate(&mut self) {
        self.effects.celebrate();
    }

    pub fn advance(&mut self, layout: &Layout, focus: Stop, calm: bool, seconds: f32) {
        let seconds = if calm { 0.0 } else { seconds };
        if calm {
            *self = Self::new(focus);
        }
        // A new screen moves the whole map, which is no journey.
        if self.screen.replace(layout.screen) != Some(layout.screen) {
            self.walker = Walker::default();
        }
        self.time += seconds;
        let (plan, left) = (Plan::new(layout), remaining(seconds, TRAVEL_EASING));
        for (shown, wanted) in [
            (&mut self.place, focus.index()),
            (&mut self.scroll, focus.land()),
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
        pen: &mut Pen,
        layout: &Layout,
        style: Style,
        progress: &Progress,
        card: &Card,
    ) {
        let plan = Plan::new(layout);
        let style_of = |land: usize| match style.theme {
            theme if theme == Theme::HIGH_CONTRAST => style,
            theme => Style {
                theme: Style::of(&Stop::at(land * STOPS_A_LAND).level().look, theme).theme,
                ..style
            },
        };
        let mut scene = pen.shifted(-plan.pitch.as_vec2() * self.scroll);
        for land in 0..LANDS.len() {
            let area = Rect::new(plan.pitch * land as i32, plan.screen);
            let (style, mut pen) = (style_of(land), scene.clipped(area));
            if pen.is_in_view() {
                let mut pen = pen.themed(style.theme);
                land::draw_scenery(&mut pen, &plan, land, style, self.time);
                land::draw_stops(&mut pen, &plan, land, progress);
                self.walker.draw(
                    &mut pen,
                    style.skin,
                    progress.frontier().is_none(),
                    self.time,
                );
                land::draw_stars(&mut pen, &plan, land, progress);
            }
        }
        let mut pen = pen.themed(style_of(card.stop.land()).theme);
        card.draw(&mut pen, &plan, progress);
        self.effects.draw(&mut pen);
    }
}
