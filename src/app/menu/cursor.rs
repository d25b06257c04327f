//! The focus within a menu, and how directions and pointers move it.

use glam::Vec2;

use super::MenuEvent;
use crate::app::context::Context;
use crate::app::input::{Input, NavInput, Pointer, PointerPhase, PressTracker};
use crate::rules::Direction;
use crate::sound::Cue;
use crate::view::menu::{Hit, Menu, MenuLayout};

/// The item in focus, and what a pointer is pressing. Its events name an item by its index.
#[derive(Default)]
pub struct MenuCursor {
    pub focus: usize,
    press: PressTracker<Hit>,
}

impl MenuCursor {
    pub fn handle_input(
        &mut self,
        input: &Input,
        menu: &Menu,
        context: &mut Context,
    ) -> Option<MenuEvent<usize>> {
        if let Input::Pointer(pointer, phase, position) = *input {
            return self.handle_pointer(pointer, phase, position, menu, context);
        }
        match context.keymap.nav(input) {
            Some(NavInput::Move(direction)) => self.move_focus(direction, menu, context),
            // A menu with no items is dismissed instead.
            Some(NavInput::Confirm) if !menu.items.is_empty() => Some(MenuEvent::Chose {
                command: self.focus,
                step: 1,
            }),
            Some(NavInput::Confirm | NavInput::Back) => Some(MenuEvent::Back),
            None => {
                let action = context.keymap.action(input)?;
                context.handle_global_action(action);
                Some(MenuEvent::Action(action))
            }
        }
    }

    pub fn layout(&self, menu: &Menu, context: &Context) -> MenuLayout {
        MenuLayout::new(menu, self.focus, &context.layout)
    }

    /// What lies under this screen pixel.
    pub fn hit(&self, position: Vec2, menu: &Menu, context: &Context) -> Hit {
        self.layout(menu, context)
            .hit(menu, context.layout.locate(position))
    }

    /// Up and down go round the list. Left and right change a value, or else the column.
    fn move_focus(
        &mut self,
        direction: Direction,
        menu: &Menu,
        context: &mut Context,
    ) -> Option<MenuEvent<usize>> {
        let item = menu.items.get(self.focus)?;
        let count = menu.items.len() as i32;
        let offset = direction.offset();
        if offset.x == 0 {
            self.set_focus(
                (self.focus as i32 + offset.y).rem_euclid(count) as usize,
                context,
            );
        } else if item.is_adjustable() {
            return Some(MenuEvent::Chose {
                command: self.focus,
                step: offset.x,
            });
        } else {
            let per_column = self.layout(menu, context).per_column as i32;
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

    fn handle_pointer(
        &mut self,
        pointer: Pointer,
        phase: PointerPhase,
        position: Vec2,
        menu: &Menu,
        context: &mut Context,
    ) -> Option<MenuEvent<usize>> {
        let hit = self.hit(position, menu, context);
        if let Hit::Item(index, _) = hit {
            self.set_focus(index, context);
        }
        if !self.press.is_click(pointer, phase, hit) {
            return None;
        }
        match hit {
            Hit::Item(command, step) => Some(MenuEvent::Chose { command, step }),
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
