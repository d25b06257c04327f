//! Names every screen as data, so that screens can open each other without importing each other.

use super::context::Context;
use super::input::Action;
use super::library::EditorSource;
use super::loading::{self, Loading};
use super::menu::{MenuPage, MenuScreen};
use super::opened_text::OpenedText;
use super::playthrough::{GameSetup, Playthrough, storage::LoadedRun};
use super::screen::{Screen, Transition};
use super::screens::campaign_map::CampaignMapScreen;
use super::screens::editor::EditorScreen;
use super::screens::loading::LoadingScreen;
use super::screens::menus::*;
use super::screens::play::PlayScreen;
use super::screens::replay::ReplayScreen;
use super::share::Shareable;
use crate::level::{self, CampaignLevel, Level, Opened, Timeline};
use crate::save::{ModeChoice, Run};
use crate::tr;

/// A screen to open, with what it needs to know.
#[derive(Clone)]
pub enum Route {
    Play(Box<GameSetup>),
    /// Continues an unfinished run. [`continue_run`] loads it.
    Continue(Box<LoadedRun>),
    /// Shows a replay. [`show_replay`] loads it.
    Replay(Box<Timeline>),
    Demo,
    CampaignMap,
    /// The map, celebrating the world that ends with this level.
    WorldCleared(CampaignLevel),
    Editor(EditorSource),

    MainMenu,
    Modes,
    CustomGame,
    Twists,
    Party,
    Runs,
    Records,
    Share(Box<Shareable>),
    Settings,
    Look,
    Controls,
    Keys,
    Data,
    Rebind(Action),
    MyLevels,
    /// What can be done with the stored level that has this id.
    StoredLevel(u64),
    DeleteLevel(u64),
}

impl Route {
    pub fn play(setup: GameSetup) -> Self {
        Self::Play(Box::new(setup))
    }

    /// Makes `mode` the last one chosen, and plays it with the twists and the speed of the settings.
    pub fn play_mode(mode: ModeChoice, context: &mut Context) -> Self {
        context.save.settings.mode = mode;
        let (setup, refusal) = GameSetup::from_settings(context);
        if let Some(error) = refusal {
            context
                .toasts
                .reply(tr!("twists-refused", cause = error.to_string()));
        }
        Self::play(setup)
    }

    /// A game on `level`.
    pub fn from_level(level: Level, context: &Context) -> Self {
        Self::play(GameSetup::from_level(level, context.settings()))
    }

    /// The route that opens a link, a code or a file in the editor. If there is none, a toast says why.
    pub fn editing_text(text: OpenedText, context: &mut Context) -> Option<Self> {
        let (source, remarks) = context.toasts.or_reply(EditorSource::from_text(text))?;
        context.toasts.notify_all(&remarks);
        Some(Self::Editor(source))
    }

    /// A game takes the place of all screens, and anything else opens over them.
    pub fn into_transition(self) -> Transition {
        match self {
            Self::Play(_) | Self::Continue(_) => Transition::ReplaceAll(self),
            _ => Transition::Push(self),
        }
    }

    /// Builds the screen. If it cannot be built, a toast says why.
    pub fn open(self, context: &mut Context) -> Option<Box<dyn Screen>> {
        Some(match self {
            Self::Play(setup) => play_screen(Playthrough::new(*setup, context), context),
            Self::Continue(run) => play_screen(Playthrough::restore(*run, context), context),
            Self::Replay(timeline) => Box::new(ReplayScreen::replay(*timeline, context)),
            Self::Demo => Box::new(ReplayScreen::demo(context)),
            Self::CampaignMap => Box::new(CampaignMapScreen::new(context)),
            Self::WorldCleared(last) => Box::new(CampaignMapScreen::celebrating(last, context)),
            Self::Editor(source) => Box::new(EditorScreen::open(source, context)?),

            Self::MainMenu => Box::new(MainMenuScreen::new(context)),
            Self::Modes => menu(ModesMenu, context),
            Self::CustomGame => menu(CustomGameMenu, context),
            Self::Twists => menu(TwistsMenu, context),
            Self::Party => menu(PartyMenu, context),
            Self::Runs => menu(RunsMenu, context),
            Self::Records => menu(RecordsMenu, context),
            Self::Share(shareable) => menu(ShareMenu(*shareable), context),
            Self::Settings => menu(SettingsMenu, context),
            Self::Look => menu(LookMenu, context),
            Self::Controls => menu(ControlsMenu, context),
            Self::Data => menu(DataMenu, context),
            Self::Keys => menu(KeysMenu, context),
            Self::Rebind(action) => menu(RebindMenu(action), context),
            Self::MyLevels => menu(MyLevelsMenu, context),
            Self::StoredLevel(id) => menu(StoredLevelMenu(id), context),
            Self::DeleteLevel(id) => menu(DeleteLevelMenu(id), context),
        })
    }
}

