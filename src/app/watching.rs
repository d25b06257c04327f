//! Starting and leaving a show, and input during one.

use std::time::Duration;

use glam::Vec2;

use super::controls::{self, Action, Basic};
use super::course::Course;
use super::pages::Page;
use super::scene::Scene;
use super::show::Show;
use super::{App, Input, PadButton, Pointer, PointerPhase};
use crate::bot::Strength;
use crate::play::BotDriver;
use crate::rules::Direction;
use crate::sound::Cue;
use crate::view::playback_bar::{self, Control};

impl App {
    /// The player's game waits underneath, paused.
    pub(super) fn put_on(&mut self, mut show: Show) {
        self.leave_show();
        self.pause();
        show.came_from = std::mem::take(&mut self.pages);
        let is_demo = show.is_demo();
        self.show = Some(show);
        if !is_demo {
            self.open(Page::Offer);
        }
    }

    /// A new game of the current mode, with the bot steering.
    pub(super) fn bot_scene(&mut self) -> Scene {
        let seed = self.draw_seed();
        let mut scene = self
            .course
            .round(&self.save.settings, self.screen, seed)
            .scene;
        if scene.game.is_match() {
            (0..scene.world().seats()).for_each(|seat| scene.game.seat(seat, Some(Strength::Hard)));
        } else {
            scene.game.set_autopilot(true);
        }
        scene
    }

    /// The bot plays behind the main menu, unless a paused game waits there.
    pub(super) fn tend_backdrop(&mut self, elapsed: Duration) {
        let has_menu = self.pages.iter().any(|&(page, _)| page == Page::Main);
        if !has_menu || self.round.is_underway() || self.style().reduced_motion {
            self.backdrop = None;
        } else if self.backdrop.as_ref().is_none_or(|scene| {
            scene.game.is_over() || scene.game.bot_driver().is_some_and(BotDriver::is_stuck)
        }) {
            self.backdrop = Some(self.bot_scene());
        }
        let is_watched = self.is_backdrop_watched();
        if let Some(scene) = self.backdrop.as_mut().filter(|_| is_watched) {
            scene.play(elapsed, elapsed, |_| {});
        }
    }

    pub(super) fn is_backdrop_watched(&self) -> bool {
        self.backdrop.is_some()
            && self.in_focus
            && matches!(self.pages.last(), Some((Page::Main, _)))
    }

    /// Plays or pauses. A demo that has ended starts anew.
    fn toggle_show(&mut self) {
        match &mut self.show {
            Some(show) if show.is_demo() && show.scene.game.is_over() => {
                self.act_in_show(Action::Restart)
            }
            Some(show) => show.toggle(),
            None => {}
        }
    }

    pub(super) fn leave_show(&mut self) {
        if let Some(show) = self.show.take() {
            self.pages = show.came_from;
            self.grip = Default::default();
            self.out.cues.push(Cue::Back);
        }
    }

    pub(super) fn race(&mut self) {
        if let Some(Show {
            scene,
            identity,
            ending,
            ..
        }) = self.show.take()
        {
            let mut course = Course::of(scene.level);
            course.score_to_beat = ending.map(|ending| ending.score);
            self.take_up(match identity {
                Some((key, speed)) => course.known_as(key, speed),
                None => course,
            });
        }
    }

    pub(super) fn watch(&mut self, input: &Input) {
        let (action, basic) = (
            controls::action(input, &self.save.settings),
            controls::basic(input),
        );
        let Some(show) = &mut self.show else { return };
        match (input, basic, action) {
            (&Input::Pointer(pointer, stroke, position), ..) => {
                self.use_bar(pointer, stroke, position)
            }
            (Input::Pad(_, PadButton::LeftShoulder), ..) => show.jump(-1),
            (Input::Pad(_, PadButton::RightShoulder), ..) => show.jump(1),
            (_, Some(Basic::Go(way)), _) | (_, None, Some(Action::Go(way))) => match way {
                Direction::Up | Direction::Down => show.change_rate(-way.offset().y),
                _ if show.is_demo() && !show.is_paused() => show.change_rate(way.offset().x),
                _ if show.is_paused() => show.step(way.offset().x),
                _ => show.jump(way.offset().x),
            },
            (_, Some(Basic::Confirm), _) | (_, None, Some(Action::Pause)) => self.toggle_show(),
            (_, Some(Basic::Back), _) => self.act_in_show(Action::Pause),
            (.., Some(action)) => self.act(action),
            _ => {}
        }
    }

    /// What an action means while there is a show.
    pub(super) fn act_in_show(&mut self, action: Action) {
        let Some(show) = &mut self.show else { return };
        match action {
            Action::Menu => self.leave_show(),
            Action::Pause if show.is_demo() => self.leave_show(),
            Action::Restart if show.is_demo() => {
                let scene = self.bot_scene();
                if let Some(show) = &mut self.show {
                    show.scene = scene;
                }
            }
            Action::Pause if self.pages.is_empty() => self.open(Page::Offer),
            Action::Pause | Action::Restart => {
                if action == Action::Restart {
                    show.seek(0);
                }
                show.play();
                self.pages.clear();
            }
            _ => {}
        }
    }

    fn use_bar(&mut self, pointer: Pointer, stroke: PointerPhase, position: Vec2) {
        if stroke == PointerPhase::Down && self.press_hud(position) {
            return;
        }
        let layout = self.layout();
        let Some(show) = &mut self.show else { return };
        let (point, controls) = (
            layout.locate(position),
            show.playback_bar().controls(&layout),
        );
        if stroke == PointerPhase::Down {
            match controls.iter().find(|(_, area)| area.contains(point)) {
                Some((Control::Step(way), _)) => show.step(*way),
                Some((Control::Rate, _)) => show.cycle_rate(),
                Some((Control::Track, track)) => self.grip.track = Some((pointer, *track)),
                Some((Control::Play, _)) | None => return self.toggle_show(),
            }
        }
        if let Some((_, track)) = self.grip.track.filter(|&(held, _)| held == pointer) {
            let share = f64::from(playback_bar::share(track, point));
            show.seek((share * show.steps() as f64).round() as u64);
            self.grip.track.take_if(|_| stroke == PointerPhase::Up);
        }
    }
}
