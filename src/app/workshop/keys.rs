//! Keys and gamepads in the editor.

use super::{Workshop, buttons};
use crate::app::choices::cycle;
use crate::app::controls::{self, Action, Basic};
use crate::app::{App, Input, PadButton};
use crate::edit::{Brush, Shape, Tool};
use crate::rules::Cell;
use crate::view::ScreenLayout;
use crate::view::editor::Button;

/// The cells that Home, End, Page Up and Page Down move the cursor by.
const LEAP: i32 = 10;
const ZOOM: f32 = 1.5;

impl Workshop {
    fn walk(&mut self, layout: &ScreenLayout, by: Cell) -> Result<(), &'static str> {
        self.cursor = (self.cursor + by).clamp(Cell::ZERO, self.level().size() - 1);
        (self.shows_cursor, self.topic) = (true, None);
        self.camera = (self.viewport(layout).following(self.cursor)).unwrap_or(self.camera);
        self.editor.drag(self.cursor)
    }

    /// A line or a rectangle takes one press for each end. Anything else takes one in all.
    fn dab(&mut self, tool: Tool) -> Result<(), &'static str> {
        (self.shows_cursor, self.topic, self.pans) = (true, None, false);
        let mut outcome = Ok(());
        if self.editor.anchor().is_none() {
            outcome = self.editor.begin_stroke(tool, self.cursor);
            if tool.brush.is_paint() && tool.shape != Shape::Freehand {
                return outcome;
            }
        }
        self.editor.end_stroke();
        outcome
    }

    fn zoom_by_key(&mut self, layout: &ScreenLayout, zoom: f32) -> Result<(), &'static str> {
        self.zoom(layout, zoom);
        Ok(())
    }

    pub(super) fn eraser(&self, shape: Shape) -> Tool {
        Tool {
            brush: Brush::Eraser,
            shape,
            ..self.tool
        }
    }
}

impl App {
    pub(super) fn press_in_workshop(&mut self, input: &Input) {
        let (key, is_repeat) = match input {
            Input::Key(key) => (key.as_str(), false),
            Input::Repeat(key) => (key.as_str(), true),
            _ => ("", false),
        };
        let press = if is_repeat {
            &Input::Key(key.into())
        } else {
            input
        };
        let action = controls::action(press, &self.save.settings);
        let brush = self.editing().map_or(Brush::Wall, |shop| shop.tool.brush);
        let is_drawing = self
            .editing()
            .is_some_and(|shop| shop.editor.anchor().is_some());
        let next_brush = |step| Button::Brush(cycle(&Brush::ALL, brush, step));
        let mut walk = |by: Cell| self.handle(&mut |shop, layout| shop.walk(layout, by));
        match (press, controls::basic(press), action, key) {
            (_, Some(Basic::Go(way)), ..) | (_, _, Some(Action::Go(way)), _) => walk(way.offset()),
            (.., "Home") => walk(Cell::NEG_X * LEAP),
            (.., "End") => walk(Cell::X * LEAP),
            (.., "PageUp") => walk(Cell::NEG_Y * LEAP),
            (.., "PageDown") => walk(Cell::Y * LEAP),
            (Input::Typed('+' | '='), ..) => {
                self.handle(&mut |shop, layout| shop.zoom_by_key(layout, ZOOM))
            }
            (Input::Typed('-'), ..) => {
                self.handle(&mut |shop, layout| shop.zoom_by_key(layout, 1.0 / ZOOM))
            }
            (Input::Undo, ..) => self.press_button(Button::Undo),
            (Input::Redo, ..) => self.press_button(Button::Redo),
            _ if is_repeat
                && !matches!(buttons::for_key(key), Some(Button::Undo | Button::Redo)) => {}
            (_, Some(Basic::Confirm), ..) => self.handle(&mut |shop, _| shop.dab(shop.tool)),
            (.., "Delete" | "Backspace") if is_drawing => self.press_button(Button::Undo),
            (.., "Delete" | "Backspace") => {
                self.handle(&mut |shop, _| shop.dab(shop.eraser(Shape::Freehand)))
            }
            (_, _, Some(action @ (Action::Mute | Action::FullScreen)), _) => self.act(action),
            (Input::Pad(_, PadButton::LeftShoulder), ..) => self.press_button(next_brush(-1)),
            (Input::Pad(_, PadButton::RightShoulder), ..) => self.press_button(next_brush(1)),
            (Input::Pad(_, PadButton::Back), ..) => self.press_button(Button::Setup),
            (Input::Pad(_, PadButton::Start), ..) => self.press_button(Button::Try),
            _ => (buttons::for_key(key).into_iter()).for_each(|button| self.press_button(button)),
        }
    }
}