/// Plays or shows a link, a code or the text of a file. If it cannot, a toast says why. `show` puts
/// a replay on the stack.
pub fn open_text(
    text: OpenedText,
    show: fn(Route) -> Transition,
    context: &mut Context,
) -> Transition {
    let read = Opened::read(text.file_name, text.text).map_err(level::Error::brief);
    let Some(opened) = context.toasts.or_reply(read) else {
        return Transition::Stay;
    };
    context.toasts.notify_all(&opened.remarks);
    if opened.timeline.level().has_moves() {
        show_replay(opened.timeline, show).start()
    } else {
        Route::from_level(opened.timeline.into_level(), context).into_transition()
    }
}

/// Loads a replay, which `show` then puts on the stack.
pub fn show_replay(timeline: Timeline, show: fn(Route) -> Transition) -> Loading {
    Loading::of(timeline, move |loaded, _| {
        show(Route::Replay(Box::new(loaded)))
    })
}

/// Shows the finished run with this id.
pub fn watch_run(id: u64, context: &mut Context) -> Transition {
    let Some((_, timeline)) = read_run(id, context) else {
        return Transition::Stay;
    };
    show_replay(timeline, Transition::Push)
        .of_stored_run()
        .start()
}

/// Continues the unfinished run with this id, once it and its ghost are loaded. Until then it stays
/// in storage as it is.
pub fn continue_run(id: u64, context: &mut Context) -> Transition {
    let Some((run, timeline)) = read_run(id, context) else {
        return Transition::Stay;
    };
    let ghost = run.ghost.as_ref().and_then(|code| read_code(code).ok());
    let load_own_moves = move |ghost| {
        let open = move |timeline, context: &mut Context| {
            // Another window may have played on meanwhile.
            if context.runs.get(id).is_none_or(|now| now.code != run.code) {
                return continue_run(id, context);
            }
            Route::Continue(Box::new(LoadedRun {
                run,
                timeline,
                ghost,
            }))
            .into_transition()
        };
        Loading::of(timeline, open).of_stored_run().start()
    };
    match ghost {
        Some(ghost) => Loading::of(ghost, |ghost, _| load_own_moves(Some(ghost)))
            .of_stored_run()
            .start(),
        None => load_own_moves(None),
    }
}

/// The run with this id, and its replay. If that cannot be read, a toast says why.
fn read_run(id: u64, context: &mut Context) -> Option<(Run, Timeline)> {
    let run = context.runs.get(id)?.clone();
    let read = read_code(&run.code).map_err(loading::unreadable_run);
    Some((run, context.toasts.or_reply(read)?))
}

fn read_code(code: &str) -> Result<Timeline, level::Error> {
    Timeline::read(&level::unpack(code)?)
}

pub fn loading_screen(loading: Loading) -> Box<dyn Screen> {
    Box::new(LoadingScreen::new(loading))
}

fn play_screen(playthrough: Playthrough, context: &Context) -> Box<dyn Screen> {
    Box::new(PlayScreen::new(playthrough, context))
}

fn menu(page: impl MenuPage + 'static, context: &Context) -> Box<dyn Screen> {
    Box::new(MenuScreen::new(page, context))
}
