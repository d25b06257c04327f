//! Names every screen as data, so that screens can open each other without importing each other.

use super::context::Context;
use super::input::Action;
use super::library::EditorSource;
use super::menu::{MenuPage, MenuScreen};
use super::opened_text::OpenedText;
use super::playthrough::{GameSetup, Playthrough};
use super::screen::{Screen, Transition};
use super::screens::campaign_map::CampaignMapScreen;
use super::screens::editor::EditorScreen;
use super::screens::menus::*;
use super::screens::play::PlayScreen;
use super::screens::replay::ReplayScreen;
use super::share::Shareable;
use crate::level::{CampaignLevel, Level};
use crate::save::ModeChoice;
use crate::tr;

/// A screen to open, with what it needs to know.
#[derive(Clone)]
pub enum Route {
    Play(Box<GameSetup>),
    /// Continues the unfinished run with this id.
    Continue(u64),
    /// Shows the moves in this level.
    Replay(Box<Level>),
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

    /// A level with moves is shown as a replay, and any other is played.
    pub fn from_level(level: Level, context: &Context) -> Self {
        if level.has_moves() {
            Self::Replay(Box::new(level))
        } else {
            Self::play(GameSetup::from_level(level, context.settings()))
        }
    }

    /// The route for a link, a code or the text of a file. If there is none, a toast says why.
    pub fn from_text(text: OpenedText, context: &mut Context) -> Option<Self> {
        let (level, remarks) = context
            .toasts
            .or_reply(Level::open_file(text.file_name, text.text))?;
        context.toasts.notify_all(&remarks);
        Some(Self::from_level(level, context))
    }

    /// The route that opens such text in the editor. If there is none, a toast says why.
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
            Self::Continue(id) => play_screen(Playthrough::restore(id, context)?, context),
            Self::Replay(level) => Box::new(ReplayScreen::replay(*level, context)),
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

fn play_screen(playthrough: Playthrough, context: &Context) -> Box<dyn Screen> {
    Box::new(PlayScreen::new(playthrough, context))
}

fn menu(page: impl MenuPage + 'static, context: &Context) -> Box<dyn Screen> {
    Box::new(MenuScreen::new(page, context))
}
