//! The whole game as one function from inputs to a frame.

mod browsing;
mod campaign;
mod choices;
mod controls;
mod course;
mod errands;
mod flow;
mod frame;
mod hint;
mod input;
mod library;
mod notices;
mod opening;
mod overlay;
mod pages;
mod party;
mod picture;
mod round;
mod scene;
mod sharing;
mod show;
mod status;
mod steering;
mod tally;
mod watching;
mod words;
mod workshop;

use std::time::Duration;

use glam::ivec2;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::feel::{LONGEST_FRAME, STALL};
use crate::level::{CampaignLevel, Day, Level};
use crate::rules::World;
use crate::save::{Run, RunHistory, Save, StoredLevel};
use crate::sound::Volume;
use crate::view::WindowMetrics;
use campaign::Map;
use controls::Device;
use course::Course;
use errands::Errand;
use library::Library;
use notices::Notices;
use pages::Page;
use party::Lobby;
use round::{Phase, Round};
use scene::Scene;
use show::Show;
use steering::Grip;
use workshop::Workshop;

pub use frame::{Frame, Request};
pub use input::{Input, PadButton, Pointer, PointerPhase};

/// What a game starts with.
#[derive(Default)]
pub struct Launch {
    /// `None` opens the level or the game that was left unfinished, or else the mode last played.
    pub level: Option<Level>,
    /// For every game on that level.
    pub seed: Option<u64>,
    /// Differs from launch to launch.
    pub entropy: u64,
    pub unix_seconds: u64,
    /// The page that links lead to.
    pub address: Option<String>,
    /// A page cannot close itself.
    pub can_quit: bool,
    /// The runs and the levels that are stored.
    pub runs: Vec<Run>,
    pub levels: Vec<StoredLevel>,
    /// What to tell the player at once.
    pub notices: Vec<String>,
}

pub struct App {
    save: Save,
    /// The save as the platform last had it.
    stored: Save,
    shelf: RunHistory,
    library: Library,
    address: Option<String>,
    can_quit: bool,
    unix_seconds: u64,
    screen: WindowMetrics,
    prefers_calm: bool,
    prefers_touch: bool,
    /// `None` until the player has touched something.
    device: Option<Device>,
    in_focus: bool,
    /// Apart, since a launch with a seed repeats its games but must not repeat the ids of runs.
    seeds: Xoshiro256PlusPlus,
    ids: Xoshiro256PlusPlus,
    course: Course,
    lobby: Lobby,
    map: Map,
    round: Round,
    /// While there is one, it takes the round's place on the screen.
    show: Option<Show>,
    /// The same, but for while its level is tried.
    workshop: Option<Workshop>,
    /// The bot's game behind the main menu.
    backdrop: Option<Scene>,
    /// The open menus, topmost last, each with the item in focus.
    pages: Vec<(Page, usize)>,
    grip: Grip,
    notices: Notices,
    has_recorded: bool,
    /// The frame being built.
    out: Frame,
}

impl App {
    pub fn new(launch: Launch, save: Save) -> Self {
        let is_plain = launch.level.is_none() && launch.seed.is_none();
        let (replay, level) = match launch.level {
            Some(level) if level.has_moves() => (Some(level), None),
            level => (None, level),
        };
        let today = Day::from_unix_seconds(launch.unix_seconds);
        let mut course = level.map_or_else(|| Course::mode(&save.settings, today).0, Course::of);
        course.seed = launch.seed.filter(|_| replay.is_none()).or(course.seed);
        let mut seeds = Xoshiro256PlusPlus::seed_from_u64(launch.seed.unwrap_or(launch.entropy));
        let screen = WindowMetrics::new(ivec2(960, 720), 1.0);
        let mut app = Self {
            round: course.round(&save.settings, screen, seeds.next_u64() >> 1),
            stored: save.clone(),
            save,
            shelf: RunHistory::new(launch.runs),
            library: Library::new(launch.levels),
            workshop: None,
            address: launch.address,
            can_quit: launch.can_quit,
            unix_seconds: launch.unix_seconds,
            screen,
            prefers_calm: false,
            prefers_touch: false,
            device: None,
            in_focus: true,
            seeds,
            ids: Xoshiro256PlusPlus::seed_from_u64(!launch.entropy),
            course,
            lobby: Lobby::default(),
            map: Map::at(CampaignLevel::at(0)),
            show: None,
            backdrop: None,
            pages: Vec::new(),
            grip: Grip::default(),
            notices: Notices::default(),
            has_recorded: false,
            out: Frame::default(),
        };
        app.enrol();
        for notice in &launch.notices {
            app.notices.post(notice);
        }
        let open = app.library.levels().find(|design| design.is_open);
        if let (true, Some(design)) = (is_plain, open) {
            app.run_errand(Errand::Edit, design.id);
        } else if let (true, Some(run)) = (is_plain, app.shelf.unfinished().first()) {
            app.open_run(run.id);
        }
        if let Some(replay) = replay {
            app.put_on(Show::replay(replay));
        }
        if app.save.settings.full_screen {
            app.out.requests.push(Request::FullScreen(true));
        }
        app
    }

