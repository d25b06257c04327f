//! What the HUD says, in sprites and in words.

use glam::{IVec2, Vec2};

use super::controls::Device;
use super::party::goal_name;
use super::round::{Phase, Round};
use super::show::Show;
use super::tally::SPLIT_NAMES;
use super::{App, words};
use crate::feel::SPLIT_TIME;
use crate::level::Speed;
use crate::rules::{Direction, Twist};
use crate::view::prompts::{self, Hint};
use crate::view::{Layout, Paint, Pen, art, dpad, hud};

/// The twists that a hint has room to explain.
const MOST_LINES: usize = 7;

impl App {
    pub(super) fn draw_hud(&self, pen: &mut Pen, layout: &Layout) {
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
        hud::draw_buttons(pen, layout, icon, self.save.settings.muted);
        let best = self.show.is_none().then(|| self.best());
        let mut after = hud::draw_scores(pen, layout, self.style(), &self.scene().game, best);
        self.draw_star_clock(pen, layout, &mut after);
        hud::draw_tags(pen, layout, after, &self.tags());
        match &self.show {
            _ if !self.pages.is_empty() => {}
            Some(show) => show.transport().draw(pen, layout),
            None => self.draw_aids(pen, layout),
        }
    }

    fn draw_aids(&self, pen: &mut Pen, layout: &Layout) {
        if let Some(dpad) = layout.dpad {
            dpad::draw(pen, dpad, self.grip.dpad.map(|(_, arm)| arm));
        }
        let has_sides = self.save.settings.two_buttons && self.likely_device() == Device::Touch;
        if has_sides && layout.dpad.is_none() && self.course.contest.is_none() {
            dpad::draw_sides(pen, layout);
        }
        if self.round.phase == Phase::Ready && !self.is_hint_read() {
            self.draw_hint(pen, layout);
        }
        let (scene, count) = (&self.round.scene, self.round.count());
        let head = |seat| {
            self.spot(
                layout,
                scene.stage.pose(scene.world(), seat).head().position,
            )
        };
        if self.round.phase == Phase::Ready && scene.world().has_rivals() {
            prompts::draw_name(pen, layout, "You", None, head(0) + IVec2::Y * 24);
        }
        let Some(contest) = &self.course.contest else {
            return count.into_iter().for_each(|count| {
                prompts::draw_count(pen, layout, count, head(0), scene.game.course(0))
            });
        };
        let parts = contest.touch_parts(self.screen.size);
        for (seat, middle) in parts.filter(|(_, middle)| *middle != Vec2::splat(0.5)) {
            // At the edge, clear of the snakes.
            let spot = layout.locate((middle * 2.0 - 0.5) * self.screen.size.as_vec2());
            let label = if count.is_some() { "Swipe here" } else { "" };
            prompts::draw_name(pen, layout, label, Some(self.style().skin_of(seat)), spot);
        }
        if let Some(count) = count {
            for seat in 0..contest.seats.len() {
                let clear_of_body = IVec2::Y
                    * if scene.game.course(seat) == Direction::Down {
                        24
                    } else {
                        -24
                    };
                prompts::draw_name(
                    pen,
                    layout,
                    &self.seat_name(contest, seat),
                    None,
                    head(seat) + clear_of_body,
                );
            }
            prompts::draw_number(pen, count, layout.field.centre());
        }
    }

