//! A level in the making. Clones share their rows, so keeping one for each undo costs little.

use std::rc::Rc;

use super::Fault;
use crate::level::{Draft, Level};
use crate::rules::{Board, Cell, Direction, Goal, Layout, Link, MAX_SIDE, MAX_SNAKES, PortalPair};

const START_LENGTH: i32 = 3;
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
pub struct Sketch {
    /// Its name, rules and look. The board in it means nothing.
    pub level: Level,
    rows: Vec<Rc<[Tile]>>,
    /// An end that has no partner yet is paired with itself.
    portals: Vec<PortalPair>,
    /// The first is the player's.
    snakes: Vec<Rc<[Link]>>,
    burrow: Option<Cell>,
    /// A burrow brings its own goal. This is the one that comes back when it goes, or the other way.
    spare_goal: Goal,
    /// It tells which cells are neighbours, and so has portals but no walls.
    board: Board,
    /// The portals that `board` was made with.
    linked: Vec<PortalPair>,
}

impl Sketch {
    pub fn new(Draft { level, layout }: Draft) -> Self {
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

    pub fn draft(&self) -> Draft {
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
        Draft { level, layout }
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

    pub fn snakes(&self) -> &[Rc<[Link]>] {
        &self.snakes
    }

    pub fn burrow(&self) -> Option<Cell> {
        self.burrow
    }

    pub(super) fn snake_at(&self, cell: Cell) -> Option<usize> {
        let covers = |body: &Rc<[Link]>| body.iter().any(|link| link.cell == cell);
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

    /// Paint goes round things, so that a broad stroke destroys none.
    pub(super) fn paint(&mut self, cell: Cell, tile: Tile) {
        if self.tile(cell).is_plain() {
            self.set(cell, tile);
        }
    }

    /// It spares the player's start, whose place a rival would take.
    pub(super) fn erase(&mut self, cell: Cell) {
        if self.snake_at(cell) != Some(0) {
            self.clear(cell);
        }
    }

    fn clear(&mut self, cell: Cell) {
        if let Some(snake) = self.snake_at(cell) {
            self.lift_snake(snake);
        } else if self.tile(cell) == Tile::Burrow {
            self.burrow = None;
        } else if let Some(index) = (self.tile(cell) == Tile::Portal)
            .then(|| self.portal_at(cell))
            .flatten()
        {
            let portal = self.portals.remove(index);
            let other = portal.entrance + portal.exit - cell;
            if other != cell {
                self.portals.insert(index, lone_end(portal.pair, other));
            }
        }
        self.set(cell, Tile::Floor);
    }

    pub(super) fn place_burrow(&mut self, cell: Cell) {
        if self.tile(cell).is_plain() {
            if let Some(old) = self.burrow.replace(cell) {
                self.set(old, Tile::Floor);
            }
            self.set(cell, Tile::Burrow);
        }
    }

    /// It pairs with an end that waits for one, or else waits itself.
    pub(super) fn place_portal(&mut self, cell: Cell) -> Result<(), &'static str> {
        if !self.tile(cell).is_plain() {
            return Ok(());
        }
        if let Some(waiting) = self.portals.iter_mut().find(|pair| pair.is_unpaired()) {
            waiting.exit = cell;
        } else {
            let is_free = |&pair: &u8| self.portals.iter().all(|used| used.pair != pair);
            let pair = (PortalPair::names().find(is_free))
                .ok_or("A level holds 25 pairs of portals at most.")?;
            let place = self.portals.partition_point(|used| used.pair < pair);
            self.portals.insert(place, lone_end(pair, cell));
        }
        self.set(cell, Tile::Portal);
        Ok(())
    }

    /// Makes this end an exit alone, or the portal two-way again.
    pub(super) fn switch_portal(&mut self, cell: Cell) {
        if let Some(index) = self.portal_at(cell) {
            let pair = &mut self.portals[index];
            (pair.entrance, pair.exit) = (pair.entrance + pair.exit - cell, cell);
            pair.is_two_way = !pair.is_two_way || pair.is_unpaired();
        }
    }

    /// In place of snake `number`, if there is one. It faces the first way from `heading` on that
    /// leaves room for a neck.
    pub(super) fn place_snake(
        &mut self,
        number: usize,
        head: Cell,
        heading: Direction,
    ) -> Result<(), &'static str> {
        if number >= MAX_SNAKES {
            return Err("A level holds 6 snakes at most.");
        }
        if !self.tile(head).is_plain() && self.snake_at(head) != Some(number) {
            return Ok(());
        }
        let is_new = number == self.snakes.len();
        if !is_new {
            self.lift_snake(number);
        }
        let body = |entered: Direction| -> Vec<Link> {
            let cells = (0..START_LENGTH).map(|behind| head - entered.offset() * behind);
            let free = cells.take_while(|&cell| cell == head || self.tile(cell) == Tile::Floor);
            free.map(|cell| Link { cell, entered }).collect()
        };
        let ways = [heading, heading.right(), heading.opposite(), heading.left()];
        let with_neck = ways.into_iter().map(body).find(|body| body.len() > 1);
        let body = with_neck.unwrap_or_else(|| body(Direction::Right));
        body.iter()
            .for_each(|link| self.set(link.cell, Tile::Snake));
        // To fill the board, nobody would steer a second snake.
        for goal in [&mut self.level.rules.goal, &mut self.spare_goal] {
            if number > 0 && is_new && *goal == Goal::Fill {
                *goal = Goal::LastAlive;
            }
        }
        self.snakes.insert(number, body.into());
        Ok(())
    }

    fn lift_snake(&mut self, number: usize) {
        for link in &self.snakes.remove(number)[..] {
            self.set(link.cell, Tile::Floor);
        }
    }

    pub(super) fn take_settings(&mut self, from: &Self) {
        (self.level, self.spare_goal) = (from.level.clone(), from.spare_goal);
    }

    /// It grows or is cut at the right and the bottom. A start that is cut off moves in.
    pub(super) fn resize(&mut self, size: Cell) {
        let size = size.clamp(Cell::ONE, Cell::splat(MAX_SIDE));
        let start = self.snakes.first().map(|body| body[0]);
        let is_cut = |cell: &Cell| cell.cmpge(size).any();
        let ends = (self.portals.iter()).flat_map(|pair| [pair.entrance, pair.exit]);
        let mut doomed: Vec<_> = ends.chain(self.burrow).filter(is_cut).collect();
        let cut_link = |body: &Rc<[Link]>| body.iter().map(|link| link.cell).find(is_cut);
        let loses_start = self.snakes.first().and_then(cut_link).is_some();
        doomed.extend(self.snakes.iter().filter_map(cut_link));
        doomed.into_iter().for_each(|cell| self.clear(cell));

        self.rows.resize(size.y as usize, Rc::default());
        for row in self.rows.iter_mut() {
            let mut tiles = row.to_vec();
            tiles.resize(size.x as usize, Tile::Floor);
            *row = tiles.into();
        }
        self.mend();
        if let Some(Link { cell, entered }) = start.filter(|_| loses_start) {
            let number = self.snakes.len();
            let _ = self.place_snake(number, cell.min(size - 1), entered);
            if self.snakes.len() > number {
                self.snakes.rotate_right(1);
            }
        }
    }

    /// Brings into line what follows from the rest, so that the sketch can always be written.
    pub(super) fn mend(&mut self) {
        let goal = &mut self.level.rules.goal;
        if matches!(goal, Goal::Burrow(_)) != self.burrow.is_some() {
            std::mem::swap(goal, &mut self.spare_goal);
        }
        for pair in self.portals.iter_mut().filter(|pair| pair.is_two_way) {
            // As a map is read: row by row.
            if (pair.exit.y, pair.exit.x) < (pair.entrance.y, pair.entrance.x) {
                std::mem::swap(&mut pair.entrance, &mut pair.exit);
            }
        }
        let (size, wraps) = (self.size(), self.level.rules.wrap);
        if (self.board.size(), self.board.wraps()) != (size, wraps) || self.linked != self.portals {
            self.linked.clone_from(&self.portals);
            self.board = ways(size, wraps, &self.portals);
            (0..self.snakes.len()).for_each(|number| self.cut_where_broken(number));
        }
    }

    /// A body may have run over an edge or through a portal that no longer leads that way.
    fn cut_where_broken(&mut self, number: usize) {
        let body = Rc::clone(&self.snakes[number]);
        let is_broken = |pair: &[Link]| {
            let [Link { cell, entered }, behind] = [pair[0], pair[1]];
            self.board.neighbour(behind.cell, entered) != Some(cell)
                || self.board.neighbour(cell, entered.opposite()) != Some(behind.cell)
        };
        if let Some(last) = body.windows(2).position(is_broken) {
            (body[last + 1..].iter()).for_each(|link| self.set(link.cell, Tile::Floor));
            let mut kept = body[..=last].to_vec();
            // A tail has come in the way that it points.
            kept[last].entered = last
                .checked_sub(1)
                .map_or(Direction::Right, |next| kept[next].entered);
            self.snakes[number] = kept.into();
        }
    }
}

fn lone_end(pair: u8, cell: Cell) -> PortalPair {
    PortalPair {
        pair,
        entrance: cell,
        exit: cell,
        is_two_way: true,
    }
}

fn ways(size: Cell, wraps: bool, portals: &[PortalPair]) -> Board {
    Board::new(size, wraps, &[]).with_portals(portals)
}