    /// Takes `inputs` in order, then lets `elapsed` pass.
    pub fn frame(&mut self, inputs: &[Input], elapsed: Duration) -> Frame {
        let has_stalled = elapsed >= STALL && self.is_in_play();
        if has_stalled {
            self.pause();
        }
        // Keys that were aimed at a stalled game are not meant for its pause menu.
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
        let is_quiet = self.notices.shown().is_none();
        // A level that was pasted or is being raced would not come back after a reload.
        let comes_back = self.device.is_none() || self.course.follows_settings();
        let is_plain =
            self.pages.is_empty() && is_quiet && self.show.is_none() && self.workshop.is_none();
        let is_at_work = self
            .workshop
            .as_ref()
            .is_some_and(|shop| !shop.is_settled());
        let is_lively = self.is_backdrop_watched() || self.is_map_alive();
        let menu = (self.pages.last()).map(|&(page, focus)| (self.menu(page), focus));
        Frame {
            sprites: self.picture(menu.as_ref()),
            volume: self.volume(),
            status: self.status(menu.as_ref()),
            still: self.is_frozen() && !is_lively && is_quiet && !is_at_work,
            disposable: self.round.phase == Phase::Ready && is_plain && comes_back,
            ..std::mem::take(&mut self.out)
        }
    }

    /// The game on the screen.
    pub fn world(&self) -> &World {
        self.scene().world()
    }

    fn scene(&self) -> &Scene {
        self.show
            .as_ref()
            .map_or(&self.round.scene, |show| &show.scene)
    }

    fn take(&mut self, input: &Input) {
        if let Some(device) = input.device() {
            (self.device, self.in_focus) = (Some(device), true);
        }
        match input {
            Input::Window(screen) => {
                self.screen = *screen;
                self.refresh();
            }
            Input::PrefersReducedMotion(reduced_motion) => self.prefers_calm = *reduced_motion,
            Input::PrefersTouch(touch) => self.prefers_touch = *touch,
            Input::Clock(unix_seconds) => self.unix_seconds = *unix_seconds,
            Input::FullScreen(on) => self.save.settings.full_screen = *on,
            Input::Stored(save) => self.save.absorb(save),
            Input::StoredRuns(runs) => self.shelf = RunHistory::new(runs.clone()),
            Input::StoredLevels(levels) => self.library = Library::new(levels.clone()),
            Input::Notice(notice) => self.notices.post(notice),
            Input::Reply(reply) => self.notices.reply(reply),
            Input::Opened(text) if !matches!(self.pages.last(), Some((Page::Type(_), _))) => {
                self.in_focus = true;
                self.open_text(text);
            }
            Input::FocusLost => {
                self.workshop.iter_mut().for_each(Workshop::let_go);
                self.store_work();
                self.pause();
                (self.in_focus, self.grip) = (false, Grip::default());
            }
            Input::Closing => {
                self.end_trial();
                self.store_work();
                self.close_round(true);
            }
            _ if self.work(input) => {}
            _ if self.show.is_none() && self.round.is_guarded() => self.take_shortcut(input),
            _ if !self.pages.is_empty() => self.browse(input),
            _ if self.show.is_some() => self.watch(input),
            _ => self.steer(input),
        }
    }

    fn pass(&mut self, elapsed: Duration) {
        self.notices.pass(elapsed);
        self.tend_workshop(elapsed);
        self.tend_backdrop(elapsed);
        self.tend_map(elapsed);
        if self.is_frozen() {
            return;
        }
        if let Some(show) = &mut self.show {
            return show.advance(elapsed, &mut self.out.cues);
        }
        self.follow_pointer();
        self.advance_round(elapsed);
    }

    fn is_in_play(&self) -> bool {
        let is_in_view = self.show.is_none() && self.editing().is_none();
        self.round.is_underway() && self.pages.is_empty() && is_in_view
    }

    /// Whether the board stands still: under a menu, or with nobody looking.
    fn is_frozen(&self) -> bool {
        let is_covered = self
            .pages
            .last()
            .is_some_and(|&(page, _)| !matches!(page, Page::Result | Page::Offer));
        let is_idle =
            self.round.phase == Phase::Ready || !self.pages.is_empty() && !self.round.is_guarded();
        is_covered
            || self.editing().is_some()
            || self
                .show
                .as_ref()
                .map_or(is_idle && !self.in_focus, Show::is_still)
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
