//! One sprite of a snake, which may reach across a wrapping edge or through a portal.

use glam::{IVec2, Vec2};

use super::{CELL, Canvas, Rect};
use crate::motion::Gate;
use crate::rules::Board;

/// In art pixels.
#[derive(Clone, Copy)]
pub struct Piece {
    pub frame: Rect,
    /// Its top left.
    pub corner: Vec2,
    pub kind: Kind,
    /// A portal that it may reach into.
    pub gate: Option<Gate>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Tile,
    Bead,
    /// A part that sits on screen pixels: the head or the tip of the tail.
    End,
    Mark,
}

impl Piece {
    pub fn centred(frame: Rect, centre: Vec2, kind: Kind, gate: Option<Gate>) -> Self {
        Self {
            frame,
            corner: centre - (frame.size() / 2).as_vec2(),
            kind,
            gate,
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
        if self.gate.is_none() && !board.wraps() {
            self.put(canvas)
        } else {
            self.wherever(canvas, board, 1, |canvas| self.put(canvas))
        }
    }

    /// Just where it is, with no edges or portals to think of.
    #[inline]
    pub fn put(self, canvas: &mut Canvas) {
        match self.kind {
            Kind::Tile | Kind::Bead => canvas.put(self.frame, self.corner.as_ivec2()),
            Kind::End | Kind::Mark => canvas.shifted(self.corner).put(self.frame, IVec2::ZERO),
        }
    }

    /// Calls `draw` for each place where the piece shows, or anything within `reach` of it.
    pub fn wherever(
        self,
        canvas: &mut Canvas,
        board: &Board,
        reach: i32,
        mut draw: impl FnMut(&mut Canvas),
    ) {
        let area = Rect::new(self.corner.as_ivec2(), self.frame.size()).grown(reach);
        if let Some(Gate { cell, side, jump }) = self.gate {
            let beyond = |way: IVec2| {
                Rect::around(
                    cell * CELL + CELL / 2 + (side.offset() + 5 * way) * CELL / 2,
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
            let laps = Rect {
                min: area.min.div_euclid(size),
                max: area.max.div_euclid(size) + 1,
            };
            laps.points()
                .for_each(|lap| draw(&mut canvas.shifted((-lap * size).as_vec2())));
        } else {
            draw(canvas);
        }
    }
}
