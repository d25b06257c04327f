//! A level in a few pixels: for lists and cards, and for finding one's way on a large sketch.

use glam::IVec2;

use super::{Canvas, Palette, Rect, art};
use crate::edit::{EditableLevel, Tile};

/// The part of `room` that the board takes: whole pixels for each cell, if it is small enough.
pub fn fitted(room: Rect, board: IVec2) -> Rect {
    let (side, longest) = (room.size().min_element(), board.max_element());
    let size = match (room.size() / board).min_element() {
        0 => (board * side / longest).max(IVec2::splat(2)),
        pitch => board * pitch,
    };
    Rect::around(room.centre(), size)
}

pub fn draw(canvas: &mut Canvas, sketch: &EditableLevel, room: Rect) {
    let (board, area) = (sketch.size(), fitted(room, sketch.size()));
    canvas.stretch(art::FILL_DARK.frame(0), area.grown(1));
    canvas.stretch(art::FILL_FLOOR.frame(0), area);
    let dots = board.min(area.size());
    let dot = |cell: IVec2| {
        let pitch = area.size() / dots;
        Rect::new(area.min + cell * dots / board * pitch, pitch)
    };
    // The diagonal of a dot's cells crosses any straight wall through them.
    let samples = (board + dots - 1) / dots;
    let mut canvas = canvas.with(Palette::Skin(0));
    for place in Rect::new(IVec2::ZERO, dots).points() {
        let first = (place * board + dots - 1) / dots;
        let last = (first + samples).min(board) - 1;
        let mut tiles =
            (0..samples.max_element()).map(|step| sketch.tile((first + step).min(last)));
        let fill = match tiles.find(|&tile| tile != Tile::Floor) {
            None | Some(Tile::Floor) => continue,
            Some(Tile::Wall) => art::FILL_WALL,
            Some(Tile::Apple) => art::FILL_APPLE,
            Some(Tile::Snake) => art::FILL_SNAKE,
            Some(Tile::Portal | Tile::Burrow) => art::FILL_DARK,
        };
        canvas.stretch(fill.frame(0), dot(first));
    }
    // Heads are what a player looks for, and they could fall between the samples.
    for body in sketch.snakes() {
        let head = dot(body[0].cell);
        canvas.stretch(
            art::FILL_SNAKE.frame(0),
            Rect::new(head.min, head.size().max(IVec2::splat(2))),
        );
    }
}
