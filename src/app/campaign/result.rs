//! The end of a campaign level: its place in the save, and the panel with its stars.

use std::time::Duration;

use crate::app::choices::Choice;
use crate::app::controls::Action;
use crate::app::pages::{Entry, Page};
use crate::app::{App, words};
use crate::feel::STAR_BEAT;
use crate::level::{CAMPAIGN_LEVELS, CampaignLevel, WORLDS};
use crate::sound::Cue;
use crate::view::art;
use crate::view::menu::{Banner, Menu};

/// A win that counts.
#[derive(Clone, Copy)]
pub struct Finish {
    time_ms: u64,
    /// The best time before it.
    to_beat: Option<u64>,
    /// The stars whose sound has been played.
    rung: u8,
}

impl App {
    /// Books a win as soon as there is one, and rings its stars as they appear.
    pub(in crate::app) fn tend_finish(&mut self) {
        let (scene, progress) = (&self.round.scene, &mut self.save.campaign);
        let Some(stop) = scene.stop.filter(|_| scene.is_won() && scene.counts()) else {
            return;
        };
        let (time_ms, to_beat) = (stop.time_ms(scene.world()), progress.best_ms(stop));
        progress.finish(stop, time_ms);
        let shown = self.stars_shown(stop.stars(time_ms));
        let finish = self.round.tally.finish.get_or_insert(Finish {
            time_ms,
            to_beat,
            rung: 0,
        });
        if shown > f32::from(finish.rung) {
            self.out.cues.push(Cue::Star(finish.rung));
            finish.rung += 1;
        }
    }

    fn stars_shown(&self, earned: usize) -> f32 {
        let since = self.round.result_age().saturating_sub(STAR_BEAT / 2);
        let shown = since.div_duration_f32(STAR_BEAT).min(earned as f32);
        // With reduced motion they do not pop, and in a window that stands still they cannot.
        match () {
            () if since == Duration::ZERO => 0.0,
            () if !self.in_focus => earned as f32,
            () if self.style().reduced_motion => shown.ceil(),
            () => shown,
        }
    }

    /// All but its items.
    pub(in crate::app) fn stop_result(&self, stop: CampaignLevel) -> Menu {
        let world = self.world();
        let time = words::stopwatch(stop.time_ms(world));
        let mut caption = vec![format!("{} · {time}", stop.level().name)];
        let (title, banner) = match self.round.tally.finish {
            Some(finish) => {
                let stars = stop.stars(finish.time_ms);
                caption.extend(self.praise(stop, finish));
                (
                    self.headline(stop, finish),
                    Banner::Stars(self.stars_shown(stars)),
                )
            }
            None if self.round.scene.is_won() => {
                caption.push("Rewinds and help earn no stars.".into());
                ("Home!", Banner::Stars(0.0))
            }
            None => {
                caption.push(format!("{}.", words::errand(world).unwrap_or_default()));
                ("Game over", Banner::None)
            }
        };
        // A snake that is home leaves nothing to keep clear of.
        let focal_points = if self.round.scene.is_won() {
            Vec::new()
        } else {
            self.focal_points()
        };
        Menu {
            title: title.into(),
            banner,
            caption,
            dialog: Some(focal_points),
            ..Menu::default()
        }
    }

    fn headline(&self, stop: CampaignLevel, finish: Finish) -> &'static str {
        match finish.to_beat {
            None if self.save.campaign.next_unfinished().is_none() => "Home at last!",
            None if stop.ends_world() => "World cleared!",
            Some(best) if finish.time_ms < best => "New best!",
            _ => ["Home!", "Well done!", "Splendid!"][stop.stars(finish.time_ms) - 1],
        }
    }

    fn praise(&self, stop: CampaignLevel, finish: Finish) -> Vec<String> {
        let (progress, stars) = (&self.save.campaign, stop.stars(finish.time_ms));
        let mut lines = vec![match stop.limit_ms(stars + 1) {
            Some(limit) => {
                let earned = ["One star. The second", "Two stars. The third"][stars - 1];
                format!("{earned} needs {}.", words::clock(limit))
            }
            None => "All three stars!".into(),
        }];
        lines.extend(match (finish.to_beat, stop.next()) {
            (Some(best), _) => {
                let verb = if finish.time_ms < best { "was" } else { "is" };
                Some(format!("Your best {verb} {}.", words::stopwatch(best)))
            }
            _ if progress.next_unfinished().is_none() => Some(format!(
                "Every burrow found, with {} of {} stars.",
                progress.total_stars(),
                3 * CAMPAIGN_LEVELS
            )),
            (_, Some(next)) if stop.ends_world() => {
                Some(format!("On to {}!", WORLDS[next.world_index()]))
            }
            _ => None,
        });
        lines
    }

    pub(in crate::app) fn stop_result_entries(&self, stop: CampaignLevel) -> Vec<Entry> {
        let retry = self.button("Retry", art::AGAIN, Action::Restart);
        let map = Entry::icon("Map", art::SIGNPOST, Choice::Open(Page::Map));
        if self.round.can_rewind() {
            vec![
                retry,
                self.button("Rewind", art::REWIND, Action::Rewind),
                map,
            ]
        } else if self.round.tally.finish.is_some() {
            vec![
                Entry::icon("Next", art::PLAY, Choice::After(stop)),
                retry,
                map,
            ]
        } else {
            vec![retry, map]
        }
    }
}
