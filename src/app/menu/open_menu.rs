//! A menu on the screen, which turns input into the commands of its entries.

use glam::Vec2;

use super::MenuContent;
use super::cursor::MenuCursor;
use crate::app::context::Context;
use crate::app::input::{Action, Input};
use crate::view::menu::{self, Banner, Hit, MenuLayout};
use crate::view::{Canvas, Rect};

/// A menu with one entry in focus.
pub struct OpenMenu<C> {
    content: MenuContent<C>,
    cursor: MenuCursor,
}

/// What the player did to a menu.
pub enum MenuEvent<C> {
    /// Chose an entry. The step is -1 if its value is to go down, and otherwise 1.
    Chose {
        command: C,
        step: i32,
    },
    Back,
    ClickedOutside,
    /// Pressed a bound key that means nothing to the menu itself.
    Action(Action),
}

impl<C: Clone> OpenMenu<C> {
    pub fn new(content: MenuContent<C>) -> Self {
        Self {
            content,
            cursor: MenuCursor::default(),
        }
    }

    pub fn set_content(&mut self, content: MenuContent<C>) {
        self.cursor.focus = self
            .cursor
            .focus
            .min(content.commands.len().saturating_sub(1));
        self.content = content;
    }

    /// Moves the focus to the first entry whose command is `wanted`, or else to the first of all.
    pub fn focus_on(&mut self, wanted: impl Fn(&C) -> bool) {
        let mut commands = self.content.commands.iter();
        self.cursor.focus = commands
            .position(|(command, _)| wanted(command))
            .unwrap_or(0);
    }

    pub fn handle_input(&mut self, input: &Input, context: &mut Context) -> Option<MenuEvent<C>> {
        let commands = &self.content.commands;
        // A key that is shown on a button presses that button, even if it is Space.
        let shortcut = commands
            .iter()
            .position(|(_, key)| key.is_some_and(|key| *input == Input::Key(key)));
        let event = match shortcut {
            Some(command) => MenuEvent::Chose { command, step: 1 },
            None => self
                .cursor
                .handle_input(input, &self.content.view, context)?,
        };
        Some(match event {
            MenuEvent::Chose { command, step } => MenuEvent::Chose {
                command: commands[command].0.clone(),
                step,
            },
            MenuEvent::Back => MenuEvent::Back,
            MenuEvent::ClickedOutside => MenuEvent::ClickedOutside,
            MenuEvent::Action(action) => MenuEvent::Action(action),
        })
    }

    pub fn layout(&self, context: &Context) -> MenuLayout {
        self.cursor.layout(&self.content.view, context)
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        menu::draw(
            canvas,
            &self.content.view,
            &self.layout(context),
            self.cursor.focus,
        );
    }

    pub fn first_command(&self) -> Option<C> {
        self.content
            .commands
            .first()
            .map(|(command, _)| command.clone())
    }

    pub fn title(&self) -> &str {
        &self.content.view.title
    }

    /// How many stars its banner shows so far.
    pub fn stars_shown(&self) -> f32 {
        match self.content.view.banner {
            Banner::Stars(shown) => shown,
            _ => 0.0,
        }
    }

    pub fn describe(&self) -> String {
        self.content.view.spoken(self.cursor.focus)
    }

    pub fn targets(&self, context: &Context) -> Vec<Rect> {
        let layout = self.layout(context);
        let pager = layout.pager.map(|(button, _)| button);
        let rows = layout.rows.iter().map(|&(_, row)| row);
        layout.back.into_iter().chain(pager).chain(rows).collect()
    }

    /// Whether the panel lies under this screen pixel.
    pub fn covers(&self, position: Vec2, context: &Context) -> bool {
        self.cursor.hit(position, &self.content.view, context) != Hit::Outside
    }
}
