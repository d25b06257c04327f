//! The editor's camera: which part of the level is in view, and at what zoom.

use glam::{IVec2, Vec2};

use crate::rules::Cell;
use crate::view::ui::layout::crisp_scale;
use crate::view::{CELL, Rect, ScreenLayout};

/// The most cells in view along the longer side, which bounds the cost of a frame.
const MAX_VISIBLE_CELLS: i32 = 160;
/// The closest zoom, as a multiple of the usual scale.
const MAX_ZOOM: f32 = 3.0;
/// The cells beyond an edge that can be brought into view.
const BORDER: f32 = 1.5;

/// The zoom and the position that the player has chosen. The default shows as much of the board as
/// it can.
#[derive(Clone, Copy, Default)]
pub struct Camera {
    /// Screen pixels per cell. `None` fits the board to the view.
    pitch: Option<f32>,
    /// The position in the middle of the field, in cells.
    centre: Vec2,
}

/// A camera fitted to a board and to an area of the screen. Lengths are in screen pixels.
#[derive(Clone, Copy)]
pub struct Viewport {
    /// The screen pixel of the board's top left corner.
    pub origin: IVec2,
    /// Screen pixels per cell.
    pub pitch: i32,
    field: Rect,
    /// The least and the greatest pitch.
    pitch_range: (f32, f32),
    board: Cell,
}

impl Camera {
    /// A camera centred on `cell`.
    pub fn over(cell: Cell) -> Self {
        Self {
            pitch: None,
            centre: cell.as_vec2() + 0.5,
        }
    }

    /// `field` is in the art pixels of `layout`.
    pub fn viewport(self, layout: &ScreenLayout, field: Rect, board: Cell) -> Viewport {
        let field = layout.on_screen(field);
        let room = field.size().as_vec2();
        let cells = board.as_vec2();
        let usual = layout.scale * CELL as f32;
        let smallest = (field.size().max_element() / MAX_VISIBLE_CELLS).max(1) as f32;
        let fit = (room / (cells + 0.8)).min_element().min(2.0 * usual);
        let fit = (crisp_scale(fit / CELL as f32) * CELL as f32).round();
        // A board that cannot be seen whole starts at a size that is good to draw at.
        let initial = if fit < smallest { usual / 2.0 } else { fit };
        let pitch_range = (
            fit.min(usual).max(smallest),
            (MAX_ZOOM * usual).max(smallest),
        );
        let pitch = self
            .pitch
            .unwrap_or(initial)
            .clamp(pitch_range.0, pitch_range.1)
            .round();

        let overhang = (cells - room / pitch) / 2.0;
        let slack = Vec2::select(overhang.cmpgt(Vec2::ZERO), overhang + BORDER, Vec2::ZERO);
        let centre = self.centre.clamp(cells / 2.0 - slack, cells / 2.0 + slack);
        Viewport {
            origin: field.centre() - (centre * pitch).round().as_ivec2(),
            pitch: pitch as i32,
            field,
            pitch_range,
            board,
        }
    }
}

impl Viewport {
    /// The position under a screen pixel, in cells.
    pub fn locate(self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin.as_vec2()) / self.pitch as f32
    }

    /// The screen pixel in the middle of the view.
    pub fn middle(self) -> Vec2 {
        self.field.centre().as_vec2()
    }

    /// The cells that are wholly in view, on the board or off it.
    pub fn cells(self) -> Rect {
        Rect {
            min: self.locate(self.field.min.as_vec2()).ceil().as_ivec2(),
            max: self.locate(self.field.max.as_vec2()).floor().as_ivec2(),
        }
    }

    pub fn shows_all(self) -> bool {
        (self.board * self.pitch).cmple(self.field.size()).all()
    }

    /// Whether the view is zoomed in as far as it goes.
    pub fn is_closest(self) -> bool {
        self.pitch as f32 >= self.pitch_range.1.round()
    }

    /// A camera that is zoomed in by the factor `zoom` and shows `position`, in cells, at `pixel`.
    pub fn holding(self, position: Vec2, pixel: Vec2, zoom: f32) -> Camera {
        let pitch = (self.pitch as f32 * zoom).clamp(self.pitch_range.0, self.pitch_range.1);
        Camera {
            pitch: Some(pitch),
            centre: position + (self.middle() - pixel) / pitch.round(),
        }
    }

    /// A camera that has moved just enough to show `cell` and its neighbours. `None` if they are in
    /// view.
    pub fn following(self, cell: Cell) -> Option<Camera> {
        let visible = self.cells().grown(-1);
        let shift = cell - cell.min(visible.max - 1).max(visible.min);
        let centre = self.locate(self.middle()) + shift.as_vec2();
        (shift != Cell::ZERO && !self.shows_all()).then(|| self.holding(centre, self.middle(), 1.0))
    }
}
