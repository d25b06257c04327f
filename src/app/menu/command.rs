//! The commands that most menus need.

use crate::app::context::Context;
use crate::app::input::Action;
use crate::app::route::Route;
use crate::app::screen::Transition;
use crate::save::{ModeChoice, Settings};
use crate::sound::Cue;

/// What an entry does, in a menu that only opens screens and changes settings.
#[derive(Clone)]
pub enum Command {
    Open(Route),
    /// Starts a game of this mode.
    Play(ModeChoice),
    /// Changes a setting by a step of 1 or -1.
    Change(fn(&mut Settings, i32)),
    /// Does what this key does on every screen.
    Global(Action),
}

impl Command {
    pub fn run(self, step: i32, context: &mut Context) -> Transition {
        match self {
            Self::Open(route) => route.into_transition(),
            Self::Play(mode) => Route::play_mode(mode, context).into_transition(),
            Self::Global(action) => {
                context.handle_global_action(action);
                Transition::Stay
            }
            Self::Change(change) => {
                change(&mut context.save.settings, step);
                context.play(Cue::Tick);
                Transition::Stay
            }
        }
    }
}
