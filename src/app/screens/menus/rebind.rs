//! Waits for the new key of one action.

use crate::app::context::Context;
use crate::app::input::{Action, Input, NavInput};
use crate::app::menu::{Entry, MenuContent, MenuPage};
use crate::app::screen::Transition;
use crate::tr;
use crate::view::menu::Value;

pub struct RebindMenu(pub Action);

impl MenuPage for RebindMenu {
    type Command = ();

    fn content(&self, context: &Context) -> MenuContent<()> {
        let key = Value::Key(context.keymap.key(self.0).name().into());
        let keep = Entry::new(tr!("rebind-keep"), ()).value(key);
        MenuContent::new(tr!("rebind-title"), [keep])
            .caption([tr!("rebind-caption", action = self.0.label())])
    }

    fn run(&mut self, _command: (), _step: i32, _context: &mut Context) -> Transition {
        Transition::Pop
    }

    /// Takes every key but Enter and Escape, which keep the old one.
    fn intercept(&mut self, input: &Input, context: &mut Context) -> Option<Transition> {
        let Input::Key(key) = *input else {
            return None;
        };
        match NavInput::fixed(input) {
            Some(NavInput::Back) => None,
            _ if key.is_enter() => None,
            Some(NavInput::Move(_)) => {
                context.toasts.reply(tr!("rebind-arrows"));
                Some(Transition::Stay)
            }
            _ => {
                context
                    .keymap
                    .rebind(self.0, key, &mut context.save.settings);
                context.toasts.clear_reply();
                Some(Transition::Pop)
            }
        }
    }
}
