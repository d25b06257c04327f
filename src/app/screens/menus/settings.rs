//! The first menu of settings.

use crate::app::context::Context;
use crate::app::input::Action;
use crate::app::menu::{Command, Entry, MenuContent, MenuPage};
use crate::app::route::Route;
use crate::app::screen::Transition;
use crate::save::Settings;
use crate::tr;
use crate::view::art;
use crate::view::menu::Value;

pub struct SettingsMenu;

impl MenuPage for SettingsMenu {
    type Command = Command;

    fn content(&self, context: &Context) -> MenuContent<Command> {
        let settings = context.settings();
        let effects = Command::Change(|settings, step| {
            change_volume(&mut settings.effects, &mut settings.muted, step)
        });
        let music = Command::Change(|settings, step| {
            change_volume(&mut settings.music, &mut settings.muted, step)
        });
        let timer = Command::Change(|settings, _| settings.timer = !settings.timer);
        let entries = [
            Entry::new(tr!("setting-effects"), effects)
                .value(Value::Volume(settings.effects))
                .icon(art::SPEAKER),
            Entry::new(tr!("setting-music"), music)
                .value(Value::Volume(settings.music))
                .icon(art::NOTE),
            Entry::switch(
                tr!("setting-full-screen"),
                settings.full_screen,
                Command::Global(Action::FullScreen),
            )
            .icon(art::CORNERS),
            Entry::switch(tr!("setting-timer"), settings.timer, timer).icon(art::DIAL),
            Entry::submenu(tr!("look"), Command::Open(Route::Look)).icon(art::BRUSH),
            Entry::submenu(tr!("controls"), Command::Open(Route::Controls)).icon(art::GAMEPAD),
            Entry::submenu(tr!("data"), Command::Open(Route::Data)).icon(art::COPIES),
        ];
        MenuContent::new(tr!("settings"), entries)
    }

    fn run(&mut self, command: Command, step: i32, context: &mut Context) -> Transition {
        command.run(step, context)
    }
}

/// Also unmutes, as someone who sets a volume wants to hear it.
fn change_volume(volume: &mut u8, muted: &mut bool, step: i32) {
    *volume = volume
        .saturating_add_signed(step as i8)
        .min(*Settings::VOLUMES.end());
    *muted = false;
}
