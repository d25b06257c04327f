//! The editor's form of a level: a grid of tiles with the objects on it.

mod placement;
mod transform;

use std::iter;
use std::rc::Rc;

use super::{Fault, Unplayable};
use crate::level::{Level, UnvalidatedLevel};
use crate::rules::{Board, BodyCell, Cell, Goal, Layout, PortalPair};

/// The number of apples in the goal that comes with a new burrow.
const BURROW_APPLES: u32 = 5;

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall,
    Apple,
    Portal,
    Snake,
    Burrow,
}

impl Tile {
    /// Whether any brush may overwrite this tile. The other tiles are objects, which must be
    /// erased.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Floor | Self::Wall | Self::Apple)
    }
}

/// A level that may be incomplete. Clones share their rows, so a copy for each undo step is cheap.
#[derive(Clone, Debug, Eq)]
pub struct EditableLevel {
    /// The name, rules and look. The layout in it is unused.
    pub level: Level,
    rows: Vec<Rc<[Tile]>>,
    /// A portal end that has no partner yet is paired with itself.
    portals: Vec<PortalPair>,
    /// The first snake is the player's.
    snakes: Vec<Rc<[BodyCell]>>,
    burrow: Option<Cell>,
    /// A level with a burrow needs a burrow goal. This goal is swapped with the level's whenever
    /// the burrow is added or removed.
    spare_goal: Goal,
    /// Answers which cells are neighbours. It has the portals, but no walls.
    board: Board,
    /// The portals that `board` was made with.
    board_portals: Vec<PortalPair>,
}

/// The editor compares levels in every frame, so rows that two levels share are not read. `board` and
/// `board_portals` are left out, because they follow from the other fields.
impl PartialEq for EditableLevel {
    fn eq(&self, other: &Self) -> bool {
        self.level == other.level
            && self.portals == other.portals
            && self.burrow == other.burrow
            && self.spare_goal == other.spare_goal
            && are_equal(&self.snakes, &other.snakes)
            && are_equal(&self.rows, &other.rows)
    }
}

fn are_equal<T: PartialEq>(left: &[Rc<[T]>], right: &[Rc<[T]>]) -> bool {
    left.len() == right.len() && iter::zip(left, right).all(|(a, b)| Rc::ptr_eq(a, b) || a == b)
}

impl EditableLevel {
    pub fn new(UnvalidatedLevel { level, layout }: UnvalidatedLevel) -> Self {
        let row: Rc<[Tile]> = vec![Tile::Floor; layout.size.x as usize].into();
        let mut editable = Self {
            board: neighbour_board(layout.size, level.rules.wrap, &layout.portals),
            spare_goal: match (level.rules.goal, layout.snakes.len()) {
                (Goal::Burrow(_), ..=1) => Goal::Fill,
                (Goal::Burrow(_), _) => Goal::LastAlive,
                _ => Goal::Burrow(BURROW_APPLES),
            },
            level,
            rows: vec![row; layout.size.y as usize],
            portals: layout.portals.clone(),
            board_portals: layout.portals.clone(),
            snakes: layout.snakes.iter().map(|body| body[..].into()).collect(),
            burrow: layout.burrow,
        };
        editable.set_all(layout.walls, Tile::Wall);
        editable.set_all(layout.apples, Tile::Apple);
        editable.set_all(layout.burrow, Tile::Burrow);
        for pair in &layout.portals {
            editable.set_all([pair.entrance, pair.exit], Tile::Portal);
        }
        for body in &layout.snakes {
            editable.set_all(body.iter().map(|part| part.cell), Tile::Snake);
        }
        editable
    }

    pub fn to_unvalidated(&self) -> UnvalidatedLevel {
        let mut layout = Layout {
            size: self.size(),
            portals: self.portals.clone(),
            snakes: self.snakes.iter().map(|body| body.to_vec()).collect(),
            burrow: self.burrow,
            ..Layout::default()
        };
        for (y, row) in (0..).zip(&self.rows) {
            for (x, tile) in (0..).zip(&row[..]) {
                match tile {
                    Tile::Wall => layout.walls.push(Cell::new(x, y)),
                    Tile::Apple => layout.apples.push(Cell::new(x, y)),
                    _ => {}
                }
            }
        }
        let level = self.level.clone();
        UnvalidatedLevel { level, layout }
    }

    /// Validates the level, so that it can be played.
    pub fn finish(&self) -> Result<Level, Unplayable> {
        match Fault::fatal_in(self) {
            Some(fault) => Err(Unplayable::Fault(fault)),
            None => self.to_unvalidated().finish().map_err(Unplayable::Invalid),
        }
    }

    pub fn size(&self) -> Cell {
        Cell::new(self.rows[0].len() as i32, self.rows.len() as i32)
    }

    /// A cell outside the board counts as a wall.
    pub fn tile(&self, cell: Cell) -> Tile {
        let row = self.rows.get(cell.y as usize);
        let tile = row.and_then(|row| row.get(cell.x as usize));
        tile.copied().unwrap_or(Tile::Wall)
    }

    /// The first tile other than floor on the diagonal of the block from `min` to just before `max`.
    /// The diagonal crosses any straight wall through the block.
    pub fn sample(&self, min: Cell, max: Cell) -> Tile {
        let mut diagonal =
            (0..(max - min).max_element()).map(|step| self.tile((min + step).min(max - 1)));
        diagonal
            .find(|&tile| tile != Tile::Floor)
            .unwrap_or(Tile::Floor)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn portals(&self) -> &[PortalPair] {
        &self.portals
    }

    pub fn snakes(&self) -> &[Rc<[BodyCell]>] {
        &self.snakes
    }

    pub fn burrow(&self) -> Option<Cell> {
        self.burrow
    }

    pub(super) fn snake_at(&self, cell: Cell) -> Option<usize> {
        let covers = |body: &Rc<[BodyCell]>| body.iter().any(|part| part.cell == cell);
        if self.tile(cell) != Tile::Snake {
            return None;
        }
        self.snakes.iter().position(covers)
    }

    fn portal_at(&self, cell: Cell) -> Option<usize> {
        self.portals
            .iter()
            .position(|pair| [pair.entrance, pair.exit].contains(&cell))
    }

    fn set_all(&mut self, cells: impl IntoIterator<Item = Cell>, tile: Tile) {
        for cell in cells {
            self.set(cell, tile);
        }
    }

    fn set(&mut self, cell: Cell, tile: Tile) {
        if self.board.contains(cell) && self.tile(cell) != tile {
            Rc::make_mut(&mut self.rows[cell.y as usize])[cell.x as usize] = tile;
        }
    }
}

fn neighbour_board(size: Cell, wraps: bool, portals: &[PortalPair]) -> Board {
    Board::new(size, wraps, &[]).with_portals(portals)
}
