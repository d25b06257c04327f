//! The menu for switching twists on and off.

use crate::app::context::Context;
use crate::app::menu::{Entry, MenuContent, MenuPage, toggle_twist, twist_switches};
use crate::app::route::Route;
use crate::app::screen::Transition;
use crate::level::CUSTOM;
use crate::rules::{Twist, Twists};
use crate::save::ModeChoice;
use crate::sound::Cue;
use crate::{text, tr};

pub struct TwistsMenu;

#[derive(Clone, Copy)]
pub enum TwistsCommand {
    Play,
    /// Plays with twists that are picked at random.
    Surprise,
    Toggle(Twist),
}

impl MenuPage for TwistsMenu {
    type Command = TwistsCommand;

    fn content(&self, context: &Context) -> MenuContent<TwistsCommand> {
        let twists = context.settings().twists;
        let (picture, mode) = match mode_to_twist(context) {
            ModeChoice::Mode(mode) => (mode.name(), text::mode_name(mode)),
            _ => (CUSTOM, tr!("custom")),
        };
        let play = Entry::new(tr!("play"), TwistsCommand::Play)
            .picture(picture)
            .detail(tr!(
                "twists-play-about",
                mode = mode,
                count = twists.iter().count()
            ));
        let surprise = Entry::new(tr!("twists-surprise"), TwistsCommand::Surprise)
            .picture("surprise")
            .detail(tr!("twists-surprise-about"));
        let switches = twist_switches(twists, TwistsCommand::Toggle);
        MenuContent::new(tr!("twists"), [play, surprise].into_iter().chain(switches))
    }

    fn run(&mut self, command: TwistsCommand, _step: i32, context: &mut Context) -> Transition {
        match command {
            TwistsCommand::Play => {}
            TwistsCommand::Surprise => {
                context.save.settings.twists = Twists::surprise(context.next_seed())
            }
            TwistsCommand::Toggle(twist) => {
                let twists = toggle_twist(context.settings().twists, twist, &mut context.toasts);
                context.save.settings.twists = twists;
                context.play(if twists.contains(twist) {
                    Cue::Twist(twist)
                } else {
                    Cue::Tick
                });
                return Transition::Stay;
            }
        }
        Route::play_mode(mode_to_twist(context), context).into_transition()
    }
}

/// The mode on the board, or else the last one played. The daily challenge has twists of its own.
fn mode_to_twist(context: &Context) -> ModeChoice {
    let candidates = [
        context.current_game.setup.mode(context),
        Some(context.settings().mode),
    ];
    let mut modes = candidates.into_iter().flatten();
    modes
        .find(|&mode| mode != ModeChoice::Daily)
        .unwrap_or_default()
}
