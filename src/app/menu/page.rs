//! Makes a screen of a menu, so that a menu only has to list its entries and say what they do.

use std::time::Duration;

use super::{MenuContent, MenuEvent, OpenMenu};
use crate::app::context::Context;
use crate::app::input::{Action, Input};
use crate::app::opened_text::OpenedText;
use crate::app::screen::{Return, Screen, Transition};
use crate::view::{Canvas, Rect};

/// A menu that is a screen of its own.
pub trait MenuPage {
    /// What its entries stand for.
    type Command: Clone;

    fn content(&self, context: &Context) -> MenuContent<Self::Command>;

    /// Carries out an entry's command. `step` is -1 if a value is to go down, and otherwise 1.
    fn run(&mut self, command: Self::Command, step: i32, context: &mut Context) -> Transition;

    /// Whether this command's entry has the focus at first. By default the first entry has it.
    fn is_first_focus(&self, _command: &Self::Command, _context: &Context) -> bool {
        true
    }

    fn back(&self) -> Transition {
        Transition::Pop
    }

    /// Sees each input before the menu does. `None` passes it on.
    fn intercept(&mut self, _input: &Input, _context: &mut Context) -> Option<Transition> {
        None
    }

    /// See [`Screen::open_text`].
    fn open_text(&mut self, _text: OpenedText, _context: &mut Context) -> Option<Transition> {
        None
    }

    /// Called once a frame. A menu about something that no longer exists can close itself here.
    fn update(&mut self, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Draws into the room that the content keeps with `Banner::BoardPreview`.
    fn draw_preview(&self, _canvas: &mut Canvas, _area: Rect, _context: &Context) {}
}

/// The screen of a [`MenuPage`].
pub struct MenuScreen<P: MenuPage> {
    page: P,
    menu: OpenMenu<P::Command>,
}

impl<P: MenuPage> MenuScreen<P> {
    pub fn new(page: P, context: &Context) -> Self {
        let mut menu = OpenMenu::new(page.content(context));
        menu.focus_on(|command| page.is_first_focus(command, context));
        Self { page, menu }
    }

    pub fn menu(&self) -> &OpenMenu<P::Command> {
        &self.menu
    }
}

impl<P: MenuPage> Screen for MenuScreen<P> {
    fn handle_input(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let Some(transition) = self.page.intercept(input, context) {
            return transition;
        }
        self.menu.set_content(self.page.content(context));
        match self.menu.handle_input(input, context) {
            Some(MenuEvent::Chose { command, step }) => self.page.run(command, step, context),
            Some(MenuEvent::Back | MenuEvent::ClickedOutside | MenuEvent::Action(Action::Menu)) => {
                self.page.back()
            }
            Some(MenuEvent::Action(_)) | None => Transition::Stay,
        }
    }

    fn update(&mut self, _elapsed: Duration, context: &mut Context) -> Transition {
        let transition = self.page.update(context);
        self.menu.set_content(self.page.content(context));
        transition
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.menu.draw(canvas, context);
        let preview = self.menu.layout(context).banner.grown(-2);
        self.page.draw_preview(canvas, preview, context);
    }

    fn describe(&self, _context: &Context) -> String {
        self.menu.describe()
    }

    fn is_idle(&self, _context: &Context) -> bool {
        true
    }

    fn targets(&self, context: &Context) -> Vec<Rect> {
        self.menu.targets(context)
    }

    fn open_text(&mut self, text: OpenedText, context: &mut Context) -> Option<Transition> {
        self.page.open_text(text, context)
    }

    /// The entries have changed, so the focus starts over.
    fn on_return(&mut self, _outcome: Return, context: &mut Context) -> Transition {
        self.menu.set_content(self.page.content(context));
        self.menu
            .focus_on(|command| self.page.is_first_focus(command, context));
        Transition::Stay
    }
}
