//! What can be done with one of My levels.

use crate::app::context::Context;
use crate::app::library::EditorSource;
use crate::app::menu::{Entry, MenuContent, MenuPage};
use crate::app::route::Route;
use crate::app::screen::{Return, Transition};
use crate::app::share;
use crate::sound::Cue;
use crate::tr;
use crate::view::art;

/// The menu of the stored level with this id.
pub struct StoredLevelMenu(pub u64);

#[derive(Clone, Copy)]
pub enum LevelAction {
    Edit,
    Play,
    CopyLink,
    SaveFile,
    Duplicate,
    Delete,
}

impl MenuPage for StoredLevelMenu {
    type Command = LevelAction;

    fn content(&self, context: &Context) -> MenuContent<LevelAction> {
        let entries = [
            Entry::new(tr!("edit"), LevelAction::Edit).icon(art::SHAPE),
            Entry::new(tr!("play"), LevelAction::Play).icon(art::PLAY),
            Entry::new(tr!("level-copy-link"), LevelAction::CopyLink).icon(art::LINK),
            Entry::new(tr!("level-save-file"), LevelAction::SaveFile).icon(art::SHARE),
            Entry::new(tr!("level-duplicate"), LevelAction::Duplicate).icon(art::COPIES),
            Entry::submenu(tr!("level-delete"), LevelAction::Delete).icon(art::CROSS),
        ];
        MenuContent::new(tr!("level"), entries).caption(context.levels.name(self.0))
    }

    fn run(&mut self, action: LevelAction, _step: i32, context: &mut Context) -> Transition {
        let id = self.0;
        let unpack = |context: &Context| context.levels.unpack(id);
        match action {
            LevelAction::Edit => {
                return Transition::Replace(Route::Editor(EditorSource::Stored(id)));
            }
            LevelAction::Delete => return Transition::Replace(Route::DeleteLevel(id)),
            LevelAction::Play => {
                if let Some(level) =
                    unpack(context).and_then(|level| context.toasts.or_reply(level.finish()))
                {
                    return Route::from_level(level, context).into_transition();
                }
            }
            LevelAction::CopyLink => {
                if let Some(level) = unpack(context) {
                    share::copy_editable_link(&level, context);
                }
            }
            LevelAction::SaveFile => {
                if let Some(level) = unpack(context) {
                    share::save_editable_file(&level, context);
                }
            }
            LevelAction::Duplicate => {
                if let Some(mut level) = unpack(context) {
                    level.level.name = context.levels.name_for_duplicate(&level.level.name);
                    let id = context.next_id();
                    context.store_level(id, &level, false);
                    context.play(Cue::Confirm);
                    return Transition::Return(Return::LevelsChanged);
                }
            }
        }
        Transition::Stay
    }

    /// Another window may have deleted the level.
    fn update(&mut self, context: &mut Context) -> Transition {
        match context.levels.get(self.0) {
            Some(_) => Transition::Stay,
            None => Transition::Return(Return::LevelsChanged),
        }
    }
}
