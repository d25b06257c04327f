//! The mouse and fingers in the editor.

use glam::{IVec2, Vec2};

use super::Workshop;
use crate::app::{App, Input, Pointer, PointerPhase};
use crate::edit::Tool;
use crate::rules::Cell;
use crate::view::editor::{Button, Camera, Toolbar, Viewport};
use crate::view::{Rect, ScreenLayout};

/// The zoom for a notch of the wheel.
const NOTCH: f32 = 1.2;

/// What is being held down. Places are in screen pixels.
#[derive(Clone, Copy)]
pub enum Hold {
    /// It acts if it is released there too.
    Button(Pointer, Button),
    Stroke(Pointer, Vec2),
    Map(Pointer, Rect),
    /// One finger twice, or two, and the view when they came down.
    View([Finger; 2], Viewport),
}

#[derive(Clone, Copy)]
pub struct Finger {
    pointer: Pointer,
    from: Vec2,
    to: Vec2,
}

impl Finger {
    fn new(pointer: Pointer, at: Vec2) -> Self {
        Self {
            pointer,
            from: at,
            to: at,
        }
    }
}

/// A pointer, and what lies under it.
struct Spot {
    pointer: Pointer,
    pixel: Vec2,
    /// In art pixels.
    point: IVec2,
    viewport: Viewport,
    /// The nearest on the board.
    cell: Cell,
    target: Target,
}

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Button(Button),
    Map(Rect),
    Board,
    Scenery,
    Frame,
}

impl Workshop {
    fn spot(&self, layout: &ScreenLayout, pointer: Pointer, pixel: Vec2) -> Spot {
        let (toolbar, viewport, point) = (
            Toolbar::new(layout),
            self.viewport(layout),
            layout.locate(pixel),
        );
        let (size, under) = (
            self.level().size(),
            viewport.locate(pixel).floor().as_ivec2(),
        );
        let cell = under.clamp(Cell::ZERO, size - 1);
        let target = match (toolbar.button_at(point), toolbar.map(viewport, size)) {
            (Some(button), _) => Target::Button(button),
            (_, Some(map)) if map.grown(4).contains(point) => Target::Map(map),
            _ if !toolbar.field.contains(point) => Target::Frame,
            // A stroke along an edge is easily begun just outside it.
            _ if (cell - under).abs().max_element() <= 1 => Target::Board,
            _ => Target::Scenery,
        };
        Spot {
            pointer,
            pixel,
            point,
            viewport,
            cell,
            target,
        }
    }

