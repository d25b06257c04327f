//! A level in the making. Clones share their rows, so keeping one for each undo costs little.

mod mending;
mod placing;

use std::rc::Rc;

use super::Fault;
use crate::level::{Level, UnvalidatedLevel};
use crate::rules::{Board, BodyCell, Cell, Goal, Layout, PortalPair};

/// What a new burrow asks for.
const BURROW_APPLES: u32 = 5;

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
    /// Whether it is paint, which anything may cover, rather than a thing that has to be erased.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Floor | Self::Wall | Self::Apple)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditableLevel {
    /// Its name, rules and look. The board in it means nothing.
    pub level: Level,
    rows: Vec<Rc<[Tile]>>,
    /// An end that has no partner yet is paired with itself.
    portals: Vec<PortalPair>,
    /// The first is the player's.
    snakes: Vec<Rc<[BodyCell]>>,
    burrow: Option<Cell>,
    /// A burrow brings its own goal. This is the one that comes back when it goes, or the other way.
    spare_goal: Goal,
    /// It tells which cells are neighbours, and so has portals but no walls.
    board: Board,
    /// The portals that `board` was made with.
    linked: Vec<PortalPair>,
}

impl EditableLevel {
    pub fn new(UnvalidatedLevel { level, layout }: UnvalidatedLevel) -> Self {
        let row: Rc<[Tile]> = vec![Tile::Floor; layout.size.x as usize].into();
        let mut sketch = Self {
            board: ways(layout.size, level.rules.wrap, &layout.portals),
            spare_goal: match (level.rules.goal, layout.snakes.len()) {
                (Goal::Burrow(_), ..=1) => Goal::Fill,
                (Goal::Burrow(_), _) => Goal::LastAlive,
                _ => Goal::Burrow(BURROW_APPLES),
            },
            level,
            rows: vec![row; layout.size.y as usize],
            portals: layout.portals.clone(),
            linked: layout.portals.clone(),
            snakes: layout.snakes.iter().map(|body| body[..].into()).collect(),
            burrow: layout.burrow,
        };
        let mut fill = |tile, cells: &mut dyn Iterator<Item = Cell>| {
            cells.for_each(|cell| sketch.set(cell, tile));
        };
        let ends = |pair: &PortalPair| [pair.entrance, pair.exit];
        fill(Tile::Wall, &mut layout.walls.into_iter());
        fill(Tile::Apple, &mut layout.apples.into_iter());
        fill(Tile::Burrow, &mut layout.burrow.into_iter());
        fill(Tile::Portal, &mut layout.portals.iter().flat_map(ends));
        let links = layout.snakes.iter().flatten();
        fill(Tile::Snake, &mut links.map(|link| link.cell));
        sketch
    }

    pub fn draft(&self) -> UnvalidatedLevel {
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

    /// The error says why it cannot be played.
    pub fn finish(&self) -> Result<Level, String> {
        match Fault::fatal_in(self) {
            Some(fault) => Err(fault.to_string()),
            None => self.draft().finish().map_err(|error| error.to_string()),
        }
    }

    pub fn size(&self) -> Cell {
        Cell::new(self.rows[0].len() as i32, self.rows.len() as i32)
    }

    /// Beyond the edge is wall.
    pub fn tile(&self, cell: Cell) -> Tile {
        let row = self.rows.get(cell.y as usize);
        let tile = row.and_then(|row| row.get(cell.x as usize));
        tile.copied().unwrap_or(Tile::Wall)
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
        let covers = |body: &Rc<[BodyCell]>| body.iter().any(|link| link.cell == cell);
        (self.tile(cell) == Tile::Snake).then(|| self.snakes.iter().position(covers))?
    }

    fn portal_at(&self, cell: Cell) -> Option<usize> {
        (self.portals.iter()).position(|pair| [pair.entrance, pair.exit].contains(&cell))
    }

    fn set(&mut self, cell: Cell, tile: Tile) {
        if self.board.contains(cell) && self.tile(cell) != tile {
            Rc::make_mut(&mut self.rows[cell.y as usize])[cell.x as usize] = tile;
        }
    }
}

fn ways(size: Cell, wraps: bool, portals: &[PortalPair]) -> Board {
    Board::new(size, wraps, &[]).with_portals(portals)
}
