//! Names every screen as data, so that screens can open each other without importing each other.

use super::context::Context;
use super::input::Action;
use super::library::EditorSource;
use super::opened_text::OpenedText;
use super::playthrough::{GameSetup, storage::LoadedRun};
use super::screen::Transition;
use super::share::Shareable;
use crate::level::{CampaignLevel, Level, Timeline};
use crate::save::ModeChoice;
use crate::tr;

/// A screen to open, with what it needs to know.
#[derive(Clone)]
pub enum Route {
    Play(Box<GameSetup>),
    /// Continues an unfinished run. `open::continue_run` loads it.
    Continue(Box<LoadedRun>),
    /// Shows a replay. `open::show_replay` loads it.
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
}