    fn draw_hint(&self, pen: &mut Pen, layout: &Layout) {
        let Round { scene, tally, .. } = &self.round;
        // The lines below name the twists better than a long title would.
        let name = tally
            .title
            .split(" + ")
            .next()
            .filter(|_| scene.level.rules.twists.iter().count() > 3);
        let title = words::describe(
            name.unwrap_or(&tally.title),
            tally.speed,
            Default::default(),
        );
        let twists = scene.level.rules.twists;
        let target = self
            .course
            .score_to_beat
            .map(|score| format!("Same apples. The ghost scores {score}."));
        let mut about = match &target {
            Some(target) => vec![target.as_str()],
            None if twists.is_empty() || scene.stop.is_some() => vec![scene.level.about.as_str()],
            None => twists.iter().map(Twist::about).take(MOST_LINES).collect(),
        };
        about.extend(
            (twists.iter().count() > MOST_LINES).then_some("And more: see Twists in the menu."),
        );
        let errand = self.errand_hint();
        about.extend(errand.as_deref());
        let is_stepwise = tally.speed == Speed::Step;
        about.extend(is_stepwise.then_some("Each press moves one cell."));
        let has_keys = self.likely_device() == Device::Desk;
        about.extend((self.is_on_trial() && has_keys).then_some("T goes back to the editor."));
        let (keys, prompt): (&[&str], _) =
            match (self.likely_device(), self.save.settings.two_buttons) {
                (Device::Desk, false) => (&["Left", "Up", "Down", "Right"], "or click to start"),
                (Device::Desk, true) => (&["Left", "Right"], "to turn left or right"),
                (Device::Touch, false) => (&[], "Swipe to start"),
                (Device::Touch, true) if is_stepwise => (&[], "Tap left, right, or between them"),
                (Device::Touch, true) => (&[], "Tap left or right to turn"),
                (Device::Gamepad(_), _) => (&[], "Push a direction to start"),
            };
        prompts::draw_hint(
            pen,
            layout,
            &Hint {
                title: &title,
                about: &about,
                keys,
                prompt,
            },
            &self.sights(),
        );
    }

    fn tags(&self) -> Vec<(String, Paint)> {
        let (world, marks) = (self.world(), self.scene().game.replay().marks);
        let mut tags = Vec::new();
        match &self.show {
            Some(show) if show.is_demo() => {
                let text = match () {
                    () if show.scene.is_won() => "Demo: won!",
                    () if show.scene.game.is_over() => "Demo: over",
                    () => "Demo",
                };
                return vec![(text.into(), Paint::Plain)];
            }
            Some(_) => tags.push(("Replay".into(), Paint::Plain)),
            None if self.round.scene.game.is_on_autopilot() => {
                tags.push(("Autopilot".into(), Paint::Accent))
            }
            None => {}
        }
        if self.show.is_none() {
            tags.extend(self.lead().map(|lead| (lead, Paint::Accent)));
            if self.round.scene.game.is_match() {
                tags.push((goal_name(world.rules().goal), Paint::Plain));
            }
            if self.is_timed() && self.round.tally.speed != Speed::Step {
                tags.push((words::stopwatch(world.time_ms()), Paint::Plain));
                let is_fresh = |&(time, _): &(u64, String)| {
                    u128::from(world.time_ms() - time) < SPLIT_TIME.as_millis()
                };
                tags.extend(
                    self.splits()
                        .last()
                        .filter(is_fresh)
                        .map(|(_, split)| (split, Paint::Accent)),
                );
            }
        }
        tags.extend(
            marks
                .names()
                .filter(|&mark| mark != "stepwise")
                .map(|mark| (words::capitalised(mark), Paint::Dim)),
        );
        tags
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

    pub(super) fn status(&self) -> String {
        let scene = self.scene();
        let state = match &self.show {
            _ if scene.is_won() && !scene.game.is_match() => "You won",
            _ if scene.game.is_over() => "Game over",
            Some(show) if show.is_paused() => "Paused",
            None if self.round.phase == Phase::Ready => "Ready",
            None if !self.pages.is_empty() => "Paused",
            _ => "Playing",
        };
        let mut status = format!("{state}. Score {}.", scene.score());
        status += &match &self.show {
            Some(show) => if show.is_demo() { " Demo." } else { " Replay." }.into(),
            None if scene.game.is_match() => format!(" {}.", goal_name(scene.world().rules().goal)),
            None => match words::errand(scene.world()) {
                Some(_) if scene.game.is_over() => String::new(),
                Some(errand) => format!(" {errand}."),
                None => format!(" Best {}.", self.best()),
            },
        };
        status.extend(
            self.lead()
                .filter(|_| self.show.is_none())
                .map(|lead| format!(" {lead}.")),
        );
        if let Some(&(page, focus)) = self.pages.last() {
            status += &format!(" {}", self.menu(page).spoken(focus));
        } else if let Some(shop) = self.editing() {
            status += &format!(" {}", shop.spoken());
        }
        status.extend(self.notices.shown().map(|notice| format!(" {notice}")));
        status
    }
}
