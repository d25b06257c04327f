//! What the game opens on.

use super::context::Context;
use super::library::EditorSource;
use super::playthrough::{GameSetup, storage};
use super::route::Route;
use super::screen::{Screen, Transition};
use super::{open, router};
use crate::level::{Error, Level, Opened, Timeline};
use crate::save::{Run, StoredLevel};

/// What the platform starts the game with.
#[derive(Default)]
pub struct Launch {
    /// A level to play or a replay to watch. `None` brings back what was open at the last exit.
    pub level: Option<Level>,
    /// A link or a share code to open in place of `level`.
    pub link: Option<String>,
    /// The seed of every game on the first level.
    pub seed: Option<u64>,
    /// A number that differs from launch to launch.
    pub entropy: u64,
    pub unix_seconds: u64,
    /// The address of the page that shared links lead to.
    pub address: Option<String>,
    /// False on the web, where a page cannot close itself.
    pub can_quit: bool,
    pub runs: Vec<Run>,
    pub levels: Vec<StoredLevel>,
    /// What to tell the player at once.
    pub notices: Vec<String>,
}

/// The screen of the player's game, and what to open after it.
pub fn first_screens(launch: Launch, context: &mut Context) -> (Box<dyn Screen>, Vec<Transition>) {
    let linked = launch.link.and_then(|link| {
        let read = Opened::read("", &link).map_err(Error::brief);
        let opened = read.map_err(|error| context.toasts.notify(error)).ok()?;
        context.toasts.notify_all(&opened.remarks);
        Some(opened.timeline)
    });
    let (replay, level) = match linked.or(launch.level.map(Timeline::new)) {
        Some(timeline) if timeline.level().has_moves() => (Some(timeline), None),
        timeline => (None, timeline.map(Timeline::into_level)),
    };
    let seed = launch.seed.filter(|_| replay.is_none());
    let asks_for_game = level.is_some() || seed.is_some();

    context.is_game_from_launch = asks_for_game;

    let reopened_run = storage::run_to_reopen(context).filter(|_| !asks_for_game);
    storage::park_all_but(reopened_run, context);
    let mut setup = match level {
        Some(level) => GameSetup::from_level(level, context.settings()),
        None => GameSetup::from_settings(context).0,
    };
    if let Some(seed) = seed {
        setup = setup.with_seed(seed, context.settings());
    }
    // This game also stands in for a stored one while that loads.
    let game = router::build_screen(Route::play(setup), context).expect("a new game always opens");

    let mut transitions = Vec::from_iter(reopened_run.map(|id| open::continue_run(id, context)));
    let open_levels = Vec::from_iter(context.levels.iter().filter(|level| level.is_open).cloned());
    let open_level = open_levels
        .first()
        .map(|level| level.id)
        .filter(|_| !asks_for_game);
    // The others are closed, so that a reload does not spring one of them on the player.
    for level in open_levels
        .into_iter()
        .filter(|level| Some(level.id) != open_level)
    {
        context.put_level(StoredLevel {
            is_open: false,
            ..level
        });
    }
    if let Some(id) = open_level {
        let editor = Route::Editor(EditorSource::Stored(id));
        transitions.extend([Route::MainMenu, Route::MyLevels, editor].map(Transition::Push));
    }
    if let Some(replay) = replay {
        transitions.push(open::show_replay(replay, Transition::Push).start());
    }
    (game, transitions)
}
