//! The board as one search sees it.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Random;
use super::cycle::Circuit;
use crate::rules::{Cell, Direction, Item, World};

/// The cells behind the head, which a new route has to join to close a circuit.
#[derive(Clone, Copy)]
pub enum Trail<'a> {
    Body,
    /// The last `kept` cells of the present cycle. The cells before them may be laid anew.
    Circuit {
        circuit: &'a Circuit,
        kept: usize,
    },
}

/// What a route finds on a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spot {
    Free,
    Blocked,
    /// A cell of the trail, this many steps behind the head.
    Trail(usize),
}

/// Tells a search where it may go.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    pub world: &'a World,
    pub trail: Trail<'a>,
    /// The order in which to try moves, which decides between routes of equal length.
    pub directions: [Direction; 4],
    /// Whether a route may pass over apples other than its target.
    pub crosses_apples: bool,
    /// Cells that no route may enter.
    pub clearing: &'a [Cell],
}

impl<'a> Ground<'a> {
    /// A ground whose random choices make each search differ from the last. Passing over an apple
    /// that gives more growth than one costs slack, so only a retry may do that.
    pub fn random(world: &'a World, trail: Trail<'a>, is_retry: bool, random: &mut Random) -> Self {
        let mut directions = Direction::ALL;
        directions.shuffle(random);
        Self {
            world,
            trail,
            directions,
            crosses_apples: world.rules().growth <= 1 || (is_retry && random.random()),
            clearing: &[],
        }
    }

    #[inline(always)]
    pub fn spot(&self, cell: Cell) -> Spot {
        if let Trail::Circuit { circuit, kept } = self.trail
            && let Some(age) = circuit.age(cell).filter(|&age| age < kept)
        {
            return Spot::Trail(age);
        }
        match (self.world.occupant(cell), self.trail) {
            (Some((_, segment)), Trail::Body) => Spot::Trail(segment),
            (None, _) if !self.is_solid(cell) && !self.clearing.contains(&cell) => Spot::Free,
            _ => Spot::Blocked,
        }
    }

    #[inline]
    fn is_solid(&self, cell: Cell) -> bool {
        match self.world.item(cell) {
            None => self.world.board().is_wall(cell),
            Some(Item::Key) => false,
            Some(Item::Apple { locked, .. }) => locked,
            Some(Item::Stone | Item::Poison | Item::Crate) => true,
        }
    }

    /// Whether a route may pass over `cell`.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.spot(cell) == Spot::Free && (self.crosses_apples || !self.world.has_apple(cell))
    }

    pub fn head(&self) -> Cell {
        self.world.snakes()[0].head()
    }

    pub fn trail_len(&self) -> usize {
        match self.trail {
            Trail::Body => self.world.snakes()[0].len(),
            Trail::Circuit { kept, .. } => kept,
        }
    }

    #[inline]
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let directions = self.directions.into_iter();
        directions.filter_map(
            #[inline(always)]
            move |direction| self.neighbour(cell, direction),
        )
    }

    #[inline(always)]
    fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let to = self.world.board().neighbour(cell, direction)?;
        match self.world.item(to) {
            Some(Item::Apple { shielded, .. }) if shielded[direction.opposite() as usize] => None,
            _ => Some(to),
        }
    }

    /// Whether one move leads from `from` to `to`. Portals and shields can allow one way only.
    pub fn leads(&self, from: Cell, to: Cell) -> bool {
        self.neighbours(from).any(|cell| cell == to)
    }

    /// The cell's index in a list of all cells.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        (cell.y * self.world.board().size().x + cell.x) as usize
    }
}
