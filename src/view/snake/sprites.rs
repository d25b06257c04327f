//! A snake's sprites for one frame, and the order in which they are drawn.

use super::head::Face;
use super::piece::{Kind, Piece};
use crate::level::SkinId;
use crate::motion::PortalEdge;
use crate::rules::Board;
use crate::view::board::geometry::{self, SHADOW};
use crate::view::{CELL, Canvas, Palette, art};

/// Everything needed to draw one snake in one frame.
pub struct SnakeSprites {
    /// Tail first, and the head last.
    pub pieces: Vec<Piece>,
    pub face: Face,
    /// The portals that the snake is passing through.
    pub portal_edges: Vec<PortalEdge>,
    pub skin: SkinId,
    /// The seconds since a win, while bands of every skin's colours sweep over the snake.
    pub rainbow_time: Option<f32>,
    pub is_faint: bool,
}

impl SnakeSprites {
    pub fn draw_shadow(&self, canvas: &mut Canvas, board: &Board) {
        if self.is_faint {
            return;
        }
        let mut canvas = canvas.clipped(geometry::floor(board));
        let mut canvas = canvas.with(Palette::Shadow);
        for &piece in self
            .pieces
            .iter()
            .filter(|piece| piece.kind != Kind::Pattern)
        {
            piece.moved(SHADOW.as_vec2()).draw(&mut canvas, board);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, board: &Board) {
        if self.is_faint {
            self.draw_pieces(&mut canvas.stippled(), board);
        } else {
            self.draw_pieces(canvas, board);
        }
    }

    fn draw_pieces(&self, canvas: &mut Canvas, board: &Board) {
        let Some(head) = self.pieces.last() else {
            return;
        };
        let outlined = Palette::Skin(self.skin);
        // Only a wrapping edge cuts the snake off. Otherwise its nose may overlap the hedge.
        let mut clipped =
            canvas.clipped(geometry::floor(board).grown(if board.wraps() { 0 } else { CELL }));
        head.for_each_copy(&mut clipped, board, CELL / 2, |canvas| {
            self.face.draw_tongue(canvas)
        });
        for piece in self
            .pieces
            .iter()
            .filter(|piece| matches!(piece.kind, Kind::Bead | Kind::End))
        {
            piece.draw(&mut clipped.with(outlined), board);
        }
        for piece in &self.pieces {
            piece.draw(&mut clipped.with(self.palette(piece)), board);
        }
        head.for_each_copy(&mut clipped.with(outlined), board, 2, |canvas| {
            self.face.draw_eyes(canvas)
        });
        self.face.draw_stars(canvas);
        for &PortalEdge { cell, side, jump } in &self.portal_edges {
            let ring = art::PORTAL_RING
                .frame(2 * (side as usize % 2) + (self.face.time * 8.0) as usize % 2);
            for cell in [cell, cell + jump] {
                canvas.centre(ring, cell * CELL + (side.offset() + 1) * CELL / 2);
            }
        }
    }

    fn palette(&self, piece: &Piece) -> Palette {
        match (piece.kind, self.rainbow_time) {
            (Kind::Bead | Kind::End, _) => Palette::SkinWithoutOutline(self.skin),
            (Kind::Tile, Some(time)) => {
                let band =
                    (piece.corner.element_sum() / (4 * CELL) as f32 - 3.0 * time).floor() as i32;
                Palette::Skin(SkinId::ALL[band.rem_euclid(SkinId::ALL.len() as i32) as usize])
            }
            _ => Palette::Skin(self.skin),
        }
    }
}
