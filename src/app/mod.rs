//! The whole game as one function from inputs to a frame.
//!
//! [`App`] holds a stack of screens. It gives input to the top one and applies the transition that
//! the screen returns. `docs/architecture.md` explains how to add a screen or a kind of game.

mod context;
mod frame;
mod hud;
pub(crate) mod input;
mod launch;
mod library;
mod loading;
mod menu;
mod open;
mod opened_text;
mod playthrough;
mod route;
mod router;
mod scene;
mod screen;
mod screens;
mod share;
mod sleep;
mod toasts;
mod transfer;

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use crate::feel::{LONGEST_FRAME, STALL};
use crate::rules::World;
use crate::save::{Export, RunHistory, Save, Settings};
use crate::sound::Cue;
use crate::view::{Canvas, Rect, Sprite, WindowMetrics, prompts};
use context::Context;
use library::LevelLibrary;
use opened_text::OpenedText;
use route::Route;
use screen::{GameScreen, Screen, Transition};
use sleep::SleepTimer;

pub use frame::{Frame, Request};
pub use input::{Input, Key, PadButton, Pointer, PointerPhase};
pub use launch::Launch;
pub use scene::Scene;

/// The game, from its launch until it closes.
pub struct App {
    /// The open screens, topmost last. The first is always the player's game.
    screens: Vec<Box<dyn Screen>>,
    context: Context,
    /// The save as it was last sent to the platform.
    stored_save: Save,
    /// The settings as the screens last saw them.
    seen_settings: Settings,
    sleep: SleepTimer,
    /// What the launch has still to open. It is `None` once all of that is open.
    startup: Option<VecDeque<Transition>>,
}

impl App {
    pub fn new(mut launch: Launch, save: Save) -> Self {
        let mut app = Self {
            screens: Vec::new(),
            stored_save: save.clone(),
            sleep: SleepTimer::default(),
            startup: None,
            seen_settings: save.settings.clone(),
            context: Context::new(&mut launch, save),
        };
        let (game, transitions) = launch::first_screens(launch, &mut app.context);
        app.screens.push(game);
        app.startup = Some(transitions.into());
        app.continue_startup();
        app.context.cues.clear();
        if app.context.settings().full_screen {
            app.context.request(Request::FullScreen(true));
        }
        app
    }

    /// Handles `inputs` in order, then lets `elapsed` pass.
    pub fn frame(&mut self, inputs: &[Input], elapsed: Duration) -> Frame {
        let has_stalled = elapsed >= STALL && self.is_in_play();
        if has_stalled {
            self.pause();
        }
        for input in inputs {
            // Keys that were aimed at a stalled game are not meant for its pause menu.
            if !has_stalled || input.device().is_none() {
                self.handle_input(input);
            }
        }
        let elapsed = elapsed.min(LONGEST_FRAME);
        if inputs.iter().any(Input::is_activity) || !self.top().may_sleep() {
            self.sleep.wake();
        }
        self.context.toasts.update(elapsed);
        let animation_time = self.sleep.update(elapsed);
        self.update(animation_time);
        if self.screens.len() == 1 && !self.is_in_play() {
            transfer::remind_to_export(&mut self.context);
        }

        if self.context.save != self.stored_save {
            self.stored_save = self.context.save.clone();
            let save = Box::new(self.stored_save.clone());
            self.context.request(Request::Save(save));
        }
        let is_quiet = self.context.toasts.current().is_none();
        let is_waiting = self.screens.len() == 1 && self.game().is_waiting_to_start();
        Frame {
            sprites: self.draw(),
            status: self.describe(),
            volume: self.context.volume(),
            still: is_quiet && (self.sleep.is_asleep() || self.top().is_idle(&self.context)),
            disposable: is_quiet && is_waiting,
            in_play: self.is_in_play(),
            cues: mem::take(&mut self.context.cues),
            requests: mem::take(&mut self.context.requests),
        }
    }

    /// The world of the topmost game or replay.
    pub fn world(&self) -> &World {
        self.game().scene().world()
    }

