//! The stack of menus that is open over the editor's board.

use super::pages::{self, EditorCommand, Page};
use super::text_field::TextField;
use crate::app::context::Context;
use crate::app::input::{Action, Device, Input, Key, NavInput};
use crate::app::menu::{MenuEvent, OpenMenu, toggle_twist};
use crate::app::{Request, share};
use crate::edit::{EditableLevel, Editor};
use crate::rules::Cell;
use crate::sound::Cue;
use crate::view::{Canvas, Rect};

/// The open menus, topmost last.
#[derive(Default)]
pub struct EditorMenus(Vec<(Page, OpenMenu<EditorCommand>)>);

/// What an input to the menus means for the editor.
pub enum MenuOutcome {
    Stay,
    /// The player is done with the level.
    Finish,
    /// The player leaves although the level is not stored.
    Leave,
}

impl EditorMenus {
    pub fn is_open(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn is_typing(&self) -> bool {
        matches!(self.0.last(), Some((Page::Typing(_), _)))
    }

    /// False if no text field is open to take `text`.
    pub fn paste(&mut self, text: &str) -> bool {
        self.text_field().map(|field| field.append(text)).is_some()
    }

    pub fn update(&mut self, level: &EditableLevel) {
        if let Some((page, menu)) = self.0.last_mut() {
            menu.set_content(page.content(level));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        if let Some(menu) = self.top() {
            menu.draw(canvas, context);
        }
    }

    pub fn describe(&self) -> Option<String> {
        self.top().map(OpenMenu::describe)
    }

    pub fn targets(&self, context: &Context) -> Option<Vec<Rect>> {
        self.top().map(|menu| menu.targets(context))
    }

    pub fn handle_input(
        &mut self,
        input: &Input,
        editor: &mut Editor,
        context: &mut Context,
    ) -> MenuOutcome {
        if self.handle_typing(input, editor, context) {
            return MenuOutcome::Stay;
        }
        self.update(editor.level());
        let Some((_, menu)) = self.0.last_mut() else {
            return MenuOutcome::Stay;
        };
        let event = match *input {
            // A held direction runs through values or down a list.
            Input::Repeat(key) => match NavInput::fixed(&Input::Key(key)) {
                Some(NavInput::Move(_)) => menu.handle_input(&Input::Key(key), context),
                _ => None,
            },
            _ => menu.handle_input(input, context),
        };
        match event {
            Some(MenuEvent::Chose { command, step }) => {
                return self.run(command, step, editor, context);
            }
            Some(MenuEvent::Back | MenuEvent::ClickedOutside | MenuEvent::Action(Action::Menu)) => {
                self.back(context)
            }
            Some(MenuEvent::Action(_)) | None => {}
        }
        MenuOutcome::Stay
    }

    /// False if `input` is for the menu's buttons rather than for a text field.
    fn handle_typing(&mut self, input: &Input, editor: &mut Editor, context: &mut Context) -> bool {
        let Some(field) = self.text_field() else {
            return false;
        };
        match input {
            Input::Typed(character) => field.append(&character.to_string()),
            Input::Key(Key::Backspace) | Input::Repeat(Key::Backspace) => {
                field.text.pop();
            }
            Input::Answer(Some(text)) => {
                field.text.clear();
                field.append(text);
                self.accept_text(editor, context);
            }
            Input::Answer(None) => self.back(context),
            Input::Key(key) => return *key != Key::Escape && !key.is_enter(),
            _ => return false,
        }
        true
    }

    fn run(
        &mut self,
        command: EditorCommand,
        step: i32,
        editor: &mut Editor,
        context: &mut Context,
    ) -> MenuOutcome {
        let before = editor.level().clone();
        match command {
            EditorCommand::Finish => return MenuOutcome::Finish,
            EditorCommand::Leave => return MenuOutcome::Leave,
            EditorCommand::Open(page) => {
                self.open(page, editor.level(), context);
                context.play(Cue::Confirm);
            }
            EditorCommand::Change(change) => {
                editor.amend(|level| change(level, step));
                context.toasts.clear_reply();
            }
            EditorCommand::Resize(axis) => {
                let size = editor.level().size();
                let side = pages::next_side(size.dot(axis), step);
                editor.resize(Cell::select(axis.cmpeq(Cell::ONE), Cell::splat(side), size));
                context.toasts.clear_reply();
            }
            // A twist that does not fit is taken all the same, as the board may yet be made to suit it.
            EditorCommand::ToggleTwist(twist) => {
                context.toasts.clear_reply();
                let twists = toggle_twist(before.level.rules.twists, twist, &mut context.toasts);
                editor.amend(|level| level.rules.twists = twists);
                context.toasts.or_reply(editor.level().finish());
            }
            EditorCommand::AcceptText => self.accept_text(editor, context),
            EditorCommand::CopyLink => share::copy_editable_link(editor.level(), context),
            EditorCommand::SaveFile => share::save_editable_file(editor.level(), context),
        }
        if *editor.level() != before {
            context.play(Cue::Tick);
        }
        MenuOutcome::Stay
    }

    fn accept_text(&mut self, editor: &mut Editor, context: &mut Context) {
        let Some(field) = self.text_field() else {
            return;
        };
        context.toasts.clear_reply();
        if context.toasts.or_reply(field.apply(editor)).is_some() {
            self.0.pop();
            context.play(Cue::Confirm);
        }
    }

    pub fn open(&mut self, page: Page, level: &EditableLevel, context: &mut Context) {
        // A phone has no keys but those that the platform brings up.
        if let Page::Typing(TextField { field, .. }) = page
            && context.device() == Device::Touch
        {
            context.request(Request::Ask {
                question: field.question(),
                answer: field.value(level),
            });
        }
        let menu = OpenMenu::new(page.content(level));
        self.0.push((page, menu));
    }

    fn back(&mut self, context: &mut Context) {
        self.0.pop();
        context.play(Cue::Back);
    }

    fn top(&self) -> Option<&OpenMenu<EditorCommand>> {
        self.0.last().map(|(_, menu)| menu)
    }

    fn text_field(&mut self) -> Option<&mut TextField> {
        match self.0.last_mut() {
            Some((Page::Typing(field), _)) => Some(field),
            _ => None,
        }
    }
}
