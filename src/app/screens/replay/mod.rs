//! A replay or the bot's demo, with its playback bar. The player's game waits below.

mod menu;
mod viewer;

use std::time::Duration;

use glam::Vec2;

use crate::app::Scene;
use crate::app::context::Context;
use crate::app::hud::{self, Hud};
use crate::app::input::{Action, Input, NavInput, PadButton, Pointer, PointerPhase, PressTracker};
use crate::app::menu::{MenuEvent, OpenMenu};
use crate::app::open;
use crate::app::opened_text::OpenedText;
use crate::app::playthrough::GameSetup;
use crate::app::route::Route;
use crate::app::screen::{Background, GameScreen, Screen, Transition};
use crate::app::share::Shareable;
use crate::level::{Look, SkinId, Timeline};
use crate::rules::Direction;
use crate::view::playback_bar::{self, Control};
use crate::view::{self, Canvas, Palette, Rect, ScreenLayout, Tray, art};
use crate::{text, tr};
use menu::ReplayCommand;
use viewer::ReplayViewer;

/// The screen of a replay or a demo.
pub struct ReplayScreen {
    viewer: ReplayViewer,
    /// The panel over a replay, while it is open.
    menu: Option<OpenMenu<ReplayCommand>>,
    /// False while the replay has only played behind its panel.
    has_been_watched: bool,
    /// The track of the playback bar, while it is being dragged.
    track: PressTracker<Rect>,
}

impl ReplayScreen {
    /// `timeline` must be loaded.
    pub fn replay(timeline: Timeline, context: &Context) -> Self {
        let mut viewer = ReplayViewer::replay(timeline);
        let recording = &mut viewer.scene.level;
        if recording.is_match() {
            // The winner is named by its skin, which must not depend on who is watching.
            recording.look.skin.get_or_insert(SkinId::default());
        }
        let mut screen = Self::new(viewer);
        screen.open_menu(context);
        screen
    }

    /// The bot plays the level of the player's game.
    pub fn demo(context: &mut Context) -> Self {
        Self::new(ReplayViewer::demo(demo_scene(context)))
    }

    fn new(viewer: ReplayViewer) -> Self {
        Self {
            viewer,
            menu: None,
            has_been_watched: false,
            track: PressTracker::default(),
        }
    }

    fn layout(&self, context: &Context) -> ScreenLayout {
        ScreenLayout::new(
            context.window(),
            self.scene().world().board().size(),
            Some(Tray::Bar),
        )
    }

    fn open_menu(&mut self, context: &Context) {
        self.menu = Some(OpenMenu::new(menu::content(&self.viewer, context)));
        self.track = PressTracker::default();
    }

    fn handle_menu_event(
        &mut self,
        event: MenuEvent<ReplayCommand>,
        context: &mut Context,
    ) -> Transition {
        match event {
            MenuEvent::Chose { command, .. } => self.run(command, context),
            MenuEvent::Back => self.run(ReplayCommand::Close, context),
            MenuEvent::ClickedOutside => self.run(ReplayCommand::Watch, context),
            MenuEvent::Action(Action::Mute | Action::FullScreen) => Transition::Stay,
            MenuEvent::Action(action) => self.run_action(action, context),
        }
    }

    fn run(&mut self, command: ReplayCommand, context: &mut Context) -> Transition {
        match command {
            ReplayCommand::Watch => {
                if !self.has_been_watched {
                    self.viewer.seek(0);
                }
                self.has_been_watched = true;
                self.viewer.play();
                self.menu = None;
                Transition::Stay
            }
            ReplayCommand::Race => match self.viewer.timeline.clone() {
                Some(timeline) => {
                    Route::play(GameSetup::race(timeline, context.settings())).into_transition()
                }
                None => Transition::Stay,
            },
            ReplayCommand::Share => Transition::Push(Route::Share(Box::new(Shareable {
                recording: self.scene().recording(),
                daily_result: None,
            }))),
            ReplayCommand::Close => {
                context.forget_address();
                Transition::Pop
            }
        }
    }

    /// Carries out a bound key or a button of the HUD. Here `Pause` stands for going up a level.
    fn run_action(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Menu | Action::Pause if self.viewer.is_demo() => return Transition::Pop,
            Action::Menu => return self.run(ReplayCommand::Close, context),
            Action::Pause if self.menu.is_none() => self.open_menu(context),
            Action::Pause => return self.run(ReplayCommand::Watch, context),
            Action::NewGame if self.viewer.is_demo() => self.viewer.scene = demo_scene(context),
            Action::NewGame => {
                self.viewer.seek(0);
                return self.run(ReplayCommand::Watch, context);
            }
            _ => context.handle_global_action(action),
        }
        Transition::Stay
    }

    /// Plays or pauses. A demo that has ended starts anew.
    fn toggle_playback(&mut self, context: &mut Context) {
        if self.viewer.is_demo() && self.scene().has_ended() {
            self.viewer.scene = demo_scene(context);
        } else if self.viewer.is_stopped() {
            self.viewer.play();
        } else {
            self.viewer.pause();
        }
    }

    fn handle_direction(&mut self, direction: Direction) {
        let viewer = &mut self.viewer;
        let offset = direction.offset();
        if offset.x == 0 {
            viewer.change_rate(-offset.y);
        } else if viewer.is_stopped() {
            viewer.step(offset.x);
        } else if viewer.is_demo() {
            viewer.change_rate(offset.x);
        } else {
            viewer.jump(offset.x);
        }
    }

    fn handle_pointer(
        &mut self,
        pointer: Pointer,
        phase: PointerPhase,
        position: Vec2,
        context: &mut Context,
    ) {
        let layout = self.layout(context);
        let point = layout.locate(position);
        if phase == PointerPhase::Down {
            let controls = self.viewer.playback_bar().controls(&layout);
            match controls.into_iter().find(|(_, area)| area.contains(point)) {
                Some((Control::Step(offset), _)) => self.viewer.step(offset),
                Some((Control::Rate, _)) => self.viewer.cycle_rate(),
                Some((Control::Track, track)) => self.track.press(pointer, track),
                Some((Control::Play, _)) | None => return self.toggle_playback(context),
            }
        }
        if let Some(track) = self.track.held_by(pointer) {
            self.viewer.seek_to_share(playback_bar::share(track, point));
        }
        if phase == PointerPhase::Up {
            self.track.release(pointer);
        }
    }

    fn hud(&self) -> Hud {
        let scene = self.scene();
        let label = match self.viewer.is_demo() {
            true if scene.is_won() => tr!("demo-won"),
            true if scene.game.is_over() => tr!("demo-over"),
            true if scene.is_stuck() => tr!("demo-stuck"),
            true => tr!("demo"),
            false => tr!("replay"),
        };
        let mut tags = vec![(label, Palette::Plain)];
        if !self.viewer.is_demo() {
            tags.extend(hud::flag_tags(scene));
        }
        Hud {
            main_icon: if self.viewer.is_demo() {
                art::CROSS
            } else {
                art::BURGER
            },
            best: None,
            tags,
        }
    }
}

