//! One sprite of a snake, which may reach across a wrapping edge or through a portal.

use glam::{IVec2, Vec2};

use crate::motion::PortalEdge;
use crate::rules::Board;
use crate::view::{CELL, Canvas, Rect};

/// One sprite of a snake, positioned in art pixels.
#[derive(Clone, Copy)]
pub struct Piece {
    pub frame: Rect,
    /// The top left corner.
    pub corner: Vec2,
    pub kind: Kind,
    /// A portal that the piece may reach into.
    pub portal_edge: Option<PortalEdge>,
}

/// The part of the snake that a piece shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Tile,
    Bead,
    /// The head or the tip of the tail. These move in screen pixels, not in art pixels.
    End,
    /// A part of the skin's pattern.
    Pattern,
}

impl Piece {
    pub fn centred(frame: Rect, centre: Vec2, kind: Kind, portal_edge: Option<PortalEdge>) -> Self {
        Self {
            frame,
            corner: centre - (frame.size() / 2).as_vec2(),
            kind,
            portal_edge,
        }
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self {
            corner: self.corner + by,
            ..self
        }
    }

    #[inline]
    pub fn draw(self, canvas: &mut Canvas, board: &Board) {
        if self.portal_edge.is_none() && !board.wraps() {
            self.put(canvas)
        } else {
            self.for_each_copy(canvas, board, 1, |canvas| self.put(canvas))
        }
    }

    /// Draws the piece once, ignoring wrapping edges and portals.
    #[inline]
    pub fn put(self, canvas: &mut Canvas) {
        match self.kind {
            Kind::Tile | Kind::Bead => canvas.put(self.frame, self.corner.as_ivec2()),
            Kind::End | Kind::Pattern => canvas.shifted(self.corner).put(self.frame, IVec2::ZERO),
        }
    }

    /// Calls `draw` for each place where the piece shows: on both sides of a portal or of a
    /// wrapping edge. `reach` is how far outside the piece `draw` may draw.
    pub fn for_each_copy(
        self,
        canvas: &mut Canvas,
        board: &Board,
        reach: i32,
        mut draw: impl FnMut(&mut Canvas),
    ) {
        let area = Rect::new(self.corner.as_ivec2(), self.frame.size()).grown(reach);
        if let Some(PortalEdge { cell, side, jump }) = self.portal_edge {
            let beyond = |direction: IVec2| {
                Rect::around(
                    cell * CELL + CELL / 2 + (side.offset() + 5 * direction) * CELL / 2,
                    IVec2::splat(5 * CELL),
                )
            };
            draw(&mut canvas.clipped(beyond(-side.offset())));
            draw(
                &mut canvas
                    .shifted((jump * CELL).as_vec2())
                    .clipped(beyond(side.offset())),
            );
        } else if board.wraps() {
            let size = board.size() * CELL;
            let copies = Rect {
                min: area.min.div_euclid(size),
                max: area.max.div_euclid(size) + 1,
            };
            for copy in copies.points() {
                draw(&mut canvas.shifted((-copy * size).as_vec2()));
            }
        } else {
            draw(canvas);
        }
    }
}