    /// The world of the player's own game, even while a replay, a demo or a playtest covers it.
    pub fn own_world(&self) -> &World {
        let game = self.screens[0].game();
        game.expect("the first screen is the player's game")
            .scene()
            .world()
    }

    /// What can be tapped, in screen pixels.
    pub fn targets(&self) -> Vec<Rect> {
        let targets = self.top().targets(&self.context).into_iter();
        targets
            .map(|area| self.context.layout.on_screen(area))
            .collect()
    }

    fn handle_input(&mut self, input: &Input) {
        let context = &mut self.context;
        if let Some(device) = input.device() {
            context.last_device = Some(device);
            context.has_focus = true;
        }
        match input {
            Input::Window(window) => self.resize(*window),
            Input::PrefersReducedMotion(on) => context.prefers_reduced_motion = *on,
            Input::PrefersTouch(on) => context.prefers_touch = *on,
            Input::Clock(unix_seconds) => context.unix_seconds = *unix_seconds,
            Input::FullScreen(on) => context.save.settings.full_screen = *on,
            Input::Stored(save) => context.save.absorb(save),
            Input::StoredRuns(runs) => context.runs = RunHistory::new(runs.clone()),
            Input::StoredLevels(levels) => context.levels = LevelLibrary::new(levels.clone()),
            Input::Notice(text) => context.toasts.notify(text),
            Input::Reply(text) => context.toasts.reply(text),
            Input::UnstoredLevels(ids) => context.unstored_levels.clone_from(ids),
            Input::StorageIsTemporary(is_temporary) => context.storage_is_temporary = *is_temporary,
            Input::KeyLabel { position, label } => {
                context
                    .keymap
                    .set_label(*position, *label, &context.save.settings)
            }
            Input::Opened(text) => self.open_text(OpenedText {
                file_name: "",
                text,
            }),
            Input::OpenedFile { name, text } => self.open_text(OpenedText {
                file_name: name,
                text,
            }),
            Input::FocusLost => {
                context.has_focus = false;
                self.pause();
                self.store();
            }
            Input::Closing => self.store(),
            _ => self.run_top(|screen, context| screen.handle_input(input, context)),
        }
        if *self.context.settings() != self.seen_settings {
            self.refresh();
        }
    }

    fn update(&mut self, elapsed: Duration) {
        self.continue_startup();
        let depth = self.screens.len();
        let was_loading = self.top().is_loading();
        self.run_top(|screen, context| screen.update(elapsed, context));
        // Every screen is updated before it is drawn.
        if self.screens.len() != depth || (was_loading && !self.top().is_loading()) {
            self.update(Duration::ZERO);
        }
    }

    /// Opens the screens of the launch in their order, as far as one that has to load.
    fn continue_startup(&mut self) {
        while !self.top().is_loading()
            && let Some(transitions) = &mut self.startup
        {
            match transitions.pop_front() {
                Some(transition) => self.apply(transition),
                None => self.startup = None,
            }
        }
    }

    fn resize(&mut self, window: WindowMetrics) {
        let has_turned = window.is_upright() != self.context.layout.window.is_upright();
        if has_turned && self.is_in_play() {
            self.pause();
        }
        self.context.set_window(window);
        self.refresh();
    }

    /// Offers pasted or dropped text to each screen from the top down, and else plays or shows it.
    /// An export is imported wherever it arrives.
    fn open_text(&mut self, text: OpenedText) {
        self.context.has_focus = true;
        self.context.toasts.clear_reply();
        if Export::is_export(text.text) {
            self.pause();
            return transfer::import(text.text, &mut self.context);
        }
        let mut screens = self.screens.iter_mut().enumerate().rev();
        let taken = screens.find_map(|(index, screen)| {
            let transition = screen.open_text(text, &mut self.context)?;
            Some((index + 1, transition))
        });
        let (depth, transition) = taken.unwrap_or_else(|| {
            let transition = open::text(text, Transition::Push, &mut self.context);
            (self.screens.len(), transition)
        });
        if let Transition::Stay = transition {
            // The player needs a moment to read why nothing opened.
            return self.pause();
        }
        self.startup = None;
        self.close_down_to(depth);
        self.apply(transition);
    }

