//! The mouse and fingers in the editor: drawing, panning, pinching and pressing buttons.

use glam::{IVec2, Vec2};

use super::workspace::Workspace;
use crate::app::input::{Input, Pointer, PointerPhase, PressTracker};
use crate::edit::{EditLimit, Tool};
use crate::rules::Cell;
use crate::view::editor::{Button, Camera, Toolbar, Viewport};
use crate::view::{Rect, ScreenLayout};

/// The zoom for one notch of the wheel.
const WHEEL_ZOOM: f32 = 1.2;

/// What the pointers are doing. Positions are in screen pixels.
#[derive(Default)]
pub struct PointerEditing {
    /// Where the mouse is, once it has been used.
    mouse: Option<Vec2>,
    drag: Option<Drag>,
    press: PressTracker<Target>,
}

#[derive(Clone, Copy)]
enum Drag {
    /// Drawing, with the pointer's latest position.
    Stroke(Pointer, Vec2),
    Minimap(Pointer, Rect),
    /// Panning with the same finger twice or pinching with two, from the view at their start.
    View([Finger; 2], Viewport),
}

#[derive(Clone, Copy)]
struct Finger {
    pointer: Pointer,
    start: Vec2,
    position: Vec2,
}

impl Finger {
    fn new(pointer: Pointer, position: Vec2) -> Self {
        Self {
            pointer,
            start: position,
            position,
        }
    }
}

/// A pointer, and what lies under it.
struct PointerHit {
    pointer: Pointer,
    position: Vec2,
    art_point: IVec2,
    viewport: Viewport,
    /// The nearest cell of the board.
    cell: Cell,
    target: Target,
}

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Button(Button),
    Minimap(Rect),
    Board,
    Scenery,
    /// The parts of the toolbar that are no button.
    Frame,
}

impl PointerHit {
    fn new(pointer: Pointer, position: Vec2, workspace: &Workspace, layout: &ScreenLayout) -> Self {
        let toolbar = Toolbar::new(layout);
        let viewport = workspace.viewport(layout);
        let art_point = layout.locate(position);
        let size = workspace.level().size();
        let under = viewport.locate(position).floor().as_ivec2();
        let cell = under.clamp(Cell::ZERO, size - 1);
        let target = match (toolbar.button_at(art_point), toolbar.map(viewport, size)) {
            (Some(button), _) => Target::Button(button),
            (_, Some(map)) if map.grown(4).contains(art_point) => Target::Minimap(map),
            _ if !toolbar.field.contains(art_point) => Target::Frame,
            // A stroke along an edge is easily begun just outside it.
            _ if (cell - under).abs().max_element() <= 1 => Target::Board,
            _ => Target::Scenery,
        };
        Self {
            pointer,
            position,
            art_point,
            viewport,
            cell,
            target,
        }
    }
}

