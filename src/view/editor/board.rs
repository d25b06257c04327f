//! The sketch as it will be played, with the marks that help to draw it.

use glam::{IVec2, ivec2};

use super::{Figures, Viewport};
use crate::edit::{Editor, Fault, Mirror, Tile, Tool};
use crate::rules::{Cell, PortalPair};
use crate::view::scenery::middle;
use crate::view::text::Font;
use crate::view::{CELL, Canvas, Palette, Rect, Style, Theme, art, scenery};

/// With fewer screen pixels to a cell, plants, shadows and letters would only be noise.
const FINEST_DETAIL: i32 = 14;

pub struct EditorBoard<'a> {
    pub editor: &'a Editor,
    pub figures: &'a Figures,
    pub tool: Tool,
    pub cursor: Option<Cell>,
}

impl EditorBoard<'_> {
    /// Fills the screen.
    pub fn draw(&self, canvas: &mut Canvas, viewport: Viewport, style: Style) {
        let (sketch, is_detailed) = (self.editor.level(), viewport.pitch >= FINEST_DETAIL);
        let board = sketch.board();
        let canvas = &mut canvas.placed(viewport.origin, viewport.pitch as f32 / CELL as f32);
        let bare = Theme {
            small: &[],
            large: &[],
            ..*style.theme
        };
        scenery::draw_ground(canvas, board, if is_detailed { style.theme } else { &bare });
        let mut walls = Vec::new();
        for cell in scenery::visible_cells(canvas, board).points() {
            match sketch.tile(cell) {
                Tile::Wall => walls.push(cell),
                tile => self.draw_tile(canvas, cell, tile, style),
            }
        }
        scenery::draw_portals(canvas, board, 0.0);
        scenery::draw_walls(canvas, board, &walls, style.theme, is_detailed);
        scenery::draw_fence(canvas, board, style.theme);
        self.figures.draw(canvas, style);
        self.draw_axes(canvas);
        if is_detailed {
            self.draw_letters(canvas);
        }
        self.draw_cursor(canvas);
    }

    /// Warnings keep their size at any zoom, so `canvas` is that of the buttons.
    pub fn draw_faults(&self, canvas: &mut Canvas, viewport: Viewport, scale: f32) {
        let faults = self.editor.report().faults.iter();
        for cell in faults.filter_map(|&fault| Fault::cell(fault)) {
            let top = viewport.origin + cell * viewport.pitch + ivec2(viewport.pitch / 2, 0);
            (canvas.placed(top, scale)).centre(art::WARNING.frame(0), ivec2(0, -4));
        }
    }

    fn draw_tile(&self, canvas: &mut Canvas, cell: Cell, tile: Tile, style: Style) {
        if tile != Tile::Portal && self.editor.report().is_out_of_reach(cell) {
            canvas.faded(0.7).put(art::HATCH.frame(0), cell * CELL);
        }
        match tile {
            Tile::Apple => canvas.centre(style.food.playing(1.0), middle(cell)),
            Tile::Burrow => canvas.centre(art::BURROW.playing(1.0), middle(cell)),
            _ => {}
        }
    }

    /// They tell pairs of portals apart once the colours repeat.
    fn draw_letters(&self, canvas: &mut Canvas) {
        let portals = self.editor.level().portals();
        let has_twin = |pair: &&PortalPair| {
            let is_alike = |other: &&PortalPair| {
                scenery::portal_skin(other.pair) == scenery::portal_skin(pair.pair)
            };
            portals.iter().filter(is_alike).count() > 1
        };
        for pair in portals.iter().filter(has_twin) {
            let letter = char::from(b'A' + pair.pair).to_string();
            for end in [pair.entrance, pair.exit].map(middle) {
                canvas.stretch(art::FILL_DARK.frame(0), Rect::around(end, ivec2(10, 12)));
                Font::Small.centre(canvas, &letter, end);
            }
        }
    }

    /// Dashes along the lines of the mirror.
    fn draw_axes(&self, canvas: &mut Canvas) {
        let floor = scenery::floor(self.editor.level().board());
        let axes: &[IVec2] = match self.tool.mirror {
            Mirror::Off => &[],
            Mirror::LeftRight => &[IVec2::Y],
            Mirror::UpDown => &[IVec2::X],
            Mirror::Both => &[IVec2::X, IVec2::Y],
            Mirror::Turn => return canvas.centre(art::DOT.frame(0), floor.centre()),
        };
        for &along in axes {
            let seen = canvas.view().within(floor).squares(CELL / 2);
            for step in seen.min.dot(along)..seen.max.dot(along) {
                let centre = floor.centre() * (1 - along) + along * (step * CELL / 2 + CELL / 4);
                (canvas.faded(0.75)).stretch(
                    art::FILL_WHITE.frame(0),
                    Rect::around(centre, along * 4 + 2),
                );
            }
        }
    }

    fn draw_cursor(&self, canvas: &mut Canvas) {
        let size = self.editor.level().size();
        let images = self
            .cursor
            .into_iter()
            .flat_map(|cell| self.tool.images(cell, size));
        for (index, cell) in images.enumerate() {
            (canvas
                .with(Palette::Plain)
                .faded(if index == 0 { 1.0 } else { 0.5 }))
            .centre(art::BRACKETS.frame(0), middle(cell));
        }
    }
}