    fn run_top(&mut self, run: impl FnOnce(&mut dyn Screen, &mut Context) -> Transition) {
        let top = self.screens.last_mut().expect("the game is never closed");
        let transition = run(top.as_mut(), &mut self.context);
        self.apply(transition);
    }

    fn apply(&mut self, transition: Transition) {
        let depth = self.screens.len();
        match transition {
            Transition::Stay => {}
            Transition::Push(route) => self.open(route, depth),
            Transition::Replace(route) => self.open(route, depth - 1),
            Transition::ReplaceAll(route) => self.open(route, 0),
            Transition::Load(loading) => {
                self.pause();
                self.screens.push(router::loading_screen(*loading));
                self.run_top(|screen, context| screen.update(Duration::ZERO, context));
            }
            Transition::PopThen(next) => {
                self.close_down_to(depth - 1);
                self.apply(*next);
            }
            Transition::Rewind(timeline) => self.run_top(|screen, context| {
                screen.rewind_to(&timeline, context);
                Transition::Stay
            }),
            Transition::Pop => {
                self.close_down_to(depth - 1);
                self.context.play(Cue::Back);
            }
            Transition::Return(outcome) => {
                self.close_down_to(depth - 1);
                self.run_top(|screen, context| screen.on_return(outcome, context));
            }
        }
    }

    /// Opens `route` over the first `depth` screens. If it cannot be opened, nothing changes.
    fn open(&mut self, route: Route, depth: usize) {
        // The new screen may depend on the game that it covers, which pausing brings up to date.
        self.pause();
        if let Some(screen) = router::build_screen(route, &mut self.context) {
            self.close_down_to(depth);
            self.screens.push(screen);
            self.context.play(Cue::Confirm);
            if depth == 0 && self.startup.is_none() {
                self.context.forget_address();
            }
        }
    }

    fn close_down_to(&mut self, depth: usize) {
        for mut screen in self.screens.drain(depth..).rev() {
            screen.close(&mut self.context);
        }
    }

    fn pause(&mut self) {
        if let Some(top) = self.screens.last_mut() {
            top.pause(&mut self.context);
        }
    }

    fn store(&mut self) {
        for screen in &mut self.screens {
            screen.store(&mut self.context);
        }
    }

    fn refresh(&mut self) {
        let previous = mem::replace(&mut self.seen_settings, self.context.settings().clone());
        self.context.keymap.update(&self.context.save.settings);
        for screen in &mut self.screens {
            screen.refresh(&previous, &mut self.context);
        }
    }

    fn top(&self) -> &dyn Screen {
        self.screens
            .last()
            .expect("the game is never closed")
            .as_ref()
    }

    fn game(&self) -> &dyn GameScreen {
        let mut screens = self.screens.iter().rev();
        screens
            .find_map(|screen| screen.game())
            .expect("the game is never closed")
    }

    fn is_in_play(&self) -> bool {
        self.top().game().is_some_and(GameScreen::is_in_play)
    }

    /// Draws the topmost background, the top screen over it, and then the toast.
    fn draw(&self) -> Vec<Sprite> {
        let context = &self.context;
        let mut screens = self.screens.iter().rev().enumerate();
        let (screens_above, background) = screens
            .find_map(|(index, screen)| Some((index, screen.background()?)))
            .expect("the game has a background");
        let theme = context.style(background.look()).theme;
        let layout = &context.layout;

        let mut sprites = Vec::with_capacity(8192);
        let canvas = &mut Canvas::new(&mut sprites, layout.window.size, layout.scale, theme);
        background.draw_background(canvas, screens_above > 0, context);
        self.top().draw(canvas, context);
        if let Some(toast) = context.toasts.current() {
            prompts::draw_toast(canvas, layout, toast, self.top().toast_bottom(context));
        }
        sprites
    }

    fn describe(&self) -> String {
        let mut parts = vec![
            self.game().describe_game(&self.context),
            self.top().describe(&self.context),
            self.context.toasts.current().unwrap_or_default().into(),
        ];
        parts.retain(|part| !part.is_empty());
        parts.join(" ")
    }
}