impl PointerEditing {
    pub fn has_mouse(&self) -> bool {
        self.mouse.is_some()
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Forgets what is held, without touching the level.
    pub fn cancel(&mut self) {
        self.drag = None;
        self.press = PressTracker::default();
    }

    /// Forgets what is held, and keeps what has been drawn so far.
    pub fn let_go(&mut self, workspace: &mut Workspace) {
        self.cancel();
        if workspace.is_drawing() {
            workspace.editor.commit();
        }
    }

    /// Returns the button that `input` clicks, if any. The right mouse button erases.
    pub fn handle_input(
        &mut self,
        input: &Input,
        workspace: &mut Workspace,
        layout: &ScreenLayout,
    ) -> Result<Option<Button>, EditLimit> {
        let mouse = || self.mouse.unwrap_or(workspace.viewport(layout).middle());
        let eraser = Some(workspace.eraser(workspace.tool.shape));
        let (pointer, phase, position, tool) = match *input {
            Input::Pointer(pointer, phase, position) => (
                pointer,
                phase,
                position,
                (!workspace.is_panning).then_some(workspace.tool),
            ),
            Input::RightClick => (Pointer::Mouse, PointerPhase::Down, mouse(), eraser),
            Input::RightRelease => (Pointer::Mouse, PointerPhase::Up, mouse(), eraser),
            Input::Wheel(notches) => {
                let viewport = workspace.viewport(layout);
                workspace.camera =
                    viewport.holding(viewport.locate(mouse()), mouse(), WHEEL_ZOOM.powi(notches));
                return Ok(None);
            }
            _ => return Ok(None),
        };
        self.handle_hit(
            &PointerHit::new(pointer, position, workspace, layout),
            phase,
            tool,
            workspace,
        )
    }

    /// Without a `tool`, a drag moves the view.
    fn handle_hit(
        &mut self,
        hit: &PointerHit,
        phase: PointerPhase,
        tool: Option<Tool>,
        workspace: &mut Workspace,
    ) -> Result<Option<Button>, EditLimit> {
        let is_mouse = hit.pointer == Pointer::Mouse;
        let button = match hit.target {
            Target::Button(button) => Some(button),
            _ => None,
        };
        if is_mouse {
            self.mouse = Some(hit.position);
        }
        if is_mouse || phase == PointerPhase::Down {
            workspace.explained_button = button;
        }
        workspace.shows_cursor = is_mouse && hit.target == Target::Board && tool.is_some();

        let is_click = !self.is_dragging() && self.press.is_click(hit.pointer, phase, hit.target);
        if phase == PointerPhase::Down {
            self.begin_drag(hit, tool, workspace)?;
        }
        let is_dragged = self.continue_drag(hit, workspace)?;
        if let Some(Drag::Stroke(..)) = self
            .drag
            .take_if(|_| is_dragged && phase == PointerPhase::Up)
        {
            workspace.editor.end_stroke();
        }
        Ok(button.filter(|_| is_click))
    }

    fn begin_drag(
        &mut self,
        hit: &PointerHit,
        tool: Option<Tool>,
        workspace: &mut Workspace,
    ) -> Result<(), EditLimit> {
        let finger = Finger::new(hit.pointer, hit.position);
        let first_finger = match self.drag {
            Some(Drag::Stroke(pointer, position)) => Some(Finger::new(pointer, position)),
            Some(Drag::View([first, _], _)) => Some(Finger::new(first.pointer, first.position)),
            Some(Drag::Minimap(..)) => return Ok(()),
            None => None,
        };
        match (first_finger, hit.target, tool) {
            // A second finger means that the first was not there to draw.
            (Some(first), ..) if first.pointer != hit.pointer => {
                workspace.editor.cancel();
                self.drag = Some(Drag::View([first, finger], hit.viewport));
            }
            (None, Target::Minimap(map), _) => self.drag = Some(Drag::Minimap(hit.pointer, map)),
            (None, Target::Board, Some(tool)) => {
                self.drag = Some(Drag::Stroke(hit.pointer, hit.position));
                // The pointer may instead finish a stroke that a key began.
                if !workspace.is_drawing() {
                    workspace.editor.begin_stroke(tool, hit.cell)?;
                }
            }
            (None, Target::Board | Target::Scenery, _) => {
                self.drag = Some(Drag::View([finger; 2], hit.viewport))
            }
            _ => {}
        }
        Ok(())
    }

    /// Moves whatever the pointer is dragging, and tells whether it is dragging anything.
    fn continue_drag(
        &mut self,
        hit: &PointerHit,
        workspace: &mut Workspace,
    ) -> Result<bool, EditLimit> {
        match &mut self.drag {
            Some(Drag::Stroke(pointer, position)) if *pointer == hit.pointer => {
                *position = hit.position;
                workspace.cursor = hit.cell;
                let result = workspace.editor.drag(hit.cell);
                result.inspect_err(|_| self.let_go(workspace))?;
            }
            Some(Drag::Minimap(pointer, map)) if *pointer == hit.pointer => {
                let position = Toolbar::position_on(*map, hit.art_point, workspace.level().size());
                workspace.camera = hit.viewport.holding(position, hit.viewport.middle(), 1.0);
            }
            Some(Drag::View(fingers, start))
                if fingers.iter().any(|finger| finger.pointer == hit.pointer) =>
            {
                for finger in fingers
                    .iter_mut()
                    .filter(|finger| finger.pointer == hit.pointer)
                {
                    finger.position = hit.position;
                }
                workspace.camera = pinched(*fingers, *start);
            }
            None if hit.target == Target::Board => {
                workspace.cursor = hit.cell;
                workspace.editor.drag(hit.cell)?;
                return Ok(false);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}

/// The camera that keeps the same part of the board between the fingers as at their `start`.
fn pinched([one, other]: [Finger; 2], start: Viewport) -> Camera {
    let zoom =
        one.position.distance(other.position).max(1.0) / one.start.distance(other.start).max(1.0);
    let held = start.locate(one.start.midpoint(other.start));
    start.holding(held, one.position.midpoint(other.position), zoom)
}
