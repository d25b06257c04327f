//! The mouse and fingers in the editor.

use glam::Vec2;

use super::Workshop;
use crate::app::{App, Input, Pointer, Stroke};
use crate::edit::Tool;
use crate::rules::Cell;
use crate::view::Layout;
use crate::view::editor::{Button, Camera, Desk, Lens};

/// The zoom for a notch of the wheel.
const NOTCH: f32 = 1.2;

/// What is being held down. Places are in screen pixels.
#[derive(Clone, Copy)]
pub enum Hold {
    /// It acts if it is released there too.
    Button(Pointer, Button),
    Stroke(Pointer, Vec2),
    Map(Pointer),
    /// One or two pointers, each with where it began and where it is, and the view back then.
    View([(Pointer, Vec2, Vec2); 2], Lens),
}

impl Workshop {
    /// Gives the button that has been pressed, if any.
    fn point(
        &mut self,
        layout: &Layout,
        (pointer, stroke, at): (Pointer, Stroke, Vec2),
    ) -> Result<Option<Button>, &'static str> {
        let (desk, lens, point) = (Desk::new(layout), self.lens(layout), layout.locate(at));
        let (size, button) = (self.sketch().size(), desk.button_at(point));
        let map = desk.map(lens, size);
        let is_on_map = map.is_some_and(|map| map.grown(4).contains(point));
        let is_on_field = desk.field.contains(point) && !is_on_map;
        let cell = lens.locate(at).floor().as_ivec2();
        // A stroke along an edge is easily begun just outside it.
        let near = Some(cell.clamp(Cell::ZERO, size - 1))
            .filter(|near| is_on_field && near.distance_squared(cell) <= 2);
        if pointer == Pointer::Mouse {
            (self.mouse, self.topic) = (Some(at), button);
        }
        self.shows_cursor = pointer == Pointer::Mouse && near.is_some() && !self.pans;

        match (stroke, self.hold) {
            (Stroke::Down, None) => {
                self.topic = button;
                self.hold = match (button, near.filter(|_| !self.pans)) {
                    (Some(button), _) => Some(Hold::Button(pointer, button)),
                    _ if is_on_map => Some(Hold::Map(pointer)),
                    (_, Some(_)) => Some(Hold::Stroke(pointer, at)),
                    _ => is_on_field.then_some(Hold::View([(pointer, at, at); 2], lens)),
                };
                if let (Some(Hold::Stroke(..)), Some(near)) = (self.hold, near) {
                    self.editor.begin_stroke(self.tool, near)?;
                }
            }
            // A second finger means that the first was not there to draw.
            (
                Stroke::Down,
                Some(Hold::Stroke(first, from) | Hold::View([(first, _, from), _], _)),
            ) if first != pointer => {
                self.editor.cancel();
                self.hold = Some(Hold::View([(first, from, from), (pointer, at, at)], lens));
            }
            _ => {}
        }

        let is_own = match &mut self.hold {
            Some(Hold::Button(held, _)) => *held == pointer,
            Some(Hold::Stroke(held, last)) if *held == pointer => {
                (*last, self.cursor) = (at, cell.clamp(Cell::ZERO, size - 1));
                self.editor.drag(cell).inspect_err(|_| self.let_go())?;
                true
            }
            Some(Hold::Map(held)) if *held == pointer => {
                let position = Desk::position_on(map.unwrap_or_default(), point, size);
                self.camera = lens.holding(position, lens.middle(), 1.0);
                true
            }
            Some(Hold::View(grips, then)) if grips.iter().any(|grip| grip.0 == pointer) => {
                (grips.iter_mut().filter(|grip| grip.0 == pointer)).for_each(|grip| grip.2 = at);
                self.camera = dragged(*grips, *then);
                true
            }
            _ => {
                self.cursor = near.unwrap_or(self.cursor);
                // The mouse may finish what a key began.
                self.editor.drag(self.cursor)?;
                false
            }
        };
        match self.hold.take_if(|_| is_own && stroke == Stroke::Up) {
            Some(Hold::Button(_, held)) => return Ok(button.filter(|&button| button == held)),
            Some(Hold::Stroke(..)) => self.editor.end_stroke(),
            _ => {}
        }
        Ok(None)
    }

    /// The right button is the left one with the eraser.
    fn rub(&mut self, layout: &Layout, stroke: Stroke) -> Result<(), &'static str> {
        let Some(at) = self.mouse else { return Ok(()) };
        let held: (Tool, bool) = (self.tool, self.pans);
        (self.tool, self.pans) = (self.eraser(self.tool.shape), false);
        let outcome = self.point(layout, (Pointer::Mouse, stroke, at));
        (self.tool, self.pans) = held;
        outcome.map(drop)
    }
}

fn dragged(
    [(_, a_then, a_now), (_, b_then, b_now)]: [(Pointer, Vec2, Vec2); 2],
    then: Lens,
) -> Camera {
    let zoom = a_now.distance(b_now).max(1.0) / a_then.distance(b_then).max(1.0);
    let position = then.locate(a_then.midpoint(b_then));
    then.holding(position, a_now.midpoint(b_now), zoom)
}

impl App {
    pub(super) fn point_in_workshop(&mut self, input: &Input) {
        let pressed = std::cell::Cell::new(None);
        self.handle(&|shop, layout| match *input {
            Input::Pointer(pointer, stroke, at) => {
                (shop.point(layout, (pointer, stroke, at))).map(|button| pressed.set(button))
            }
            Input::RightClick => shop.rub(layout, Stroke::Down),
            Input::RightRelease => shop.rub(layout, Stroke::Up),
            Input::Wheel(notches) => {
                let lens = shop.lens(layout);
                let pixel = shop.mouse.unwrap_or(lens.middle());
                shop.camera = lens.holding(lens.locate(pixel), pixel, NOTCH.powi(notches));
                Ok(())
            }
            _ => Ok(()),
        });
        if let Some(button) = pressed.get() {
            self.press_button(button);
        }
    }
}
