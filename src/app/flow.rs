//! How one game, pause or menu leads to the next.

use std::time::Duration;

use rand::Rng;

use super::campaign::Map;
use super::controls::Action;
use super::course::Course;
use super::pages::Page;
use super::party::Controller;
use super::round::Phase;
use super::steering::Grip;
use super::{App, Request};
use crate::level::DAILY;
use crate::sound::Cue;

impl App {
    /// Carries out an action that is not a turn.
    pub(super) fn act(&mut self, action: Action) {
        let settings = &mut self.save.settings;
        match action {
            Action::Mute => settings.muted = !settings.muted,
            Action::FullScreen => {
                settings.full_screen = !settings.full_screen;
                self.out
                    .requests
                    .push(Request::FullScreen(settings.full_screen));
            }
            _ if self.show.is_some() => self.act_in_show(action),
            Action::Menu if self.is_on_trial() => self.end_trial(),
            _ if self.editing().is_some() => {}
            Action::Restart => self.new_round(),
            Action::Autopilot | Action::Hint if self.round.scene.game.is_match() => {}
            Action::Rewind if self.round.can_rewind() => {
                let id = self.next_id();
                self.round.rewind(id);
                self.resume();
            }
            Action::Autopilot if !self.round.is_over() => {
                self.ask_for_help();
                let on = !self.round.scene.game.is_on_autopilot();
                self.round.scene.game.set_autopilot(on);
                self.pages.clear();
                if on {
                    self.round.phase = Phase::Running;
                } else {
                    self.resume();
                }
            }
            Action::Hint if !self.round.is_over() => {
                self.ask_for_help();
                self.round.shows_route ^= true;
            }
            Action::Pause if self.round.is_underway() && !self.pages.is_empty() => self.resume(),
            Action::Pause if self.round.is_underway() => self.pause(),
            Action::Pause | Action::Menu => {
                self.pause();
                self.open_main_menu();
            }
            Action::Go(_) | Action::Rewind | Action::Autopilot | Action::Hint => {}
        }
    }

    pub(super) fn advance_round(&mut self, elapsed: Duration) {
        let was_over = self.round.is_over();
        self.round
            .advance(elapsed, &mut self.save, &mut self.out.cues);
        // A mode that was asked for by name becomes the last one played once it is played.
        let played = self
            .round
            .tally
            .key
            .as_deref()
            .filter(|_| self.round.is_underway());
        if let Some(mode) = self.course.mode_name().filter(|&mode| played == Some(mode)) {
            mode.clone_into(&mut self.save.settings.mode);
        }
        if self.round.is_over() && !was_over {
            if let (Some(contest), Some(seat)) =
                (&mut self.course.contest, self.round.scene.world().winner())
            {
                contest.wins[seat] += 1;
            }
            self.close_round(false);
        }
        self.tend_finish();
        if self.round.shows_result() && self.pages.is_empty() {
            self.open(Page::Result);
        }
    }

    /// What the player has done alone stands as a run of its own, with any record that it set.
    fn ask_for_help(&mut self) {
        if self.round.scene.counts() {
            self.round.settle(&mut self.save);
            self.shelve(false);
            (self.round.tally.id, self.round.tally.is_record) = (self.next_id(), false);
        }
        self.round.scene.game.enable_assist();
        self.out.cues.push(Cue::Tick);
    }

    /// Also stores the game, as a window that is left may never be come back to.
    pub(super) fn pause(&mut self) {
        if let Some(show) = &mut self.show {
            show.pause();
        } else if self.is_in_play() {
            self.round.settle(&mut self.save);
            self.shelve(true);
            self.out.cues.push(Cue::Pause);
            self.open(Page::Pause);
        }
    }

    pub(super) fn resume(&mut self) {
        self.pages.clear();
        self.round.resume(&mut self.out.cues);
    }

    pub(super) fn open(&mut self, page: Page) {
        self.grip = Grip::default();
        self.pages.push((page, self.first_focus(page)));
        if let Some(stop) = self.map_focus() {
            self.map = Map::at(stop);
        }
    }

