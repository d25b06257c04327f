//! The part of the board that a search looks at, as tables. A small board fits whole.
//!
//! Cells are numbered from 0. [`Window::outside`] and the blocks follow, so that one list or one
//! bit set can hold something for each of them.

use super::streets::Streets;
use super::trail::Trail;
use crate::rules::{Board, Cell, Direction};

const MAX_AREA: i32 = 2500;
/// How far a window on a large board reaches past the head and its goal.
const MARGIN: i32 = 6;
const TICKS_PER_SITE: usize = 10;

pub type Id = u16;

#[derive(Clone, Debug, Default)]
pub struct Window {
    origin: Cell,
    size: Cell,
    pub sites: Vec<Site>,
    /// For each block, its number in the trail.
    blocks: Vec<u32>,
}

#[derive(Clone, Debug)]
pub struct Site {
    pub cell: Cell,
    /// The neighbours, with those that a street leads to first.
    pub around: [Id; 4],
    pub streets: u8,
    /// The block or dual block that each street enters, or else the outside.
    pub enters: [Id; 2],
    pub blocks: [Id; 2],
    pub partner: Id,
    pub walls: u8,
}

impl Site {
    /// The cells to which a snake may go from here. One that `roams` may leave the streets.
    pub fn ways(&self, roams: bool) -> &[Id] {
        &self.around[..if roams { 4 } else { self.streets.into() }]
    }
}

impl Window {
    /// Moves to take in both cells. Gives the ticks that it took, or `None` if they are too far
    /// apart.
    pub fn frame(
        &mut self,
        board: &Board,
        streets: &Streets,
        head: Cell,
        goal: Cell,
    ) -> Option<usize> {
        let (mut origin, mut end) = (Cell::ZERO, board.size());
        if end.element_product() > MAX_AREA {
            origin = (head.min(goal) - MARGIN).max(origin);
            end = (head.max(goal) + MARGIN + 1).min(end);
        }
        let size = end - origin;
        if size.element_product() > MAX_AREA {
            return None;
        }
        if (origin, size) == (self.origin, self.size) {
            return Some(0);
        }
        (self.origin, self.size) = (origin, size);
        self.survey(board, streets);
        Some(self.sites.len() * TICKS_PER_SITE)
    }

    /// Stands for every cell and block that the window lacks.
    pub fn outside(&self) -> Id {
        self.size.element_product() as Id
    }

    pub fn id(&self, cell: Cell) -> Id {
        let at = cell - self.origin;
        if at.cmpge(Cell::ZERO).all() && at.cmplt(self.size).all() {
            (at.y * self.size.x + at.x) as Id
        } else {
            self.outside()
        }
    }

    pub fn cells(&self, ids: &[Id]) -> Vec<Cell> {
        ids.iter()
            .map(|&id| self.sites[usize::from(id)].cell)
            .collect()
    }

    /// For each id, the steps until the tail has left it, if it first waits for `delay`.
    pub fn waits(&self, trail: &Trail, delay: u32) -> Vec<u32> {
        let cells = self.sites.iter().map(|site| trail.rank(site.cell));
        let blocks = self.blocks.iter().map(|&at| trail.block_rank(at as usize));
        let ranks = cells.chain([0]).chain(blocks);
        ranks.map(|rank| rank + delay * rank.min(1)).collect()
    }

    fn survey(&mut self, board: &Board, streets: &Streets) {
        self.blocks = vec![0; 2 * self.block_grid().element_product() as usize + 1];
        self.sites.clear();
        for index in 0..self.size.element_product() {
            let cell = self.origin + Cell::new(index % self.size.x, index / self.size.x);
            let site = self.site(board, streets, cell);
            for (id, index) in site.blocks.into_iter().zip(streets.block_indices(cell)) {
                let slot = usize::from(id - self.outside() - 1);
                self.blocks[slot] = index as u32;
            }
            self.sites.push(site);
        }
    }

    fn site(&self, board: &Board, streets: &Streets, cell: Cell) -> Site {
        let neighbours = Direction::ALL.map(|way| board.neighbour(cell, way));
        let mut site = Site {
            cell,
            around: neighbours.map(|to| to.map_or(self.outside(), |to| self.id(to))),
            streets: 0,
            enters: [self.outside(); 2],
            blocks: self.block_ids(streets, cell),
            partner: self.id(streets.partner(cell)),
            walls: neighbours.iter().filter(|to| to.is_none()).count() as u8,
        };
        for to in streets
            .exits(cell)
            .into_iter()
            .flatten()
            .filter(|&to| self.id(to) != self.outside())
        {
            let street = usize::from(site.streets);
            let place = site.around.iter().position(|&id| id == self.id(to));
            site.around.swap(street, place.unwrap_or(street));
            let mut blocks = self.block_ids(streets, to).into_iter();
            let entered = blocks.find(|block| !site.blocks.contains(block));
            site.enters[street] = entered.unwrap_or(self.outside());
            site.streets += 1;
        }
        site
    }

    fn block_grid(&self) -> Cell {
        self.size / 2 + 3
    }

    fn block_ids(&self, streets: &Streets, cell: Cell) -> [Id; 2] {
        let border = self.outside() + 1;
        let far = self.origin + self.size - 1;
        let first = streets.reflect(self.origin).min(streets.reflect(far)) / 2;
        let id = |place: Cell| {
            let at = place - first + 1;
            border + 1 + 2 * (at.y * self.block_grid().x + at.x) as Id
        };
        match streets.blocks(cell) {
            [block, Cell::ZERO] => [id(block), border],
            [block, dual] => [id(block), id(dual) + 1],
        }
    }
}
