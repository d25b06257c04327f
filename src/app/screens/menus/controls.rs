//! The settings for steering.

use crate::app::context::Context;
use crate::app::menu::{Command, Entry, MenuContent, MenuPage, cycle};
use crate::app::route::Route;
use crate::app::screen::Transition;
use crate::save::Dpad;
use crate::tr;

pub struct ControlsMenu;

impl MenuPage for ControlsMenu {
    type Command = Command;

    fn content(&self, context: &Context) -> MenuContent<Command> {
        let settings = context.settings();
        let steering = if settings.two_buttons {
            tr!("steering-two-buttons")
        } else {
            tr!("steering-four-ways")
        };
        let dpad = match settings.dpad {
            Dpad::Auto => tr!("dpad-auto"),
            Dpad::Off => tr!("value-off"),
            Dpad::Left => tr!("dpad-left"),
            Dpad::Right => tr!("dpad-right"),
        };
        let entries = [
            Entry::choice(
                tr!("setting-steering"),
                steering,
                Command::Change(|settings, _| settings.two_buttons = !settings.two_buttons),
            ),
            Entry::choice(
                tr!("setting-dpad"),
                dpad,
                Command::Change(|settings, step| {
                    settings.dpad = cycle(&Dpad::ALL, settings.dpad, step)
                }),
            ),
            Entry::submenu(tr!("keys"), Command::Open(Route::Keys)),
        ];
        MenuContent::new(tr!("controls"), entries)
    }

    fn run(&mut self, command: Command, step: i32, context: &mut Context) -> Transition {
        command.run(step, context)
    }
}
