//! Asks before one of My levels is deleted.

use crate::app::Request;
use crate::app::context::Context;
use crate::app::menu::{Entry, MenuContent, MenuPage};
use crate::app::route::Route;
use crate::app::screen::{Return, Transition};
use crate::save::LevelStoreOp;
use crate::sound::Cue;
use crate::tr;
use crate::view::art;

/// The question about the stored level with this id.
pub struct DeleteLevelMenu(pub u64);

#[derive(Clone, Copy)]
pub enum Answer {
    Keep,
    Delete,
}

impl MenuPage for DeleteLevelMenu {
    type Command = Answer;

    fn content(&self, context: &Context) -> MenuContent<Answer> {
        let entries = [
            Entry::new(tr!("delete-keep"), Answer::Keep).icon(art::REWIND),
            Entry::new(tr!("delete-confirm"), Answer::Delete).icon(art::CROSS),
        ];
        MenuContent::new(tr!("delete-title"), entries).caption(context.levels.name(self.0))
    }

    fn run(&mut self, answer: Answer, _step: i32, context: &mut Context) -> Transition {
        match answer {
            Answer::Keep => self.back(),
            Answer::Delete => {
                context.levels.remove(self.0);
                context.request(Request::Level(LevelStoreOp::Delete(self.0)));
                context.play(Cue::Back);
                Transition::Return(Return::LevelsChanged)
            }
        }
    }

    fn back(&self) -> Transition {
        Transition::Replace(Route::StoredLevel(self.0))
    }
}
