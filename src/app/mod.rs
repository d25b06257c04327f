//! The whole game as one function from inputs to a frame.

mod browsing;
mod choices;
mod controls;
mod course;
mod frame;
mod input;
mod pages;
mod picture;
mod round;
mod steering;

use std::time::Duration;

use glam::ivec2;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::feel::{LONGEST_FRAME, NOTICE_TIME, STALL};
use crate::level::Level;
use crate::rules::World;
use crate::save::{Dpad, Save};
use crate::sound::{Cue, Volume};
use crate::view::{Hand, Layout, Screen};
use controls::{Action, Device};
use course::Course;
use pages::Page;
use round::{Phase, Round};
use steering::Grip;

pub use frame::{Frame, Request};
pub use input::{Input, Pad, Pointer, Stroke};

/// What a game starts with.
#[derive(Default)]
pub struct Launch {
    /// `None` opens the mode last played.
    pub level: Option<Level>,
    /// For every game on that level.
    pub seed: Option<u64>,
    /// The source of all other seeds.
    pub entropy: u64,
    /// What to tell the player at once.
    pub notices: Vec<String>,
}

pub struct App {
    save: Save,
    /// The save as the platform last had it.
    stored: Save,
    screen: Screen,
    prefers_calm: bool,
    /// `None` until the player has touched something.
    device: Option<Device>,
    in_focus: bool,
    dice: Xoshiro256PlusPlus,
    course: Course,
    round: Round,
    /// The open menus, topmost last, each with the item in focus.
    pages: Vec<(Page, usize)>,
    grip: Grip,
    /// Each with the time it has left. The first is shown.
    notices: Vec<(String, Duration)>,
    has_recorded: bool,
    /// The frame being built.
    out: Frame,
}

impl App {
    pub fn new(launch: Launch, save: Save) -> Self {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(launch.seed.unwrap_or(launch.entropy));
        let course = Course::open(launch.level, launch.seed, &save.settings);
        let screen = Screen::new(ivec2(960, 720), 1.0);
        let mut app = Self {
            round: Round::new(
                &course,
                course.level.clone(),
                &save.settings,
                draw_seed(&mut dice),
            ),
            stored: save.clone(),
            save,
            screen,
            prefers_calm: false,
            device: None,
            in_focus: true,
            dice,
            course,
            pages: Vec::new(),
            grip: Grip::default(),
            notices: Vec::new(),
            has_recorded: false,
            out: Frame::default(),
        };
        launch
            .notices
            .into_iter()
            .for_each(|notice| app.notify(notice));
        if app.save.settings.full_screen {
            app.out.requests.push(Request::FullScreen(true));
        }
        app
    }

    /// Takes `inputs` in order, then lets `elapsed` pass.
    pub fn frame(&mut self, inputs: &[Input], elapsed: Duration) -> Frame {
        if elapsed >= STALL {
            self.pause();
        }
        // Keys that were aimed at a stalled game are not meant for its pause menu.
        let has_stalled = self.out.cues.contains(&Cue::Pause);
        for input in inputs
            .iter()
            .filter(|input| !has_stalled || input.device().is_none())
        {
            self.take(input);
        }
        self.pass(elapsed.min(LONGEST_FRAME));
        if self.save != self.stored {
            self.stored = self.save.clone();
            self.out
                .requests
                .push(Request::Save(Box::new(self.save.clone())));
        }
        Frame {
            sprites: self.picture(),
            volume: self.volume(),
            status: self.status(),
            still: self.is_frozen() && self.notices.is_empty(),
            disposable: self.round.phase == Phase::Ready
                && self.pages.is_empty()
                && self.notices.is_empty(),
            ..std::mem::take(&mut self.out)
        }
    }

    pub fn world(&self) -> &World {
        self.round.game.world()
    }

    fn take(&mut self, input: &Input) {
        if let Some(device) = input.device() {
            (self.device, self.in_focus) = (Some(device), true);
        }
        match input {
            Input::Screen(screen) => {
                self.screen = *screen;
                self.refresh();
            }
            Input::PrefersReducedMotion(calm) => self.prefers_calm = *calm,
            Input::Stored(save) => self.save.absorb(save),
            Input::Notice(notice) => self.notify(notice.clone()),
            Input::FocusLost => {
                self.pause();
                (self.in_focus, self.grip) = (false, Grip::default());
            }
            Input::Closing => self.close_round(true),
            _ if self.round.is_guarded() => self.take_shortcut(input),
            _ if self.pages.is_empty() => self.steer(input),
            _ => self.browse(input),
        }
    }

