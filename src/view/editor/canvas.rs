//! The sketch as it will be played, with the marks that help to draw it.

use glam::{IVec2, ivec2};

use super::{Figures, Lens};
use crate::edit::{Editor, Fault, Mirror, Tile, Tool};
use crate::rules::{Cell, PortalPair};
use crate::view::scenery::middle;
use crate::view::text::Font;
use crate::view::{CELL, Paint, Pen, Rect, Style, Theme, art, scenery};

/// With fewer screen pixels to a cell, plants, shadows and letters would only be noise.
const FINEST_DETAIL: i32 = 14;

pub struct Canvas<'a> {
    pub editor: &'a Editor,
    pub figures: &'a Figures,
    pub tool: Tool,
    pub cursor: Option<Cell>,
}

impl Canvas<'_> {
    /// Fills the screen.
    pub fn draw(&self, pen: &mut Pen, lens: Lens, style: Style) {
        let (sketch, is_detailed) = (self.editor.sketch(), lens.pitch >= FINEST_DETAIL);
        let board = sketch.board();
        let pen = &mut pen.placed(lens.origin, lens.pitch as f32 / CELL as f32);
        let bare = Theme {
            small: &[],
            large: &[],
            ..*style.theme
        };
        scenery::draw_ground(pen, board, if is_detailed { style.theme } else { &bare });
        let mut walls = Vec::new();
        for cell in scenery::visible_cells(pen, board).points() {
            match sketch.tile(cell) {
                Tile::Wall => walls.push(cell),
                tile => self.draw_tile(pen, cell, tile, style),
            }
        }
        scenery::draw_portals(pen, board, 0.0);
        scenery::draw_walls(pen, board, &walls, style.theme, is_detailed);
        scenery::draw_fence(pen, board, style.theme);
        self.figures.draw(pen, style);
        self.draw_axes(pen);
        if is_detailed {
            self.draw_letters(pen);
        }
        self.draw_cursor(pen);
    }

    /// Warnings keep their size at any zoom, so `pen` is that of the buttons.
    pub fn draw_faults(&self, pen: &mut Pen, lens: Lens, scale: f32) {
        let faults = self.editor.report().faults.iter();
        for cell in faults.filter_map(|&fault| Fault::cell(fault)) {
            let top = lens.origin + cell * lens.pitch + ivec2(lens.pitch / 2, 0);
            (pen.placed(top, scale)).centre(art::WARNING.frame(0), ivec2(0, -4));
        }
    }

    fn draw_tile(&self, pen: &mut Pen, cell: Cell, tile: Tile, style: Style) {
        if tile != Tile::Portal && self.editor.report().is_out_of_reach(cell) {
            pen.faded(0.7).put(art::HATCH.frame(0), cell * CELL);
        }
        match tile {
            Tile::Apple => pen.centre(style.food.playing(1.0), middle(cell)),
            Tile::Burrow => pen.centre(art::BURROW.playing(1.0), middle(cell)),
            _ => {}
        }
    }

    /// They tell pairs of portals apart once the colours repeat.
    fn draw_letters(&self, pen: &mut Pen) {
        let portals = self.editor.sketch().portals();
        let has_twin = |pair: &&PortalPair| {
            let is_alike = |other: &&PortalPair| {
                scenery::portal_skin(other.pair) == scenery::portal_skin(pair.pair)
            };
            portals.iter().filter(is_alike).count() > 1
        };
        for pair in portals.iter().filter(has_twin) {
            let letter = char::from(b'A' + pair.pair).to_string();
            for end in [pair.entrance, pair.exit].map(middle) {
                pen.stretch(art::FILL_DARK.frame(0), Rect::around(end, ivec2(10, 12)));
                Font::Small.centre(pen, &letter, end);
            }
        }
    }

    /// Dashes along the lines of the mirror.
    fn draw_axes(&self, pen: &mut Pen) {
        let floor = scenery::floor(self.editor.sketch().board());
        let axes: &[IVec2] = match self.tool.mirror {
            Mirror::Off => &[],
            Mirror::LeftRight => &[IVec2::Y],
            Mirror::UpDown => &[IVec2::X],
            Mirror::Both => &[IVec2::X, IVec2::Y],
            Mirror::Turn => return pen.centre(art::DOT.frame(0), floor.centre()),
        };
        for &along in axes {
            let seen = pen.view().within(floor).squares(CELL / 2);
            for step in seen.min.dot(along)..seen.max.dot(along) {
                let centre = floor.centre() * (1 - along) + along * (step * CELL / 2 + CELL / 4);
                (pen.faded(0.75)).stretch(
                    art::FILL_WHITE.frame(0),
                    Rect::around(centre, along * 4 + 2),
                );
            }
        }
    }

    fn draw_cursor(&self, pen: &mut Pen) {
        let size = self.editor.sketch().size();
        let images = self
            .cursor
            .into_iter()
            .flat_map(|cell| self.tool.images(cell, size));
        for (index, cell) in images.enumerate() {
            (pen.with(Paint::Plain)
                .faded(if index == 0 { 1.0 } else { 0.5 }))
            .centre(art::BRACKETS.frame(0), middle(cell));
        }
    }
}
