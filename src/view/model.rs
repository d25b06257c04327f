//! A snake's sprites for one frame, and the order in which they go down.

use super::face::Face;
use super::piece::{Kind, Piece};
use super::scenery::{self, SHADOW};
use super::{CELL, Canvas, Palette, art};
use crate::motion::Gate;
use crate::rules::Board;

pub struct Model {
    /// Tail first, and the head last.
    pub pieces: Vec<Piece>,
    pub face: Face,
    /// The portals that it is passing through.
    pub gates: Vec<Gate>,
    pub skin: usize,
    /// While a win is celebrated, the time by which bands of every skin sweep over the snake.
    pub parade: Option<f32>,
    pub is_faint: bool,
}

impl Model {
    pub fn draw_shadow(&self, canvas: &mut Canvas, board: &Board) {
        if self.is_faint {
            return;
        }
        let mut canvas = canvas.clipped(scenery::floor(board));
        let mut canvas = canvas.with(Palette::Shadow);
        for &piece in self.pieces.iter().filter(|piece| piece.kind != Kind::Mark) {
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
        let whole = Palette::Skin(self.skin);
        // Only a wrapping edge cuts the snake off. A nose may push into a hedge.
        let mut cut =
            canvas.clipped(scenery::floor(board).grown(if board.wraps() { 0 } else { CELL }));
        head.wherever(&mut cut, board, CELL / 2, |canvas| {
            self.face.draw_tongue(canvas)
        });
        for piece in self
            .pieces
            .iter()
            .filter(|piece| matches!(piece.kind, Kind::Bead | Kind::End))
        {
            piece.draw(&mut cut.with(whole), board);
        }
        for piece in &self.pieces {
            piece.draw(&mut cut.with(self.paint(piece)), board);
        }
        head.wherever(&mut cut.with(whole), board, 2, |canvas| {
            self.face.draw_eyes(canvas)
        });
        self.face.draw_stars(canvas);
        for &Gate { cell, side, jump } in &self.gates {
            let ring =
                art::GATE.frame(2 * (side as usize % 2) + (self.face.time * 8.0) as usize % 2);
            for cell in [cell, cell + jump] {
                canvas.centre(ring, cell * CELL + (side.offset() + 1) * CELL / 2);
            }
        }
    }

    fn paint(&self, piece: &Piece) -> Palette {
        match (piece.kind, self.parade) {
            (Kind::Bead | Kind::End, _) => Palette::Flesh(self.skin),
            (Kind::Tile, Some(time)) => {
                let band =
                    (piece.corner.element_sum() / (4 * CELL) as f32 - 3.0 * time).floor() as i32;
                Palette::Skin(band.rem_euclid(art::SKINS.len() as i32) as usize)
            }
            _ => Palette::Skin(self.skin),
        }
    }
}