    fn pass(&mut self, elapsed: Duration) {
        if let Some((_, left)) = self.notices.first_mut() {
            *left = left.saturating_sub(elapsed);
            self.notices.retain(|(_, left)| !left.is_zero());
        }
        if self.is_frozen() {
            return;
        }
        self.follow_pointer();
        let was_over = self.round.is_over();
        self.round
            .advance(elapsed, &mut self.save, &mut self.out.cues);
        if self.round.is_over() && !was_over {
            self.close_round(false);
        }
        if self.round.shows_result() && self.pages.is_empty() {
            self.open(Page::Result);
        }
    }

    /// Whether the board stands still: under a menu, or with nobody looking.
    fn is_frozen(&self) -> bool {
        let is_idle =
            self.round.phase == Phase::Ready || !self.pages.is_empty() && !self.round.is_guarded();
        self.pages
            .last()
            .is_some_and(|&(page, _)| page != Page::Result)
            || (is_idle && !self.in_focus)
    }

    /// Carries out an action that is not a turn.
    fn act(&mut self, action: Action) {
        let settings = &mut self.save.settings;
        match action {
            Action::Go(_) => {}
            Action::Mute => settings.muted = !settings.muted,
            Action::FullScreen => {
                settings.full_screen = !settings.full_screen;
                self.out
                    .requests
                    .push(Request::FullScreen(settings.full_screen));
            }
            Action::Restart => self.new_round(),
            Action::Pause if self.round.is_underway() && !self.pages.is_empty() => self.resume(),
            Action::Pause | Action::Menu if self.round.is_underway() && self.pages.is_empty() => {
                self.pause()
            }
            Action::Pause | Action::Menu => self.open_main_menu(),
        }
    }

    fn pause(&mut self) {
        if self.round.is_underway() && self.pages.is_empty() {
            self.round.settle(&mut self.save);
            self.out.cues.push(Cue::Pause);
            self.open(Page::Pause);
        }
    }

    fn resume(&mut self) {
        self.pages.clear();
        self.round.resume(&mut self.out.cues);
    }

    fn open(&mut self, page: Page) {
        self.grip = Grip::default();
        self.pages.push((page, self.first_focus(page)));
    }

    fn open_main_menu(&mut self) {
        if self.pages.iter().all(|&(page, _)| page != Page::Main) && !self.round.is_guarded() {
            self.out.cues.push(Cue::Confirm);
            self.open(Page::Main);
        }
    }

    fn new_round(&mut self) {
        self.close_round(false);
        let seed = draw_seed(&mut self.dice);
        self.set_up(seed);
        self.pages.clear();
        self.grip = Grip::default();
        self.out.cues.push(Cue::Confirm);
    }

    /// Lets a game that has not begun follow the screen and the settings.
    fn refresh(&mut self) {
        let is_stale = self.course.level.look.fit
            || self.round.speed != self.course.speed(&self.save.settings);
        if self.round.phase == Phase::Ready && is_stale {
            self.set_up(self.round.game.replay().seed);
        }
    }

    fn set_up(&mut self, seed: u64) {
        let level = self
            .course
            .fitted(&Layout::new(self.screen, ivec2(1, 1), self.hand()));
        self.round = Round::new(&self.course, level, &self.save.settings, seed);
    }

    /// Books the game so far, and offers it for recording. A game with no move never takes the
    /// place of one that has some, and is recorded only if it is the `last`.
    fn close_round(&mut self, last: bool) {
        self.round.settle(&mut self.save);
        self.course.visiting_best = self.best().unwrap_or(0);
        if self.world().steps() > 0 || (last && !self.has_recorded) {
            self.out
                .requests
                .push(Request::Record(self.round.recording().to_toml()));
            self.has_recorded = true;
        }
    }

    fn notify(&mut self, notice: String) {
        if self.notices.iter().all(|(shown, _)| *shown != notice) {
            self.notices.push((notice, NOTICE_TIME));
        }
    }

    fn hand(&self) -> Option<Hand> {
        match self.save.settings.dpad {
            Dpad::Auto => self.course.level.look.dpad.then_some(Hand::Right),
            Dpad::Off => None,
            Dpad::Left => Some(Hand::Left),
            Dpad::Right => Some(Hand::Right),
        }
    }

    fn layout(&self) -> Layout {
        Layout::new(self.screen, self.world().board().size(), self.hand())
    }

    fn volume(&self) -> Volume {
        let settings = &self.save.settings;
        let level = |level: u8, on: bool| {
            if on && !settings.muted {
                f32::from(level) / 10.0
            } else {
                0.0
            }
        };
        Volume {
            effects: level(settings.effects, true),
            music: level(settings.music, self.device.is_some() && self.in_focus),
        }
    }
}

/// Seeds have 63 bits, the most that a file can hold.
fn draw_seed(dice: &mut Xoshiro256PlusPlus) -> u64 {
    dice.next_u64() >> 1
}
