//! What the snake is after on this step.

use super::lantern::Lantern;
use super::terrain::{Find, Hop, Terrain};
use crate::bot::Turn;
use crate::rules::Cell;

/// What a look into the dark costs: more than the way to any food that has been seen.
const EXPLORING: u32 = 10_000;
/// And what it costs to get no more than near, which is the last resort.
const LURED: u32 = 2 * EXPLORING;
/// What each step costs that is left to go as the crow flies.
const AS_THE_CROW_FLIES: u32 = 3;

pub struct Aim<'a> {
    pub turn: &'a Turn<'a>,
    pub terrain: Terrain<'a>,
    pub lantern: Option<&'a Lantern>,
    pub wants_food: bool,
    /// A cell to get near to, if no food can be had.
    pub lure: Option<Cell>,
}

impl<'a> Aim<'a> {
    pub fn new(turn: &'a Turn<'a>, lantern: Option<&'a Lantern>, wants_food: bool) -> Self {
        Self {
            turn,
            terrain: Terrain::new(turn),
            lantern,
            wants_food,
            lure: None,
        }
    }

    /// What it costs, in steps, to end a route with that move on that step; 0 for a prize.
    pub fn cost(&self, hop: &Hop, time: u32) -> Option<u32> {
        let world = self.turn.world;
        if self.terrain.leads_home(hop) {
            return Some(0);
        }
        if self.wants_food && self.terrain.home.is_none() {
            let is_late = (world.bonus())
                .is_some_and(|bonus| bonus.cell == hop.enters && bonus.steps_left < time);
            let mut cells = std::iter::once(hop.enters).chain(self.terrain.image(hop.enters));
            if hop.find >= Find::Errand && !is_late && cells.any(|cell| self.knows_of(cell)) {
                return Some(0);
            }
            if (self.lantern).is_some_and(|lantern| lantern.is_unexplored(world, hop.enters)) {
                return Some(EXPLORING);
            }
        }
        let left = self.turn.distance(hop.lands, self.lure?);
        Some(LURED + AS_THE_CROW_FLIES * left)
    }

    pub fn is_aimless(&self) -> bool {
        !self.wants_food && self.lure.is_none()
    }

    /// Of the goals that it knows of.
    pub fn nearest_goal(&self) -> Option<Cell> {
        let goals = self.turn.world.goals().filter(|&cell| self.knows_of(cell));
        let nearest = goals.min_by_key(|&cell| self.turn.distance(self.turn.snake.head(), cell));
        self.terrain.home.or(nearest)
    }

    fn knows_of(&self, cell: Cell) -> bool {
        (self.lantern).is_none_or(|lantern| lantern.has_seen_item(self.turn.world, cell))
    }

    /// Whether a route at that price neither finds food nor looks for any.
    pub fn is_idle(price: u32) -> bool {
        price >= LURED
    }
}
