//! Improves a circuit a little at a time, just ahead of the head.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::ground::{Ground, Trail};
use super::search::{Search, slack};
use super::way_back::Route;
use super::{CircuitPlanner, Random};
use crate::bot::StepContext;
use crate::rules::{Cell, Direction, World};

/// The most cells ahead of the head that are laid anew at a time.
pub const STRETCH_CELLS: usize = 24;
/// The cells that a long circuit may lose to take in an apple, unless the meal is late.
const MAX_LOSS: isize = 4;
/// The most tries to add a cell to a clearing.
const CLEARING_TRIES: u32 = 24;

impl CircuitPlanner {
    /// Lays the free cells just ahead of the head anew, through an apple if it can, and returns
    /// their number. `apples` is the number of apples on the circuit.
    pub(super) fn reroute_stretch(&mut self, context: &mut StepContext, apples: usize) -> usize {
        let world = context.world;
        let stretch = self.circuit.ahead().take(STRETCH_CELLS);
        let stretch = stretch.take_while(|&cell| world.occupant(cell).is_none());
        let slack = slack(world, self.circuit.len(), apples);
        let stretch = stretch.take_while(|&cell| slack < 0 || !world.has_apple(cell));
        let stretch = stretch.count();
        let kept = self.circuit.len() - stretch;
        let trail = Trail::Circuit {
            circuit: &self.circuit,
            kept,
        };
        let meal = world.rules().growth as isize;
        let mut search = Search {
            ground: Ground::random(world, trail, false, &mut self.workspace.random),
            min_slack: (slack - meal - MAX_LOSS).max(0),
            spare: self.spare_cells(context),
            maximises: true,
            workspace: &mut self.workspace,
            budget: context.budget,
        };
        let mut route = None;
        if apples < world.apples().len() {
            route = search.through_apple(true);
        }
        if route.is_none() && !self.clearing.is_empty() {
            search.min_slack = 0;
            search.ground.clearing = &self.clearing;
            route = search.close(&[]);
            search.ground.clearing = &[];
        }
        search.min_slack = slack;
        // A route that rejoins the cycle later could skip an apple that is on it.
        let keeps_apples = |route: &Route| route.kept == kept || slack < 0;
        let route = route.or_else(|| search.close(&[]).filter(keeps_apples));
        if let Some(route) = route {
            self.adopt(&route, true, context);
        }
        stretch
    }
}

/// A random patch of floor that includes an apple.
pub fn random_clearing(world: &World, random: &mut Random) -> Vec<Cell> {
    let board = world.board();
    let mut cells: Vec<Cell> = world.apples().choose(random).into_iter().copied().collect();
    for _ in 0..random.random_range(2..=CLEARING_TRIES) {
        let from = cells.choose(random).zip(Direction::ALL.choose(random));
        if let Some(cell) = from.and_then(|(&from, &direction)| board.neighbour(from, direction))
            && !board.is_wall(cell)
            && !cells.contains(&cell)
        {
            cells.push(cell);
        }
    }
    cells
}
