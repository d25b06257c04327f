//! The menu for exporting and importing all of the player's data.

use crate::app::context::Context;
use crate::app::menu::{Entry, MenuContent, MenuPage};
use crate::app::screen::Transition;
use crate::app::{Request, transfer};
use crate::tr;
use crate::view::art;

pub struct DataMenu;

#[derive(Clone, Copy)]
pub enum DataCommand {
    Export,
    Import,
}

impl MenuPage for DataMenu {
    type Command = DataCommand;

    fn content(&self, context: &Context) -> MenuContent<DataCommand> {
        let entries = [
            Entry::new(tr!("data-export"), DataCommand::Export).icon(art::SHARE),
            Entry::new(tr!("data-import"), DataCommand::Import).icon(art::COPIES),
        ];
        MenuContent::new(tr!("data"), entries)
            .caption([tr!("data-export-about"), tr!("data-import-about")])
            .caption(context.storage_is_temporary.then(|| tr!("data-temporary")))
    }

    fn run(&mut self, command: DataCommand, _step: i32, context: &mut Context) -> Transition {
        match command {
            DataCommand::Export => transfer::export(context),
            DataCommand::Import => context.request(Request::PickFile),
        }
        Transition::Stay
    }
}
