//! The main menu, with the bot playing behind it.

use std::time::Duration;

use crate::app::context::Context;
use crate::app::menu::{Entry, MenuContent, MenuPage, MenuScreen};
use crate::app::playthrough::Phase;
use crate::app::route::Route;
use crate::app::screen::{Background, Return, Screen, Transition};
use crate::app::{Input, Request, Scene};
use crate::level::Look;
use crate::save::Settings;
use crate::tr;
use crate::view::menu::Banner;
use crate::view::{Canvas, Rect, ScreenLayout, art};

struct MainMenu;

#[derive(Clone)]
enum MainCommand {
    /// Goes back to the game below.
    Resume,
    Open(Route),
    Quit,
}

impl MenuPage for MainMenu {
    type Command = MainCommand;

    fn content(&self, context: &Context) -> MenuContent<MainCommand> {
        let current = &context.current_game;
        let (label, icon) = match current.phase {
            Phase::Ready => (tr!("play"), art::PLAY),
            Phase::Over(_) if current.setup.kind.has_progress() => (tr!("next-round"), art::PLAY),
            Phase::Over(_) => (tr!("new-game"), art::AGAIN),
            _ => (tr!("resume"), art::PLAY),
        };
        let submenu =
            |label, icon, route| Entry::submenu(label, MainCommand::Open(route)).icon(icon);
        let mut entries = vec![
            Entry::new(label, MainCommand::Resume).icon(icon),
            submenu(tr!("campaign"), art::SIGNPOST, Route::CampaignMap),
            submenu(tr!("modes"), art::GRID, Route::Modes),
            submenu(tr!("twists"), art::SPIRAL, Route::Twists),
            submenu(tr!("party"), art::PEOPLE, Route::Party),
            submenu(tr!("level-editor"), art::SHAPE, Route::MyLevels),
            submenu(tr!("runs"), art::FILM, Route::Runs),
            Entry::new(tr!("demo"), MainCommand::Open(Route::Demo)).icon(art::ROBOT),
            submenu(tr!("settings"), art::GEAR, Route::Settings),
            submenu(tr!("records"), art::TROPHY, Route::Records),
        ];
        if context.can_quit {
            entries.push(Entry::new(tr!("quit"), MainCommand::Quit).icon(art::CROSS));
        }
        MenuContent::new(tr!("menu"), entries).banner(Banner::Logo)
    }

    fn run(&mut self, command: MainCommand, _step: i32, context: &mut Context) -> Transition {
        match command {
            MainCommand::Resume => Transition::Return(Return::Resume),
            MainCommand::Open(route) => route.into_transition(),
            MainCommand::Quit => {
                context.request(Request::Quit);
                Transition::Stay
            }
        }
    }
}

/// The main menu and its background.
pub struct MainMenuScreen {
    menu: MenuScreen<MainMenu>,
    /// The bot's game. There is none over a paused game, or with reduced motion.
    demo: Option<Scene>,
}

impl MainMenuScreen {
    pub fn new(context: &Context) -> Self {
        Self {
            menu: MenuScreen::new(MainMenu, context),
            demo: None,
        }
    }

    /// Starts a new demo if one is wanted and the last has ended.
    fn renew_demo(&mut self, context: &mut Context) {
        let has_ended = Scene::has_ended;
        if context.current_game.phase == Phase::Paused || context.reduced_motion() {
            self.demo = None;
        } else if self.demo.as_ref().is_none_or(has_ended) {
            self.demo = Some(context.current_game.setup.clone().demo_scene(context));
        }
    }
}

impl Screen for MainMenuScreen {
    fn handle_input(&mut self, input: &Input, context: &mut Context) -> Transition {
        self.menu.handle_input(input, context)
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Transition {
        self.renew_demo(context);
        if let Some(demo) = self.demo.as_mut().filter(|_| context.has_focus) {
            demo.advance(elapsed, elapsed, |_| {});
        }
        self.menu.update(elapsed, context)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.menu.draw(canvas, context);
    }

    fn describe(&self, context: &Context) -> String {
        self.menu.describe(context)
    }

    fn is_idle(&self, context: &Context) -> bool {
        self.demo.is_none() || !context.has_focus
    }

    fn targets(&self, context: &Context) -> Vec<Rect> {
        self.menu.targets(context)
    }

    fn background(&self) -> Option<&dyn Background> {
        self.demo.is_some().then_some(self)
    }

    /// The demo shows off new twists at once.
    fn refresh(&mut self, previous: &Settings, context: &mut Context) {
        if context.settings().twists != previous.twists {
            self.demo = None;
        }
        self.renew_demo(context);
    }

    /// A menu that opens over this one in the same frame has the demo behind it too.
    fn pause(&mut self, context: &mut Context) {
        self.renew_demo(context);
    }
}

impl Background for MainMenuScreen {
    fn look(&self) -> &Look {
        &self
            .demo
            .as_ref()
            .expect("only a demo makes it a background")
            .level
            .look
    }

    fn draw_background(&self, canvas: &mut Canvas, is_covered: bool, context: &Context) {
        let Some(demo) = &self.demo else { return };
        let mut layout = ScreenLayout::new(context.window(), demo.world().board().size(), None);
        layout.field = if is_covered {
            layout.safe
        } else {
            self.menu.menu().layout(context).clear_of(layout.safe)
        };
        demo.view.draw(
            canvas,
            demo.world(),
            &layout,
            context.style(self.look()),
            |_| {},
        );
    }
}