    pub(super) fn open_main_menu(&mut self) {
        if self.is_on_trial() {
            self.end_trial();
        } else if self.pages.iter().all(|&(page, _)| page != Page::Main) && !self.round.is_guarded()
        {
            self.out.cues.push(Cue::Confirm);
            self.open(Page::Main);
        }
    }

    pub(super) fn take_up(&mut self, course: Course) {
        self.close_workshop();
        self.close_round(false);
        self.course = course;
        self.begin();
    }

    fn new_round(&mut self) {
        // Past midnight, the daily challenge that the player chose is a new one.
        if self.is_daily() && self.round.ghost.is_none() && self.save.settings.mode == DAILY {
            return self.play_mode();
        }
        self.close_round(false);
        self.begin();
    }

    /// Sets up a game of the mode and twists in the settings.
    pub(super) fn play_mode(&mut self) {
        let (course, refusal) = Course::mode(&self.save.settings, self.today());
        self.take_up(course);
        if let Some(refusal) = refusal {
            self.notices.reply(&format!("No twists here: {refusal}"));
        }
    }

    pub(super) fn start_match(&mut self, host: Controller) {
        let contest = self.lobby.start(host);
        match self.lobby.level(
            contest.seats.len(),
            self.save.settings.twists(),
            self.screen.size,
        ) {
            Ok(level) => self.take_up(Course::party(level, contest)),
            Err(error) => self.notices.reply(&error.to_string()),
        }
    }

    fn begin(&mut self) {
        if let Some(contest) = self
            .course
            .contest
            .as_mut()
            .filter(|contest| contest.champion().is_some())
        {
            contest.wins.fill(0);
        }
        let seed = self.draw_seed();
        self.set_up(seed);
        self.change_scene();
    }

    pub(super) fn change_scene(&mut self) {
        (self.show, self.pages, self.grip) = (None, Vec::new(), Grip::default());
        self.out.cues.push(Cue::Confirm);
    }

    /// Lets a game that has not begun follow the screen and the settings.
    pub(super) fn refresh(&mut self) {
        let is_stale = self.course.fits_screen()
            || self.round.tally.speed != self.course.speed(&self.save.settings);
        if self.round.phase == Phase::Ready && is_stale {
            self.set_up(self.round.scene.game.replay().seed);
        }
    }

    fn set_up(&mut self, seed: u64) {
        self.round = self.course.round(&self.save.settings, self.screen, seed);
        self.enrol();
    }

    /// Gives a new round its place in the records.
    pub(super) fn enrol(&mut self) {
        self.round.tally.id = self.next_id();
        let tally = &mut self.round.tally;
        if let Some(key) = &tally.key {
            tally.splits_to_beat = self.shelf.best_splits(key, tally.speed);
        }
    }

    /// Books and stores a game that ends or is given up. If the window is `closing`, one that is
    /// under way is stored to be carried on.
    pub(super) fn close_round(&mut self, closing: bool) {
        let is_underway = self.round.is_underway();
        if is_underway || self.round.phase == Phase::Over(Default::default()) {
            self.round.settle(&mut self.save);
            self.course.visiting_best = self.best();
            self.shelve(closing && is_underway);
        }
        // A game with no move never takes the place of a recording that has some.
        if self.round.scene.world().steps() > 0 || (closing && !self.has_recorded) {
            let watched = self
                .show
                .as_ref()
                .filter(|_| self.round.phase == Phase::Ready);
            let level = watched.map_or_else(
                || self.round.scene.recording(),
                |show| show.scene.level.clone(),
            );
            self.out.requests.push(Request::Record(level.to_toml()));
            self.has_recorded = true;
        }
    }

    /// Seeds have 63 bits, the most that a file can hold.
    pub(super) fn draw_seed(&mut self) -> u64 {
        self.seeds.next_u64() >> 1
    }

    pub(super) fn next_id(&mut self) -> u64 {
        self.ids.next_u64()
    }
}
