//! Draws a whole board in a few pixels: a level's thumbnail, or the minimap of a large board.

use glam::IVec2;

use crate::edit::{EditableLevel, Tile};
use crate::level::SkinId;
use crate::rules::{Cell, World};
use crate::save::LevelSummary;
use crate::view::gfx::art::Strip;
use crate::view::{Canvas, Palette, Rect, art};

/// The most apples, and the most cells of each snake, that a game's minimap shows. This keeps its
/// cost independent of the size of the board.
const MAX_MARKERS: usize = 200;

/// A board that a [`Minimap`] can show.
pub trait MinimapSource {
    /// The smallest side of a dot, in art pixels. Larger dots are cheaper to draw.
    const DOT_SIZE: i32;

    fn board_size(&self) -> Cell;

    /// The colour of the dot that stands for a block of cells, or `None` for empty floor.
    fn dot_fill(&self, block: Rect) -> Option<Strip>;

    /// Calls `mark` with the colour, cell and side of each thing that must show at any scale.
    fn for_each_marker(&self, mark: impl FnMut(Strip, Cell, i32));
}

/// A board scaled to an area of the screen.
pub struct Minimap<'a, S> {
    area: Rect,
    source: &'a S,
    board: Cell,
}

impl<'a, S: MinimapSource> Minimap<'a, S> {
    pub fn new(area: Rect, source: &'a S) -> Self {
        let board = source.board_size();
        Self {
            area,
            source,
            board,
        }
    }

    /// The part of the map that shows these cells.
    pub fn area_of(&self, cells: Rect) -> Rect {
        Rect {
            min: self.corner_of(cells.min),
            max: self.corner_of(cells.max) + 1,
        }
        .within(self.area)
    }

    /// Draws the dots and the markers. The caller draws the background.
    pub fn draw(&self, canvas: &mut Canvas) {
        let size = self.area.size();
        let dots = self.board.min(size / S::DOT_SIZE);
        let cells_per_dot = (self.board + dots - 1) / dots;
        for dot in Rect::new(IVec2::ZERO, dots).points() {
            let min = (dot * self.board + dots - 1) / dots;
            let max = (min + cells_per_dot).min(self.board);
            if let Some(fill) = self.source.dot_fill(Rect { min, max }) {
                let pixels = Rect {
                    min: dot * size / dots,
                    max: (dot + 1) * size / dots,
                };
                canvas.stretch(fill.frame(0), pixels.moved(self.area.min));
            }
        }
        let cell_size = size / self.board;
        self.source.for_each_marker(|fill, cell, side| {
            let corner = self.corner_of(cell) - (side - 1) / 2;
            canvas.stretch(
                fill.frame(0),
                Rect::new(corner, cell_size.max(IVec2::splat(side))),
            );
        });
    }

    fn corner_of(&self, cell: Cell) -> IVec2 {
        self.area.min + cell * self.area.size() / self.board
    }
}

/// The size of a board's thumbnail in `room`. Each cell gets whole pixels if the board is small
/// enough for that.
pub fn thumbnail_size(room: IVec2, board: Cell) -> IVec2 {
    match (room / board).min_element() {
        0 => (board * room.min_element() / board.max_element()).max(IVec2::splat(2)),
        pitch => board * pitch,
    }
}

/// Draws a level with its floor and an outline, in the middle of `room`.
pub fn draw_thumbnail(canvas: &mut Canvas, level: &impl MinimapSource, room: Rect) {
    let area = Rect::around(
        room.centre(),
        thumbnail_size(room.size(), level.board_size()),
    );
    canvas.stretch(art::FILL_DARK.frame(0), area.grown(1));
    canvas.stretch(art::FILL_FLOOR.frame(0), area);
    Minimap::new(area, level).draw(&mut canvas.with(Palette::Skin(SkinId::default())));
}

impl MinimapSource for EditableLevel {
    const DOT_SIZE: i32 = 1;

    fn board_size(&self) -> Cell {
        self.size()
    }

    fn dot_fill(&self, block: Rect) -> Option<Strip> {
        tile_fill(self.sample(block.min, block.max))
    }

    /// Marks the heads, which a player looks for and which could fall between the samples.
    fn for_each_marker(&self, mut mark: impl FnMut(Strip, Cell, i32)) {
        for body in self.snakes() {
            mark(art::FILL_SNAKE, body[0].cell, 2);
        }
    }
}

impl MinimapSource for LevelSummary {
    const DOT_SIZE: i32 = 1;

    fn board_size(&self) -> Cell {
        self.dots()
    }

    fn dot_fill(&self, block: Rect) -> Option<Strip> {
        block.points().find_map(|dot| tile_fill(self.tile_at(dot)))
    }

    fn for_each_marker(&self, _mark: impl FnMut(Strip, Cell, i32)) {}
}

fn tile_fill(tile: Tile) -> Option<Strip> {
    match tile {
        Tile::Floor => None,
        Tile::Wall => Some(art::FILL_WALL),
        Tile::Apple => Some(art::FILL_APPLE),
        Tile::Snake => Some(art::FILL_SNAKE),
        Tile::Portal | Tile::Burrow => Some(art::FILL_DARK),
    }
}

impl MinimapSource for World {
    const DOT_SIZE: i32 = 2;

    fn board_size(&self) -> Cell {
        self.board().size()
    }

    /// Samples one cell only, because this runs in every frame of a game.
    fn dot_fill(&self, block: Rect) -> Option<Strip> {
        self.board()
            .is_wall(block.centre())
            .then_some(art::FILL_STONE)
    }

    fn for_each_marker(&self, mut mark: impl FnMut(Strip, Cell, i32)) {
        let apple_side = if self.apples().len() < 10 { 4 } else { 2 };
        for &apple in self.apples().iter().take(MAX_MARKERS) {
            mark(art::FILL_MINIMAP_APPLE, apple, apple_side);
        }
        if let Some(burrow) = self.burrow() {
            mark(art::FILL_ACCENT, burrow, 5);
            mark(art::FILL_DARK, burrow, 3);
        }
        for snake in self.snakes() {
            if !snake.alive() && self.burrow().is_some() {
                continue;
            }
            for index in (0..snake.len()).step_by(snake.len().div_ceil(MAX_MARKERS)) {
                mark(art::FILL_WHITE, snake.body_cell(index).cell, 1);
            }
            mark(art::FILL_ACCENT, snake.head(), 3);
        }
    }
}
