//! The records banner: a table of best scores above tiles with lifetime totals.

use glam::{IVec2, ivec2};

use crate::view::gfx::art::Strip;
use crate::view::gfx::font::{Font, LINE};
use crate::view::{Canvas, Palette, Rect, art};

const COLUMN: i32 = 52;
const TILE_HEIGHT: i32 = 34;
/// The space above and below the table.
const GAP: i32 = 4;

/// The contents of the records banner.
pub struct Records {
    /// The name of each speed.
    pub columns: [String; 4],
    /// Each mode's name and its best score at each speed. 0 means that there is no score.
    pub bests: Vec<(String, [u64; 4])>,
    pub totals: Vec<Total>,
}

/// A tile with one lifetime total.
pub struct Total {
    pub icon: Strip,
    pub label: String,
    pub value: String,
}

impl Records {
    fn table_height(&self) -> i32 {
        (self.bests.len() as i32 + 1) * LINE + 2 * GAP
    }

    pub(super) fn height(&self) -> i32 {
        self.table_height() + self.totals.len().div_ceil(2) as i32 * TILE_HEIGHT
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let row = |line: i32| {
            Rect::new(
                area.min + ivec2(0, GAP + line * LINE),
                ivec2(area.size().x, LINE),
            )
        };
        let cell = |line: i32, column: i32| {
            ivec2(area.max.x - 5 - (3 - column) * COLUMN, row(line).centre().y)
        };
        for (column, name) in (0..).zip(&self.columns) {
            Font::Small.right(&mut canvas.with(Palette::Dim), name, cell(0, column));
        }
        for (line, (mode, scores)) in (1..).zip(&self.bests) {
            if line % 2 == 1 {
                canvas.stretch(art::FILL_TABLE_ROW.frame(0), row(line));
            }
            Font::Small.write(canvas, mode, cell(line, 0).with_x(area.min.x + 5));
            for (column, &score) in (0..).zip(scores) {
                let (text, palette) = match score {
                    0 => ("·".into(), Palette::Dim),
                    _ => (score.to_string(), Palette::Accent),
                };
                Font::Small.right(&mut canvas.with(palette), &text, cell(line, column));
            }
        }
        let pitch = ivec2(area.size().x / 2 + 1, TILE_HEIGHT);
        for (index, total) in (0..).zip(&self.totals) {
            let corner =
                area.min + IVec2::Y * self.table_height() + pitch * ivec2(index % 2, index / 2);
            total.draw(canvas, Rect::new(corner, pitch - 2));
        }
    }
}

impl Total {
    fn draw(&self, canvas: &mut Canvas, tile: Rect) {
        let left = ivec2(tile.min.x + 34, tile.centre().y);
        canvas.nine_slice(art::PLATE.frame(0), tile);
        canvas
            .with(Palette::Accent)
            .centre(self.icon.playing(1.0), left - ivec2(17, 0));
        Font::Small.write(
            &mut canvas.with(Palette::Accent),
            &self.value,
            left - ivec2(0, 6),
        );
        Font::Small.write(
            &mut canvas.with(Palette::Dim),
            &self.label,
            left + ivec2(0, 7),
        );
    }
}