    /// With no `tool` a drag moves the view. Gives the button that has been pressed, if any.
    fn point(
        &mut self,
        spot: Spot,
        stroke: PointerPhase,
        tool: Option<Tool>,
    ) -> Result<Option<Button>, &'static str> {
        let is_mouse = spot.pointer == Pointer::Mouse;
        if is_mouse || stroke == PointerPhase::Down {
            self.topic = if let Target::Button(button) = spot.target {
                Some(button)
            } else {
                None
            };
        }
        self.mouse = is_mouse.then_some(spot.pixel).or(self.mouse);
        self.shows_cursor = is_mouse && spot.target == Target::Board && tool.is_some();
        if stroke == PointerPhase::Down {
            self.grab(&spot, tool)?;
        }
        let is_held = self.follow(&spot)?;
        match self.hold.take_if(|_| is_held && stroke == PointerPhase::Up) {
            Some(Hold::Button(_, button)) if spot.target == Target::Button(button) => {
                return Ok(Some(button));
            }
            Some(Hold::Stroke(..)) => self.editor.end_stroke(),
            _ => {}
        }
        Ok(None)
    }

    fn grab(&mut self, spot: &Spot, tool: Option<Tool>) -> Result<(), &'static str> {
        let (pointer, finger) = (spot.pointer, Finger::new(spot.pointer, spot.pixel));
        match (self.hold, spot.target, tool) {
            (None, Target::Button(button), _) => self.hold = Some(Hold::Button(pointer, button)),
            (None, Target::Map(map), _) => self.hold = Some(Hold::Map(pointer, map)),
            (None, Target::Board, Some(tool)) => {
                self.hold = Some(Hold::Stroke(pointer, spot.pixel));
                // It may instead finish what a key began.
                if self.editor.anchor().is_none() {
                    self.editor.begin_stroke(tool, spot.cell)?;
                }
            }
            (None, Target::Board | Target::Scenery, _) => {
                self.hold = Some(Hold::View([finger; 2], spot.viewport))
            }
            // A second finger means that the first was not there to draw.
            (
                Some(
                    Hold::Stroke(first, to)
                    | Hold::View(
                        [
                            Finger {
                                pointer: first, to, ..
                            },
                            _,
                        ],
                        _,
                    ),
                ),
                ..,
            ) if first != pointer => {
                self.editor.cancel();
                self.hold = Some(Hold::View([Finger::new(first, to), finger], spot.viewport));
            }
            _ => {}
        }
        Ok(())
    }

    /// Moves what the pointer holds, and tells whether it holds anything.
    fn follow(&mut self, spot: &Spot) -> Result<bool, &'static str> {
        let size = self.level().size();
        match &mut self.hold {
            Some(Hold::Button(held, _)) => return Ok(*held == spot.pointer),
            Some(Hold::Stroke(held, last)) if *held == spot.pointer => {
                (*last, self.cursor) = (spot.pixel, spot.cell);
                self.editor.drag(spot.cell).inspect_err(|_| self.let_go())?;
            }
            Some(Hold::Map(held, map)) if *held == spot.pointer => {
                let position = Toolbar::position_on(*map, spot.point, size);
                self.camera = spot.viewport.holding(position, spot.viewport.middle(), 1.0);
            }
            Some(Hold::View(fingers, then))
                if fingers.iter().any(|held| held.pointer == spot.pointer) =>
            {
                let moved = fingers
                    .iter_mut()
                    .filter(|held| held.pointer == spot.pointer);
                moved.for_each(|finger| finger.to = spot.pixel);
                self.camera = dragged(*fingers, *then);
            }
            None if spot.target == Target::Board => {
                self.cursor = spot.cell;
                return self.editor.drag(spot.cell).map(|()| false);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn take_pointer(
        &mut self,
        layout: &ScreenLayout,
        input: &Input,
    ) -> Result<Option<Button>, &'static str> {
        let mouse = self.mouse.unwrap_or(self.viewport(layout).middle());
        let eraser = Some(self.eraser(self.tool.shape));
        let (pointer, stroke, pixel, tool) = match *input {
            Input::Pointer(pointer, stroke, pixel) => {
                (pointer, stroke, pixel, (!self.pans).then_some(self.tool))
            }
            Input::RightClick => (Pointer::Mouse, PointerPhase::Down, mouse, eraser),
            Input::RightRelease => (Pointer::Mouse, PointerPhase::Up, mouse, eraser),
            Input::Wheel(notches) => {
                let viewport = self.viewport(layout);
                self.camera = viewport.holding(viewport.locate(mouse), mouse, NOTCH.powi(notches));
                return Ok(None);
            }
            _ => return Ok(None),
        };
        self.point(self.spot(layout, pointer, pixel), stroke, tool)
    }
}

fn dragged([a, b]: [Finger; 2], then: Viewport) -> Camera {
    let zoom = a.to.distance(b.to).max(1.0) / a.from.distance(b.from).max(1.0);
    then.holding(
        then.locate(a.from.midpoint(b.from)),
        a.to.midpoint(b.to),
        zoom,
    )
}

impl App {
    pub(super) fn point_in_workshop(&mut self, input: &Input) {
        let mut pressed = None;
        self.handle(&mut |shop, layout| {
            shop.take_pointer(layout, input)
                .map(|button| pressed = button)
        });
        if let Some(button) = pressed {
            self.press_button(button);
        }
    }
}
