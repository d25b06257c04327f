//! Which cells a picture shows, and how large.

use glam::{IVec2, ivec2};

use crate::rules::Cell;
use crate::view::{CELL, Rect, ScreenLayout, WindowMetrics};

/// A board with a longer side than this is not shown whole, but through a window.
const MOST_CELLS: i32 = 100;
const WINDOW: Cell = ivec2(40, 30);
/// The window moves when the head comes this many cells from its edge.
const LOOKOUT: i32 = 4;
/// Room for the hedge, and above it for the score, in art pixels.
const MARGIN: i32 = 26;
const HEADROOM: i32 = 6;
/// Room for a long score above a narrow board.
const LEAST_WIDTH: i32 = 160;
/// In pixels: the longest side that is doubled unasked, and the longest of all.
const MODEST_SIDE: i32 = 560;
const LONGEST_SIDE: i32 = 4096;

pub struct Camera {
    board: Cell,
    cells: Rect,
    scale: i32,
}

impl Camera {
    pub fn new(board: Cell, scale: Option<i32>) -> Result<Self, String> {
        let is_huge = board.max_element() > MOST_CELLS;
        let shown = if is_huge { board.min(WINDOW) } else { board };
        let mut camera = Self {
            board,
            cells: Rect::new(IVec2::ZERO, shown),
            scale: 1,
        };
        let side = camera.size().max_element();
        camera.scale = scale.unwrap_or(if side <= MODEST_SIDE { 2 } else { 1 });
        if side * camera.scale > LONGEST_SIDE {
            return Err(format!(
                "the picture would be over {LONGEST_SIDE} pixels a side; this board allows --scale {} at most",
                LONGEST_SIDE / side
            ));
        }
        Ok(camera)
    }

    /// In pixels.
    pub fn size(&self) -> IVec2 {
        let framed = self.cells.size() * CELL + 2 * MARGIN + ivec2(0, HEADROOM);
        framed.max(ivec2(LEAST_WIDTH, 0)) * self.scale
    }

    /// Cuts now and then rather than pans, as a GIF pays for every pixel that changes.
    pub fn follow(&mut self, head: Cell) {
        let size = self.cells.size();
        let centred = (head - size / 2).clamp(IVec2::ZERO, self.board - size);
        let safe = self.cells.grown(-LOOKOUT);
        let strays = head.cmplt(safe.min) | head.cmpge(safe.max);
        self.cells = Rect::new(IVec2::select(strays, centred, self.cells.min), size);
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
