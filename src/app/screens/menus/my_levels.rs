//! My levels: the list of stored levels, and the ways to start a new one.

use std::rc::Rc;

use crate::app::Request;
use crate::app::context::Context;
use crate::app::library::EditorSource;
use crate::app::menu::{Entry, MenuContent, MenuPage};
use crate::app::playthrough::GameKind;
use crate::app::router::Route;
use crate::app::screen::Transition;
use crate::level::{CUSTOM, Day, ModeId};
use crate::save::StoredLevel;
use crate::view::menu::Badge;
use crate::{text, tr};

pub struct MyLevelsMenu;

#[derive(Clone, Copy)]
pub enum MyLevelsCommand {
    New,
    /// Opens the menu of the stored level with this id.
    Open(u64),
    /// Edits a copy of the level on the board.
    Copy,
    Paste,
}

impl MenuPage for MyLevelsMenu {
    type Command = MyLevelsCommand;

    fn content(&self, context: &Context) -> MenuContent<MyLevelsCommand> {
        let new = Entry::new(tr!("levels-new"), MyLevelsCommand::New)
            .picture(CUSTOM)
            .detail(tr!("levels-new-about"));
        let copy = Entry::new(tr!("levels-copy"), MyLevelsCommand::Copy)
            .picture(ModeId::default().name())
            .detail(tr!(
                "levels-copy-about",
                name = &context.current_game.setup.config.title
            ));
        let paste = Entry::new(tr!("levels-paste"), MyLevelsCommand::Paste)
            .picture("paste")
            .detail(tr!("levels-paste-about"));
        let stored = context
            .levels
            .iter()
            .filter_map(|stored| stored_entry(stored, context));
        MenuContent::new(
            tr!("levels"),
            [new].into_iter().chain(stored).chain([copy, paste]),
        )
    }

    fn run(&mut self, command: MyLevelsCommand, _step: i32, context: &mut Context) -> Transition {
        match command {
            MyLevelsCommand::New => Transition::Push(Route::Editor(EditorSource::New)),
            MyLevelsCommand::Open(id) => Transition::Push(Route::StoredLevel(id)),
            MyLevelsCommand::Copy => Transition::Push(Route::Editor(copy_of_current(context))),
            MyLevelsCommand::Paste => {
                context.request(Request::Paste);
                Transition::Stay
            }
        }
    }

    /// Here a pasted level is for editing rather than for playing.
    fn open_text(&mut self, text: &str, context: &mut Context) -> Option<Transition> {
        Some(Route::editing_text(text, context).map_or(Transition::Stay, Transition::Push))
    }
}

fn copy_of_current(context: &Context) -> EditorSource {
    let setup = &context.current_game.setup;
    let mut level = setup.config.level.clone();
    if let GameKind::Campaign(campaign_level) = setup.kind {
        level.about = text::campaign_level_about(campaign_level);
    }
    EditorSource::copy_of(level)
}

fn stored_entry(stored: &StoredLevel, context: &Context) -> Option<Entry<MyLevelsCommand>> {
    let level = context.levels.level(stored.id)?;
    let mut details = vec![
        text::size(level.size()),
        Day::from_unix_seconds(stored.unix_seconds).to_string(),
    ];
    if !context.levels.is_playable(stored.id) {
        details.push(tr!("levels-unfinished"));
    }
    let theme = context.style(&level.level.look).theme;
    let entry = Entry::submenu(level.level.name.clone(), MyLevelsCommand::Open(stored.id));
    Some(
        entry
            .detail(text::details(details))
            .badge(Badge::Level(Rc::clone(level), theme)),
    )
}
