//! What the HUD says, and what helps the player over the board.

use glam::{IVec2, Vec2};

use super::controls::Device;
use super::party::{Match, goal_name};
use super::round::Phase;
use super::show::Show;
use super::tally::SPLIT_NAMES;
use super::{App, words};
use crate::feel::SPLIT_TIME;
use crate::level::Speed;
use crate::rules::{Direction, Twist};
use crate::view::prompts;
use crate::view::{Canvas, Palette, ScreenLayout, art, dpad, hud};

impl App {
    pub(super) fn draw_hud(&self, canvas: &mut Canvas, layout: &ScreenLayout) {
        let icon = match (
            self.round.is_underway() && self.show.is_none(),
            self.pages.is_empty(),
        ) {
            (true, true) => art::PAUSE,
            (true, false) => art::PLAY,
            (false, _) if self.show.as_ref().is_some_and(Show::is_demo) => art::CROSS,
            (false, _) if self.is_on_trial() && self.show.is_none() => art::SHAPE,
            (false, _) => art::BURGER,
        };
        hud::draw_buttons(canvas, layout, icon, self.save.settings.muted);
        let best = self.show.is_none().then(|| self.best());
        let mut after = hud::draw_scores(canvas, layout, self.style(), &self.scene().game, best);
        self.draw_star_clock(canvas, layout, &mut after);
        hud::draw_tags(canvas, layout, after, &self.tags());
        match &self.show {
            _ if !self.pages.is_empty() => {}
            Some(show) => show.playback_bar().draw(canvas, layout),
            None => self.draw_aids(canvas, layout),
        }
    }

    fn draw_aids(&self, canvas: &mut Canvas, layout: &ScreenLayout) {
        if let Some(dpad) = layout.dpad {
            dpad::draw(canvas, dpad, self.grip.dpad.map(|(_, arm)| arm));
        }
        let has_sides = self.save.settings.two_buttons && self.likely_device() == Device::Touch;
        if has_sides && layout.dpad.is_none() && self.course.contest.is_none() {
            dpad::draw_sides(canvas, layout);
        }
        if self.round.phase == Phase::Ready && !self.is_hint_read() {
            self.draw_hint(canvas, layout);
        }
        if self.round.phase == Phase::Ready && self.world().has_rivals() {
            let below = self.head_spot(layout, 0) + IVec2::Y * 24;
            prompts::draw_name(canvas, layout, "You", None, below);
        }
        match (&self.course.contest, self.round.count()) {
            (Some(contest), _) => self.draw_seats(canvas, layout, contest),
            (None, Some(count)) => {
                let heading = self.round.scene.game.queued_heading(0);
                prompts::draw_count(canvas, layout, count, self.head_spot(layout, 0), heading)
            }
            (None, None) => {}
        }
    }

    fn head_spot(&self, layout: &ScreenLayout, seat: usize) -> IVec2 {
        let scene = &self.round.scene;
        self.spot(
            layout,
            scene.stage.pose(scene.world(), seat).head().position,
        )
    }

    /// Whose part of a touch screen is whose and, during the count, whose snake.
    fn draw_seats(&self, canvas: &mut Canvas, layout: &ScreenLayout, contest: &Match) {
        let (parts, count) = (contest.touch_parts(self.screen.size), self.round.count());
        for (seat, middle) in parts.filter(|(_, middle)| *middle != Vec2::splat(0.5)) {
            // At the edge, clear of the snakes.
            let spot = layout.locate((middle * 2.0 - 0.5) * self.screen.size.as_vec2());
            let label = if count.is_some() { "Swipe here" } else { "" };
            prompts::draw_name(
                canvas,
                layout,
                label,
                Some(self.style().skin_of(seat)),
                spot,
            );
        }
        let Some(count) = count else { return };
        for seat in 0..contest.seats.len() {
            let heads_down = self.round.scene.game.queued_heading(seat) == Direction::Down;
            let clear_of_body = IVec2::Y * if heads_down { 24 } else { -24 };
            let spot = self.head_spot(layout, seat) + clear_of_body;
            prompts::draw_name(canvas, layout, &self.seat_name(contest, seat), None, spot);
        }
        prompts::draw_number(canvas, count, layout.field.centre());
    }

    fn tags(&self) -> Vec<(String, Palette)> {
        let mut tags = match &self.show {
            Some(show) if show.is_demo() => {
                let text = match () {
                    () if show.scene.is_won() => "Demo: won!",
                    () if show.scene.game.is_over() => "Demo: over",
                    () => "Demo",
                };
                return vec![(text.into(), Palette::Plain)];
            }
            Some(_) => vec![("Replay".into(), Palette::Plain)],
            None => self.round_tags(),
        };
        let flags = self.scene().game.replay().flags.names();
        let shown = flags.filter(|&mark| mark != "stepwise");
        tags.extend(shown.map(|mark| (words::capitalised(mark), Palette::Dim)));
        tags
    }

    fn round_tags(&self) -> Vec<(String, Palette)> {
        let (game, now) = (&self.round.scene.game, self.world().time_ms());
        let is_timed = self.is_timed() && self.round.tally.speed != Speed::Step;
        let is_fresh = |&(time, _): &(u64, String)| u128::from(now - time) < SPLIT_TIME.as_millis();
        let split = self
            .splits()
            .last()
            .filter(|split| is_timed && is_fresh(split));
        let tags = [
            (
                game.is_on_autopilot().then(|| "Autopilot".into()),
                Palette::Accent,
            ),
            (self.lead(), Palette::Accent),
            (
                game.is_match()
                    .then(|| goal_name(game.world().rules().goal)),
                Palette::Plain,
            ),
            (is_timed.then(|| words::stopwatch(now)), Palette::Plain),
            (split.map(|(_, split)| split), Palette::Accent),
        ];
        (tags
            .into_iter()
            .filter_map(|(text, paint)| Some((text?, paint))))
        .collect()
    }

    /// A peaceful game and the way to a burrow are played against the clock, so they always show
    /// the timer. The campaign has its own.
    pub(super) fn is_timed(&self) -> bool {
        let world = self.world();
        let is_race = world.rules().twists.contains(Twist::Peaceful) || world.burrow().is_some();
        (self.save.settings.timer || is_race) && self.scene().stop.is_none()
    }

    /// The player's score against the ghost's at the same time.
    pub(super) fn lead(&self) -> Option<String> {
        let (own, ghost) = (self.round.scene.score(), self.round.ghost.as_ref()?.score());
        Some(match own.abs_diff(ghost) {
            0 => "Tied".into(),
            gap => format!("{gap} {}", if own > ghost { "ahead" } else { "behind" }),
        })
    }

    /// The splits reached, each with its time.
    pub(super) fn splits(&self) -> impl Iterator<Item = (u64, String)> {
        let tally = &self.round.tally;
        let split = |i: usize| {
            tally.splits[i].map(|ms| {
                (
                    ms,
                    words::split(SPLIT_NAMES[i], ms, tally.splits_to_beat[i]),
                )
            })
        };
        (0..SPLIT_NAMES.len()).filter_map(split)
    }

    /// The best score on the board of the player's game.
    pub(super) fn best(&self) -> u64 {
        let visiting = self.course.visiting_best.max(self.round.tally.score);
        self.round.tally.best(&self.save).unwrap_or(visiting)
    }
}
