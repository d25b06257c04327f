//! The list of actions with their keys.

use crate::app::context::Context;
use crate::app::input::Action;
use crate::app::menu::{Command, Entry, MenuContent, MenuPage};
use crate::app::route::Route;
use crate::app::screen::Transition;
use crate::tr;
use crate::view::menu::Value;

pub struct KeysMenu;

impl MenuPage for KeysMenu {
    type Command = Command;

    fn content(&self, context: &Context) -> MenuContent<Command> {
        let bindings = Action::ALL.map(|action| {
            let key = Value::Key(context.keymap.key(action).name().into());
            Entry::new(action.label(), Command::Open(Route::Rebind(action))).value(key)
        });
        let reset = Entry::new(
            tr!("keys-reset"),
            Command::Change(|settings, _| settings.keys.clear()),
        );
        MenuContent::new(tr!("keys"), bindings.into_iter().chain([reset]))
    }

    fn run(&mut self, command: Command, step: i32, context: &mut Context) -> Transition {
        command.run(step, context)
    }
}
