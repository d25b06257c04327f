//! The lobby, in which players join a match and choose its rules.

use crate::app::context::Context;
use crate::app::input::{Controller, Device, Input, NavInput};
use crate::app::menu::{Entry, MenuContent, MenuPage, cycle};
use crate::app::playthrough::{GameSetup, Lobby};
use crate::app::route::Route;
use crate::app::screen::Transition;
use crate::level::Look;
use crate::rules::Goal;
use crate::sound::Cue;
use crate::view::art;
use crate::view::menu::Badge;
use crate::{text, tr};

pub struct PartyMenu;

#[derive(Clone, Copy)]
pub enum PartyCommand {
    Start,
    Goal,
    Rounds,
    Board,
    Seat(usize),
}

impl MenuPage for PartyMenu {
    type Command = PartyCommand;

    fn content(&self, context: &Context) -> MenuContent<PartyCommand> {
        let lobby = &context.lobby;
        let mut entries = vec![
            Entry::new(tr!("party-start"), PartyCommand::Start).icon(art::PLAY),
            Entry::choice(
                tr!("party-goal"),
                text::goal_name(lobby.goal),
                PartyCommand::Goal,
            ),
            Entry::choice(
                tr!("party-rounds"),
                lobby.rounds_to_win.to_string(),
                PartyCommand::Rounds,
            ),
            Entry::choice(
                tr!("party-board"),
                text::size(lobby.board),
                PartyCommand::Board,
            ),
        ];
        entries.extend((0..Lobby::SEATS).map(|seat| seat_entry(seat, context)));
        let rule = match lobby.goal {
            Goal::Duel => tr!("party-duel-about"),
            Goal::Apples(apples) => tr!("party-apples-about", apples = apples),
            _ => tr!("party-last-alive-about"),
        };
        MenuContent::new(tr!("party"), entries)
            .caption([rule, tr!("party-how-to-join")])
            .caption(text::twists_summary(Lobby::twists(
                context.settings().twists,
            )))
    }

    fn run(&mut self, command: PartyCommand, step: i32, context: &mut Context) -> Transition {
        let is_touch = context.device() == Device::Touch;
        let lobby = &mut context.lobby;
        match command {
            PartyCommand::Start => return start(context),
            PartyCommand::Goal => lobby.goal = cycle(&Lobby::GOALS, lobby.goal, step),
            PartyCommand::Rounds => {
                lobby.rounds_to_win = cycle(&Lobby::ROUNDS, lobby.rounds_to_win, step)
            }
            PartyCommand::Board => lobby.board = cycle(&Lobby::BOARDS, lobby.board, step),
            PartyCommand::Seat(seat) if is_touch && lobby.seats[seat].is_none() => {
                lobby.set_seat(seat, Some(Controller::Touch));
            }
            PartyCommand::Seat(seat) => {
                lobby.set_seat(
                    seat,
                    cycle(&lobby.options_for(seat), lobby.seats[seat], step),
                );
            }
        }
        context.play(Cue::Tick);
        Transition::Stay
    }

    /// A direction joins the match. After that, only the arrows and gamepads move through the menu,
    /// so that guests can try their keys.
    fn intercept(&mut self, input: &Input, context: &mut Context) -> Option<Transition> {
        let (controller, _) = Controller::steering(input, &context.keymap)?;
        if context.lobby.join(controller) {
            context.play(Cue::Confirm);
        } else if NavInput::fixed(input).is_some() {
            return None;
        }
        Some(Transition::Stay)
    }
}

fn seat_entry(seat: usize, context: &Context) -> Entry<PartyCommand> {
    let seats = &context.lobby.seats;
    // Empty seats are left out of the match, so the skins go to the taken ones first.
    let order = |seat: usize| (seats[seat].is_none(), seat);
    let snake = (0..Lobby::SEATS)
        .filter(|&other| order(other) < order(seat))
        .count();
    let skin = context.style(&Look::default()).skin_of(snake);
    let controller = match seats[seat] {
        Some(controller) => controller.label(&context.keymap),
        None => tr!("party-empty-seat"),
    };
    Entry::choice(text::skin_name(skin), controller, PartyCommand::Seat(seat))
        .badge(Badge::Snake(skin, seats[seat].is_some()))
}

fn start(context: &mut Context) -> Transition {
    let host = match context.device() {
        Device::KeyboardMouse => Controller::Arrows,
        Device::Touch => Controller::Touch,
        Device::Gamepad(pad) => Controller::Gamepad(pad),
    };
    let setup = GameSetup::party(host, context);
    match context.toasts.or_reply(setup) {
        Some(setup) => Route::play(setup).into_transition(),
        None => Transition::Stay,
    }
}
