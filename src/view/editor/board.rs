//! Draws the level being edited, with the cursor, the mirror axes and the warnings.

use glam::{IVec2, ivec2};

use super::{SnakePreviews, Viewport};
use crate::edit::{Editor, Fault, Mirror, Tile, Tool};
use crate::rules::{Cell, PortalPair};
use crate::view::board::geometry::{self, middle};
use crate::view::board::{ground, terrain};
use crate::view::gfx::font::Font;
use crate::view::{CELL, Canvas, Palette, Rect, Style, Theme, art};

/// With fewer screen pixels per cell, plants, shadows and letters would only be noise.
const MIN_DETAILED_PITCH: i32 = 14;

/// Everything needed to draw the editor's board in one frame.
pub struct EditorBoard<'a> {
    pub editor: &'a Editor,
    pub snake_previews: &'a SnakePreviews,
    pub tool: Tool,
    pub cursor: Option<Cell>,
}

impl EditorBoard<'_> {
    /// Fills the screen.
    pub fn draw(&self, canvas: &mut Canvas, viewport: Viewport, style: Style) {
        let level = self.editor.level();
        let is_detailed = viewport.pitch >= MIN_DETAILED_PITCH;
        let board = level.board();
        let canvas = &mut canvas.placed(viewport.origin, viewport.pitch as f32 / CELL as f32);
        let bare = Theme {
            small_plants: &[],
            large_plants: &[],
            ..*style.theme
        };
        ground::draw_ground(canvas, board, if is_detailed { style.theme } else { &bare });
        let mut walls = Vec::new();
        for cell in geometry::visible_cells(canvas, board).points() {
            match level.tile(cell) {
                Tile::Wall => walls.push(cell),
                tile => self.draw_tile(canvas, cell, tile, style),
            }
        }
        terrain::draw_portals(canvas, board, 0.0);
        terrain::draw_walls(canvas, board, &walls, style.theme, is_detailed);
        terrain::draw_fence(canvas, board, style.theme);
        self.snake_previews.draw(canvas, style);
        self.draw_axes(canvas);
        if is_detailed {
            self.draw_letters(canvas);
        }
        self.draw_cursor(canvas);
    }

    /// Draws a warning sign at each fault. The signs use the toolbar's `scale`, so they keep their
    /// size at any zoom.
    pub fn draw_faults(&self, canvas: &mut Canvas, viewport: Viewport, scale: f32) {
        let faults = self.editor.report().faults.iter();
        for cell in faults.filter_map(|&fault| Fault::cell(fault)) {
            let top = viewport.origin + cell * viewport.pitch + ivec2(viewport.pitch / 2, 0);
            canvas
                .placed(top, scale)
                .centre(art::WARNING.frame(0), ivec2(0, -4));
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

    /// Labels the pairs of portals that share a colour with another pair.
    fn draw_letters(&self, canvas: &mut Canvas) {
        let portals = self.editor.level().portals();
        let shares_colour = |pair: &&PortalPair| {
            let is_alike = |other: &&PortalPair| {
                terrain::portal_skin(other.pair) == terrain::portal_skin(pair.pair)
            };
            portals.iter().filter(is_alike).count() > 1
        };
        for pair in portals.iter().filter(shares_colour) {
            let letter = char::from(b'A' + pair.pair).to_string();
            for end in [pair.entrance, pair.exit].map(middle) {
                canvas.stretch(art::FILL_DARK.frame(0), Rect::around(end, ivec2(10, 12)));
                Font::Small.centre(canvas, &letter, end);
            }
        }
    }

    /// Draws dashed lines along the mirror's axes.
    fn draw_axes(&self, canvas: &mut Canvas) {
        let floor = geometry::floor(self.editor.level().board());
        let axes: &[IVec2] = match self.tool.mirror {
            Mirror::Off => &[],
            Mirror::LeftRight => &[IVec2::Y],
            Mirror::UpDown => &[IVec2::X],
            Mirror::Both => &[IVec2::X, IVec2::Y],
            Mirror::Turn => return canvas.centre(art::DOT.frame(0), floor.centre()),
        };
        for &along in axes {
            let visible = canvas.view().within(floor).squares(CELL / 2);
            for step in visible.min.dot(along)..visible.max.dot(along) {
                let centre = floor.centre() * (1 - along) + along * (step * CELL / 2 + CELL / 4);
                canvas.faded(0.75).stretch(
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
            canvas
                .with(Palette::Plain)
                .faded(if index == 0 { 1.0 } else { 0.5 })
                .centre(art::BRACKETS.frame(0), middle(cell));
        }
    }
}
