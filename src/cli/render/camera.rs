//! Decides which cells a rendered picture shows, and at what scale.

use glam::{IVec2, ivec2};

use crate::rules::Cell;
use crate::view::{CELL, Rect, ScreenLayout, WindowMetrics};

/// A board with a longer side than this is not shown whole, but through a viewport.
const MAX_WHOLE_SIDE: i32 = 100;
/// The size of the viewport, in cells.
const VIEWPORT: Cell = ivec2(40, 30);
/// The viewport moves when the head comes this many cells from its edge.
const EDGE_CELLS: i32 = 4;
/// Room for the hedge, and above it for the score, in art pixels.
const MARGIN: i32 = 26;
const HEADROOM: i32 = 6;
/// Room for a long score above a narrow board.
const MIN_WIDTH: i32 = 160;
/// Without `--scale`, a picture whose sides are at most this many pixels is drawn at double size.
const MAX_DOUBLED_SIDE: i32 = 560;
/// The longest side that a picture may have, in pixels.
const MAX_PICTURE_SIDE: i32 = 4096;

/// The visible part of the board, and its scale.
pub struct Camera {
    board: Cell,
    /// The cells in view.
    cells: Rect,
    scale: i32,
}

impl Camera {
    pub fn new(board: Cell, scale: Option<i32>) -> Result<Self, String> {
        let is_huge = board.max_element() > MAX_WHOLE_SIDE;
        let shown = if is_huge { board.min(VIEWPORT) } else { board };
        let mut camera = Self {
            board,
            cells: Rect::new(IVec2::ZERO, shown),
            scale: 1,
        };
        let side = camera.size().max_element();
        camera.scale = scale.unwrap_or(if side <= MAX_DOUBLED_SIDE { 2 } else { 1 });
        if side * camera.scale > MAX_PICTURE_SIDE {
            return Err(format!(
                "the picture would be over {MAX_PICTURE_SIDE} pixels a side; this board allows --scale {} at most",
                MAX_PICTURE_SIDE / side
            ));
        }
        Ok(camera)
    }

    /// The size of the picture, in pixels.
    pub fn size(&self) -> IVec2 {
        let framed = self.cells.size() * CELL + 2 * MARGIN + ivec2(0, HEADROOM);
        framed.max(ivec2(MIN_WIDTH, 0)) * self.scale
    }

    /// Keeps the head in view. The view jumps instead of panning, as changed pixels enlarge a GIF.
    pub fn follow(&mut self, head: Cell) {
        let size = self.cells.size();
        let centred = (head - size / 2).clamp(IVec2::ZERO, self.board - size);
        let safe = self.cells.grown(-EDGE_CELLS);
        let is_near_edge = head.cmplt(safe.min) | head.cmpge(safe.max);
        self.cells = Rect::new(IVec2::select(is_near_edge, centred, self.cells.min), size);
    }

    pub fn layout(&self) -> ScreenLayout {
        let size = self.size() / self.scale;
        let corner = (size + ivec2(0, HEADROOM) - self.cells.size() * CELL) / 2;
        ScreenLayout {
            scale: self.scale as f32,
            board_scale: self.scale as f32,
            scrolls: false,
            beside: false,
            hud: Rect::new(IVec2::ZERO, ivec2(size.x, MARGIN + HEADROOM)),
            field: Rect::new(corner - self.cells.min * CELL, self.board * CELL),
            ..ScreenLayout::new(WindowMetrics::new(self.size(), 1.0), self.board, None)
        }
    }
}
