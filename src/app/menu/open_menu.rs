//! A menu on the screen: its focus, and what keys, buttons and pointers do to it.

use glam::Vec2;

use super::MenuContent;
use crate::app::context::Context;
use crate::app::input::{Action, Input, NavInput, Pointer, PointerPhase, PressTracker};
use crate::rules::Direction;
use crate::sound::Cue;
use crate::view::menu::{self, Banner, Hit, MenuLayout};
use crate::view::{Canvas, Rect};

/// A menu with one entry in focus.
pub struct OpenMenu<C> {
    content: MenuContent<C>,
    focus: usize,
    press: PressTracker<Hit>,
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
            focus: 0,
            press: PressTracker::default(),
        }
    }

    pub fn set_content(&mut self, content: MenuContent<C>) {
        self.focus = self.focus.min(content.commands.len().saturating_sub(1));
        self.content = content;
    }

    /// Moves the focus to the first entry whose command is `wanted`, or else to the first of all.
    pub fn focus_on(&mut self, wanted: impl Fn(&C) -> bool) {
        let mut commands = self.content.commands.iter();
        self.focus = commands
            .position(|(command, _)| wanted(command))
            .unwrap_or(0);
    }

    pub fn handle_input(&mut self, input: &Input, context: &mut Context) -> Option<MenuEvent<C>> {
        if let Input::Pointer(pointer, phase, position) = *input {
            return self.handle_pointer(pointer, phase, position, context);
        }
        // A key that is shown on a button presses that button, even if it is Space.
        if let Input::Key(key) = *input
            && let Some(index) = self
                .content
                .commands
                .iter()
                .position(|entry| entry.1 == Some(key))
        {
            return Some(self.choose(index, 1));
        }
        match context.keymap.nav(input) {
            Some(NavInput::Move(direction)) => self.move_focus(direction, context),
            Some(NavInput::Confirm) => Some(self.choose(self.focus, 1)),
            Some(NavInput::Back) => Some(MenuEvent::Back),
            None => {
                let action = context.keymap.action(input)?;
                context.handle_global_action(action);
                Some(MenuEvent::Action(action))
            }
        }
    }

    pub fn layout(&self, context: &Context) -> MenuLayout {
        MenuLayout::new(&self.content.view, self.focus, &context.layout)
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        menu::draw(
            canvas,
            &self.content.view,
            &self.layout(context),
            self.focus,
        );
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
        self.content.view.spoken(self.focus)
    }

    pub fn targets(&self, context: &Context) -> Vec<Rect> {
        let layout = self.layout(context);
        let pager = layout.pager.map(|(button, _)| button);
        let rows = layout.rows.iter().map(|&(_, row)| row);
        layout.back.into_iter().chain(pager).chain(rows).collect()
    }

    /// Whether the panel lies under this screen pixel.
    pub fn covers(&self, position: Vec2, context: &Context) -> bool {
        self.hit(position, context) != Hit::Outside
    }

    /// A menu with no entries is dismissed instead.
    fn choose(&self, index: usize, step: i32) -> MenuEvent<C> {
        match self.content.commands.get(index) {
            Some((command, _)) => MenuEvent::Chose {
                command: command.clone(),
                step,
            },
            None => MenuEvent::Back,
        }
    }

    /// Up and down go round the list. Left and right change a value, or else the column.
    fn move_focus(&mut self, direction: Direction, context: &mut Context) -> Option<MenuEvent<C>> {
        let items = &self.content.view.items;
        let item = items.get(self.focus)?;
        let count = items.len() as i32;
        let offset = direction.offset();
        if offset.x == 0 {
            self.set_focus(
                (self.focus as i32 + offset.y).rem_euclid(count) as usize,
                context,
            );
        } else if item.is_adjustable() {
            return Some(self.choose(self.focus, offset.x));
        } else {
            let per_column = self.layout(context).per_column as i32;
            let beside = self.focus as i32 + offset.x * per_column;
            if beside >= 0 && beside / per_column <= (count - 1) / per_column {
                self.set_focus(beside.min(count - 1) as usize, context);
            }
        }
        None
    }

    fn set_focus(&mut self, index: usize, context: &mut Context) {
        if index != self.focus {
            self.focus = index;
            context.play(Cue::Tick);
        }
    }

    fn hit(&self, position: Vec2, context: &Context) -> Hit {
        self.layout(context)
            .hit(&self.content.view, context.layout.locate(position))
    }

    fn handle_pointer(
        &mut self,
        pointer: Pointer,
        phase: PointerPhase,
        position: Vec2,
        context: &mut Context,
    ) -> Option<MenuEvent<C>> {
        let hit = self.hit(position, context);
        if let Hit::Item(index, _) = hit {
            self.set_focus(index, context);
        }
        if !self.press.is_click(pointer, phase, hit) {
            return None;
        }
        match hit {
            Hit::Item(index, step) => Some(self.choose(index, step)),
            Hit::Back => Some(MenuEvent::Back),
            Hit::Outside => Some(MenuEvent::ClickedOutside),
            Hit::Page(first) => {
                self.set_focus(first, context);
                None
            }
            Hit::Panel => None,
        }
    }
}
