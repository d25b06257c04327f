//! What a list shows of a stored level, so that listing does not have to unpack it.

use serde::{Deserialize, Serialize};

use super::fields::name_or_default;
use crate::edit::{EditableLevel, Tile};
use crate::level::ThemeId;
use crate::rules::Cell;

/// The most dots along a side of the thumbnail, which is what a menu has room for.
const MAX_DOTS: i32 = 40;
/// The character of each kind of dot in a thumbnail.
const SYMBOLS: [(Tile, char); 6] = [
    (Tile::Floor, '.'),
    (Tile::Wall, '#'),
    (Tile::Apple, '*'),
    (Tile::Portal, 'o'),
    (Tile::Snake, 's'),
    (Tile::Burrow, '@'),
];

/// The name, size and thumbnail of a level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelSummary {
    pub name: String,
    pub size: [u16; 2],
    pub playable: bool,
    #[serde(deserialize_with = "name_or_default")]
    pub theme: Option<ThemeId>,
    /// Rows of [`SYMBOLS`].
    thumbnail: Vec<String>,
}

impl LevelSummary {
    pub fn of(level: &EditableLevel) -> Self {
        let size = level.size();
        let cells_per_dot = (size.max_element() + MAX_DOTS - 1) / MAX_DOTS;
        let dots = (size + cells_per_dot - 1) / cells_per_dot;
        let heads: Vec<Cell> = level
            .snakes()
            .iter()
            .map(|body| body[0].cell / cells_per_dot)
            .collect();
        let symbol = |dot: Cell| {
            let corner = dot * cells_per_dot;
            let tile = if heads.contains(&dot) {
                Tile::Snake
            } else {
                level.sample(corner, (corner + cells_per_dot).min(size))
            };
            SYMBOLS
                .iter()
                .find(|&&(kind, _)| kind == tile)
                .map_or('.', |&(_, symbol)| symbol)
        };
        let row = |y| (0..dots.x).map(|x| symbol(Cell::new(x, y))).collect();
        Self {
            name: level.level.name.clone(),
            size: size.as_u16vec2().into(),
            playable: level.finish().is_ok(),
            theme: level.level.look.theme,
            thumbnail: (0..dots.y).map(row).collect(),
        }
    }

    /// The width and the height of the thumbnail in dots, each at least 1.
    pub fn dots(&self) -> Cell {
        let width = self.thumbnail.first().map_or(0, String::len);
        Cell::new(width as i32, self.thumbnail.len() as i32).clamp(Cell::ONE, Cell::splat(MAX_DOTS))
    }

    pub fn tile_at(&self, dot: Cell) -> Tile {
        let row = self.thumbnail.get(dot.y as usize);
        let symbol = row.and_then(|row| row.as_bytes().get(dot.x as usize));
        let known = SYMBOLS
            .iter()
            .find(|&&(_, known)| Some(&(known as u8)) == symbol);
        known.map_or(Tile::Floor, |&(tile, _)| tile)
    }
}
