//! What a screen is, and how it asks for another.

use std::time::Duration;

use super::context::Context;
use super::loading::Loading;
use super::opened_text::OpenedText;
use super::route::Route;
use super::{Input, Scene};
use crate::level::{Look, Timeline};
use crate::save::Settings;
use crate::view::{Canvas, Rect};

/// One entry of the app's stack. Only the top screen gets input, is updated and is drawn.
pub trait Screen {
    fn handle_input(&mut self, input: &Input, context: &mut Context) -> Transition;

    /// Called once a frame, after the input and before drawing.
    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Transition;

    /// Draws over the topmost [`Background`].
    fn draw(&self, canvas: &mut Canvas, context: &Context);

    /// What a screen reader says of it.
    fn describe(&self, context: &Context) -> String;

    /// Whether nothing moves, so that no frame is needed until the next input.
    fn is_idle(&self, context: &Context) -> bool;

    /// Whether it only waits for the player, so that its animation may stop when nobody comes.
    fn may_sleep(&self) -> bool {
        true
    }

    /// Whether it stands in for a screen that is not ready yet.
    fn is_loading(&self) -> bool {
        false
    }

    /// What can be tapped, in art pixels.
    fn targets(&self, context: &Context) -> Vec<Rect>;

    /// What it fills the window with. A menu has nothing, and shows the screen below.
    fn background(&self) -> Option<&dyn Background> {
        None
    }

    /// The game or replay that it shows.
    fn game(&self) -> Option<&dyn GameScreen> {
        None
    }

    /// The lowest row of art pixels that a toast may cover.
    fn toast_bottom(&self, context: &Context) -> i32 {
        context.layout.safe.max.y
    }

    /// Takes text that was pasted or dropped. `None` leaves it to the screens below.
    fn open_text(&mut self, _text: OpenedText, _context: &mut Context) -> Option<Transition> {
        None
    }

    /// Called when the screen above has closed with [`Transition::Return`].
    fn on_return(&mut self, _outcome: Return, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Called for [`Transition::Rewind`].
    fn rewind_to(&mut self, _timeline: &Timeline, _context: &mut Context) {}

    /// Called on the top screen before another covers it, and when the player looks away.
    fn pause(&mut self, _context: &mut Context) {}

    /// Called on every screen when the window loses the focus or closes, as it may never return.
    fn store(&mut self, _context: &mut Context) {}

    /// Called on every screen when the settings or the size of the window have changed.
    fn refresh(&mut self, _previous: &Settings, _context: &mut Context) {}

    /// Called when it leaves the stack.
    fn close(&mut self, _context: &mut Context) {}
}

/// The part of a screen that fills the window, and stays in view under menus.
pub trait Background {
    /// The look whose theme the menus over it take.
    fn look(&self) -> &Look;

    fn draw_background(&self, canvas: &mut Canvas, is_covered: bool, context: &Context);
}

/// A screen with a game or a replay on it.
pub trait GameScreen {
    fn scene(&self) -> &Scene;

    /// The state and the score, which a screen reader says before whatever covers the game.
    fn describe_game(&self, context: &Context) -> String;

    /// Whether the player is steering, so that an interruption has to pause it.
    fn is_in_play(&self) -> bool {
        false
    }

    fn is_waiting_to_start(&self) -> bool {
        false
    }
}

/// What the top screen wants done with the stack.
pub enum Transition {
    Stay,
    Push(Route),
    /// Closes this screen and opens another.
    Replace(Route),
    /// Closes every screen and opens a game. A game that was under way waits to be continued.
    ReplaceAll(Route),
    /// Loads a replay, under a progress bar if that takes longer than this frame.
    Load(Box<Loading>),
    Pop,
    /// Closes this screen and goes on as if the one below had asked for that transition.
    PopThen(Box<Transition>),
    /// Hands this screen its game, rewound to the end of that replay.
    Rewind(Box<Timeline>),
    /// Closes this screen and tells the one below why.
    Return(Return),
}

/// What a closing screen tells the one below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Return {
    /// The player wants to play on: to resume a paused game, or to start the next attempt.
    Resume,
    /// The stored levels have been added to, removed from or reordered.
    LevelsChanged,
}
