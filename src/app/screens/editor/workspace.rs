//! The level being edited, with the tool in hand, the cursor and the view.

use crate::app::menu::cycle;
use crate::edit::{Brush, EditLimit, EditableLevel, Editor, Mirror, Shape, Tool};
use crate::rules::Cell;
use crate::view::ScreenLayout;
use crate::view::editor::{Button, Camera, EditorBoard, SnakePreviews, Toolbar, Viewport};

/// How much closer the zoom button goes with each press.
const BUTTON_ZOOM: f32 = 2.0;

/// Everything in the editor that keys and pointers act on.
pub struct Workspace {
    pub editor: Editor,
    pub tool: Tool,
    /// Whether a drag moves the view rather than draws.
    pub is_panning: bool,
    pub camera: Camera,
    pub cursor: Cell,
    pub shows_cursor: bool,
    /// The button that the caption explains.
    pub explained_button: Option<Button>,
    snake_previews: SnakePreviews,
}

impl Workspace {
    pub fn new(level: EditableLevel) -> Self {
        let start = level.snakes().first().map(|body| body[0].cell);
        let cursor = start.unwrap_or(level.size() / 2);
        Self {
            editor: Editor::new(level),
            tool: Tool::default(),
            is_panning: false,
            camera: Camera::over(cursor),
            cursor,
            shows_cursor: false,
            explained_button: None,
            snake_previews: SnakePreviews::default(),
        }
    }

    pub fn level(&self) -> &EditableLevel {
        self.editor.level()
    }

    pub fn viewport(&self, layout: &ScreenLayout) -> Viewport {
        self.camera
            .viewport(layout, Toolbar::new(layout).field, self.level().size())
    }

    pub fn board(&self, with_cursor: bool) -> EditorBoard<'_> {
        EditorBoard {
            editor: &self.editor,
            snake_previews: &self.snake_previews,
            tool: self.tool,
            cursor: (with_cursor && self.shows_cursor).then_some(self.cursor),
        }
    }

    /// Whether a stroke has begun and not ended.
    pub fn is_drawing(&self) -> bool {
        self.editor.anchor().is_some()
    }

    pub fn eraser(&self, shape: Shape) -> Tool {
        Tool {
            brush: Brush::Eraser,
            shape,
            ..self.tool
        }
    }

    /// Catches up with changes to the level. Called once a frame.
    pub fn update(&mut self) {
        self.editor.check();
        self.snake_previews.follow(self.editor.level());
        self.cursor = self.cursor.min(self.level().size() - 1);
    }

    pub fn commit(&mut self) {
        self.editor.commit();
        self.explained_button = None;
    }

    pub fn cancel_stroke(&mut self) {
        self.editor.cancel();
        self.explained_button = None;
    }

    pub fn move_cursor(&mut self, offset: Cell, layout: &ScreenLayout) -> Result<(), EditLimit> {
        self.cursor = (self.cursor + offset).clamp(Cell::ZERO, self.level().size() - 1);
        self.shows_cursor = true;
        self.explained_button = None;
        if let Some(camera) = self.viewport(layout).following(self.cursor) {
            self.camera = camera;
        }
        self.editor.drag(self.cursor)
    }

    /// A line or a rectangle takes one call for each end. Anything else takes one in all.
    pub fn draw_at_cursor(&mut self, tool: Tool) -> Result<(), EditLimit> {
        self.shows_cursor = true;
        self.explained_button = None;
        self.is_panning = false;
        let mut result = Ok(());
        if !self.is_drawing() {
            result = self.editor.begin_stroke(tool, self.cursor);
            if tool.brush.fills_shape() && tool.shape != Shape::Freehand {
                return result;
            }
        }
        self.editor.end_stroke();
        result
    }

    /// Zooms about the cursor if it shows, and else about the middle of the view.
    pub fn zoom(&mut self, factor: f32, layout: &ScreenLayout) {
        let viewport = self.viewport(layout);
        let pixel = if self.shows_cursor {
            (viewport.origin + self.cursor * viewport.pitch + viewport.pitch / 2).as_vec2()
        } else {
            viewport.middle()
        };
        self.camera = viewport.holding(viewport.locate(pixel), pixel, factor);
    }

    /// Carries out a button that changes the tool, the view or the history.
    pub fn press(&mut self, button: Button, layout: &ScreenLayout) {
        self.explained_button = Some(button);
        match button {
            Button::Undo => self.editor.undo(),
            Button::Redo => self.editor.redo(),
            Button::Brush(brush) => {
                self.tool.brush = brush;
                self.is_panning = false;
            }
            Button::Shape(shape) => {
                self.tool.shape = shape;
                self.is_panning = false;
                if !self.tool.brush.fills_shape() {
                    self.tool.brush = Brush::Wall;
                }
            }
            Button::Mirror => self.tool.mirror = cycle(&Mirror::ALL, self.tool.mirror, 1),
            Button::Pan => self.is_panning = !self.is_panning,
            Button::Zoom if self.viewport(layout).is_closest() => {
                self.camera = Camera::over(self.cursor)
            }
            Button::Zoom => self.zoom(BUTTON_ZOOM, layout),
            Button::Setup | Button::Playtest | Button::Leave => {}
        }
    }
}
