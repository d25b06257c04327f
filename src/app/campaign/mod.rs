//! The campaign: from its map into a level, and from that level's result back out.

mod map;
mod result;

use glam::IVec2;

use super::course::Course;
use super::pages::Page;
use super::party::goal_name;
use super::round::Round;
use super::{App, words};
use crate::feel::HINT_SECONDS;
use crate::level::{CampaignLevel, Speed};
use crate::sound::Cue;
use crate::view::{Canvas, ScreenLayout, hud};

pub use map::Map;
pub use result::Finish;

impl App {
    pub(super) fn play_stop(&mut self, stop: CampaignLevel) {
        if self.save.campaign.is_open(stop) {
            self.take_up(Course::campaign(stop));
        } else {
            self.out.cues.push(Cue::Back);
        }
    }

    /// Makes "New game" start a level of the campaign again that has just been carried on.
    pub(super) fn rejoin_campaign(&mut self) {
        if let Some(stop) = self.round.scene.stop {
            self.course = Course::campaign(stop);
        }
    }

    /// Goes to the next level, by way of the map when a world is done.
    pub(super) fn go_on_from(&mut self, stop: CampaignLevel) {
        match stop.next().filter(|&next| self.save.campaign.is_open(next)) {
            Some(next) if !stop.ends_world() => self.play_stop(next),
            next => {
                self.open(Page::Map);
                self.out.cues.push(Cue::Record);
                self.map.chart.celebrate();
                self.focus(next.unwrap_or(stop).index());
            }
        }
    }

    /// The clock of a campaign level: its time, and the stars that it can still earn.
    pub(super) fn draw_star_clock(
        &self,
        canvas: &mut Canvas,
        layout: &ScreenLayout,
        left: &mut IVec2,
    ) {
        let (scene, Some(stop)) = (self.scene(), self.scene().stop) else {
            return;
        };
        let time = stop.time_ms(scene.world());
        let stars = if scene.counts() { stop.stars(time) } else { 0 };
        let spare = stop.limit_ms(stars).map_or(0.0, |limit| {
            let from = stop.limit_ms(stars + 1).unwrap_or(0);
            (limit - time) as f32 / (limit - from) as f32
        });
        hud::draw_clock(canvas, layout, left, &words::stopwatch(time), stars, spare);
    }

    /// The first level's stays, as it tells how to start.
    pub(super) fn is_hint_read(&self) -> bool {
        let is_later = self.round.scene.stop.is_some_and(|stop| stop.index() > 0);
        is_later && self.round.scene.stage.age() > HINT_SECONDS
    }

    /// What the hint adds for a game that ends in a burrow. In the campaign the map has named the
    /// goal, and the board is better left in view.
    pub(super) fn errand_hint(&self) -> Option<String> {
        let Round { scene, tally, .. } = &self.round;
        match scene.stop {
            Some(_) => (tally.speed != Speed::Normal)
                .then(|| "The clock counts moves, at any speed.".into()),
            None => (scene.world().burrow()).map(|_| goal_name(scene.level.rules.goal) + "."),
        }
    }
}
