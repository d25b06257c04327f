//! The menu for choosing a speed and a mode.

use crate::app::context::Context;
use crate::app::menu::{Command, Entry, MenuContent, MenuPage, cycle};
use crate::app::playthrough::GameKind;
use crate::app::route::Route;
use crate::app::screen::Transition;
use crate::level::{CUSTOM, DAILY, ModeId, ScoreKey, Speed};
use crate::save::ModeChoice;
use crate::view::menu::Value;
use crate::{text, tr};

pub struct ModesMenu;

impl MenuPage for ModesMenu {
    type Command = Command;

    fn content(&self, context: &Context) -> MenuContent<Command> {
        let mut entries = vec![speed_entry(context.settings().speed)];
        entries.extend(ModeId::all().map(|mode| mode_entry(mode, context)));
        entries.push(daily_entry(context));
        let custom = Entry::submenu(tr!("custom"), Command::Open(Route::CustomGame));
        entries.push(custom.picture(CUSTOM).detail(tr!("custom-about")));
        MenuContent::new(tr!("modes"), entries)
            .caption(text::twists_summary(context.settings().twists))
    }

    fn run(&mut self, command: Command, step: i32, context: &mut Context) -> Transition {
        command.run(step, context)
    }

    /// The mode on the board, or else the last one played.
    fn is_first_focus(&self, command: &Command, context: &Context) -> bool {
        let current = context
            .current_game
            .setup
            .mode(context)
            .unwrap_or(context.settings().mode);
        match command {
            Command::Play(mode) => *mode == current,
            Command::Open(_) => current == ModeChoice::Custom,
            _ => false,
        }
    }
}

fn speed_entry(speed: Speed) -> Entry<Command> {
    let about = match speed {
        Speed::Slow => tr!("speed-slow-about"),
        Speed::Normal => tr!("speed-normal-about"),
        Speed::Fast => tr!("speed-fast-about"),
        Speed::Step => tr!("speed-step-about"),
    };
    let change =
        Command::Change(|settings, step| settings.speed = cycle(&Speed::ALL, settings.speed, step));
    Entry::choice(tr!("setting-speed"), text::speed_name(speed), change)
        .picture("speed")
        .detail(about)
}

fn mode_entry(mode: ModeId, context: &Context) -> Entry<Command> {
    let settings = context.settings();
    let best = context
        .save
        .best(ScoreKey::Mode(mode, settings.twists), settings.speed);
    Entry::new(text::mode_name(mode), Command::Play(ModeChoice::Mode(mode)))
        .value(Value::Score(best, true))
        .themed_picture(mode.name(), mode.level().look.theme.unwrap_or_default())
        .detail(text::mode_about(mode))
}

fn daily_entry(context: &Context) -> Entry<Command> {
    let speed = GameKind::Daily(context.today()).speed(Speed::Normal, context.settings().speed);
    let best = context.save.best(ScoreKey::Daily(context.today()), speed);
    Entry::new(tr!("daily"), Command::Play(ModeChoice::Daily))
        .value(Value::Score(best, true))
        .picture(DAILY)
        .detail(tr!(
            "daily-menu-about",
            days = context.save.streak(context.today())
        ))
}