fn demo_scene(context: &mut Context) -> Scene {
    context.current_game.setup.clone().demo_scene(context)
}

impl Screen for ReplayScreen {
    fn handle_input(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let Some((action, position)) = hud::pressed_button(input, context)
            && !self
                .menu
                .as_ref()
                .is_some_and(|menu| menu.covers(position, context))
        {
            return self.run_action(action, context);
        }
        if let Some(menu) = &mut self.menu {
            let event = menu.handle_input(input, context);
            return event.map_or(Transition::Stay, |event| {
                self.handle_menu_event(event, context)
            });
        }
        match (
            input,
            context.keymap.nav(input),
            context.keymap.action(input),
        ) {
            (&Input::Pointer(pointer, phase, position), ..) => {
                self.handle_pointer(pointer, phase, position, context)
            }
            (Input::Pad(_, PadButton::LeftShoulder), ..) => self.viewer.jump(-1),
            (Input::Pad(_, PadButton::RightShoulder), ..) => self.viewer.jump(1),
            (_, Some(NavInput::Move(direction)), _) => self.handle_direction(direction),
            (_, Some(NavInput::Confirm), _) | (_, None, Some(Action::Pause)) => {
                self.toggle_playback(context)
            }
            (_, Some(NavInput::Back), _) => return self.run_action(Action::Pause, context),
            (_, None, Some(action)) => return self.run_action(action, context),
            (_, None, None) => {}
        }
        Transition::Stay
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Transition {
        if !self.viewer.is_idle() {
            self.viewer.update(elapsed, &mut context.cues);
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let layout = self.layout(context);
        self.hud().draw(canvas, self.scene(), &layout, context);
        match &self.menu {
            Some(menu) => menu.draw(canvas, context),
            None => self.viewer.playback_bar().draw(canvas, &layout),
        }
    }

    fn describe(&self, _context: &Context) -> String {
        self.menu
            .as_ref()
            .map(OpenMenu::describe)
            .unwrap_or_default()
    }

    fn is_idle(&self, _context: &Context) -> bool {
        self.viewer.is_idle()
    }

    fn may_sleep(&self) -> bool {
        self.menu.is_some() || self.viewer.is_stopped()
    }

    fn targets(&self, context: &Context) -> Vec<Rect> {
        let layout = self.layout(context);
        let mut targets = match &self.menu {
            Some(menu) => menu.targets(context),
            None => {
                let controls = self.viewer.playback_bar().controls(&layout);
                controls.into_iter().map(|(_, area)| area).collect()
            }
        };
        targets.extend(view::hud::buttons(&layout));
        targets
    }

    fn background(&self) -> Option<&dyn Background> {
        Some(self)
    }

    fn game(&self) -> Option<&dyn GameScreen> {
        Some(self)
    }

    fn toast_bottom(&self, context: &Context) -> i32 {
        context.layout.bar.min.y
    }

    /// Another replay takes the place of this one, so that replays do not pile up.
    fn open_text(&mut self, text: OpenedText, context: &mut Context) -> Option<Transition> {
        Some(open::text(text, Transition::Replace, context))
    }

    fn pause(&mut self, _context: &mut Context) {
        self.viewer.pause();
        self.track = PressTracker::default();
    }
}

impl Background for ReplayScreen {
    fn look(&self) -> &Look {
        &self.scene().level.look
    }

    fn draw_background(&self, canvas: &mut Canvas, _is_covered: bool, context: &Context) {
        let scene = self.scene();
        scene.view.draw(
            canvas,
            scene.world(),
            &self.layout(context),
            context.style(self.look()),
            |_| {},
        );
    }
}

impl GameScreen for ReplayScreen {
    fn scene(&self) -> &Scene {
        &self.viewer.scene
    }

    fn describe_game(&self, _context: &Context) -> String {
        let scene = self.scene();
        let state = if scene.is_won() && !scene.game.is_match() {
            tr!("status-replay-won")
        } else if scene.game.is_over() {
            tr!("game-over")
        } else if scene.is_stuck() {
            tr!("demo-stuck")
        } else if self.viewer.is_paused() {
            tr!("paused")
        } else {
            tr!("status-playing")
        };
        let what = if self.viewer.is_demo() {
            tr!("demo")
        } else {
            tr!("replay")
        };
        text::sentences([state, tr!("status-score", score = scene.score()), what])
    }
}
