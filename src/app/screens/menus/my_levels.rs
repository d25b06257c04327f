//! My levels: the list of stored levels, and the ways to start a new one.

use crate::app::Request;
use crate::app::context::Context;
use crate::app::library::EditorSource;
use crate::app::menu::{Entry, MenuContent, MenuPage};
use crate::app::opened_text::OpenedText;
use crate::app::playthrough::GameKind;
use crate::app::route::Route;
use crate::app::screen::Transition;
use crate::level::{CUSTOM, Day, Look, ModeId};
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
    OpenFile,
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
        let file = Entry::new(tr!("open-file"), MyLevelsCommand::OpenFile)
            .picture("file")
            .detail(tr!("levels-open-file-about"));
        let stored = context
            .levels
            .iter()
            .filter_map(|stored| stored_entry(stored, context));
        MenuContent::new(
            tr!("levels"),
            [new].into_iter().chain(stored).chain([copy, paste, file]),
        )
    }

    fn run(&mut self, command: MyLevelsCommand, _step: i32, context: &mut Context) -> Transition {
        match command {
            MyLevelsCommand::New => Transition::Push(Route::Editor(EditorSource::New)),
            MyLevelsCommand::Open(id) => Transition::Push(Route::StoredLevel(id)),
            MyLevelsCommand::Copy => Transition::Push(Route::Editor(copy_of_current(context))),
            MyLevelsCommand::OpenFile => {
                context.request(Request::PickFile);
                Transition::Stay
            }
            MyLevelsCommand::Paste => {
                context.request(Request::Paste);
                Transition::Stay
            }
        }
    }

    /// Older levels get their summaries one in each frame, as each may be huge.
    fn update(&mut self, context: &mut Context) -> Transition {
        if let Some(level) = context.levels.summarise_next() {
            context.put_level(level);
        }
        Transition::Stay
    }

    /// Here a pasted level is for editing rather than for playing.
    fn open_text(&mut self, text: OpenedText, context: &mut Context) -> Option<Transition> {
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

/// `None` until the level has its summary.
fn stored_entry(stored: &StoredLevel, context: &Context) -> Option<Entry<MyLevelsCommand>> {
    let summary = stored.summary.as_ref()?;
    let size = text::size(summary.size.map(i32::from).into());
    let mut details = vec![
        size,
        Day::from_unix_seconds(stored.unix_seconds).to_string(),
    ];
    if context.unstored_levels.contains(&stored.id) {
        details.push(tr!("levels-unstored"));
    } else if !summary.playable {
        details.push(tr!("levels-unfinished"));
    }
    let look = Look {
        theme: summary.theme,
        ..Look::default()
    };
    let thumbnail = Badge::Level(summary.clone(), context.style(&look).theme);
    let entry = Entry::submenu(summary.name.clone(), MyLevelsCommand::Open(stored.id));
    Some(entry.detail(text::details(details)).badge(thumbnail))
}
