//! A Voronoi partition of the board: one flood fill from all heads at once finds each snake's
//! *territory*, the cells that it can reach first. It also finds the cheapest route within it.

use super::objective::Objective;
use super::terrain::{Encounter, Terrain};
use crate::bot::cell_map::CellMap;
use crate::rules::BodyCell;

pub const MINE: u16 = 1;
const THEIRS: u16 = 2;

/// The settings of one flood fill.
pub struct VoronoiQuery<'a> {
    /// The rivals' heads. Without rivals, the flood fill stops once it has the cheapest route.
    pub rivals: &'a [BodyCell],
    /// Whether a cell that both sides reach on the same step counts as the snake's.
    pub claims_ties: bool,
    /// Gives the cost of ending a route on each cell.
    pub objective: &'a Objective<'a>,
    /// Whether routes go around hazards.
    pub avoids_hazards: bool,
    pub max_cells: usize,
}

#[derive(Clone, Copy)]
struct VoronoiNode {
    head: BodyCell,
    time: u32,
    owner: u16,
    parent: usize,
}

/// The size of each side's territory, and the snake's cheapest route.
#[derive(Default)]
pub struct Voronoi {
    nodes: Vec<VoronoiNode>,
    /// The index of the node at which the cheapest route ends.
    end: usize,
    /// The length of the cheapest route plus the cost of ending there.
    pub route_cost: Option<u32>,
    /// The number of cells in the snake's territory.
    pub mine: i32,
    /// The number of cells in all the rivals' territories.
    pub theirs: i32,
    /// Whether the snake's territory borders on a rival's.
    pub touches_rival: bool,
}

impl Voronoi {
    /// Floods the board after a first move to `head`, and leaves each cell's owner in `owners`.
    pub fn new(
        terrain: &Terrain,
        head: BodyCell,
        query: &VoronoiQuery,
        owners: &mut CellMap,
    ) -> Self {
        let start = |head, time, owner| VoronoiNode {
            head,
            time,
            owner,
            parent: usize::MAX,
        };
        let mut voronoi = Self::default();
        owners.clear();
        owners.set(terrain.cell_index(head.cell), MINE);
        for &rival in query.rivals {
            voronoi.nodes.push(start(rival, 0, THEIRS));
        }
        // Whoever is first in the queue wins ties. The rivals have yet to make their first move.
        let joins_at = usize::from(!query.claims_ties) * query.rivals.len();
        let mut next = 0;
        loop {
            if next == joins_at {
                voronoi.end = voronoi.nodes.len();
                voronoi.nodes.push(start(head, 1, MINE));
            }
            let Some(node) = voronoi.nodes.get(next) else {
                return voronoi;
            };
            let is_settled = voronoi
                .route_cost
                .is_some_and(|route_cost| route_cost <= node.time + 1);
            if (is_settled && query.rivals.is_empty()) || next >= query.max_cells {
                return voronoi;
            }
            voronoi.expand(next, terrain, query, owners);
            next += 1;
        }
    }

    fn expand(
        &mut self,
        parent: usize,
        terrain: &Terrain,
        query: &VoronoiQuery,
        owners: &mut CellMap,
    ) {
        let VoronoiNode { head, owner, .. } = self.nodes[parent];
        let time = self.nodes[parent].time + 1;
        for candidate in terrain.moves_from(head) {
            let index = terrain.cell_index(candidate.enters);
            if owners.get(index) != CellMap::UNSET {
                self.touches_rival |= owners.get(index) != owner;
            } else if candidate.free_at <= time
                && !(query.avoids_hazards && candidate.encounter == Encounter::Hazard)
            {
                owners.set(index, owner);
                if owner == MINE {
                    self.mine += 1;
                    self.consider(
                        query
                            .objective
                            .cost(&candidate, time)
                            .map(|cost| time + cost),
                    );
                } else {
                    self.theirs += 1;
                }
                self.nodes.push(VoronoiNode {
                    head: candidate.head(),
                    time,
                    owner,
                    parent,
                });
            }
        }
    }

    /// Makes the node that is about to be added the end of the route, if it is the cheapest so far.
    fn consider(&mut self, route_cost: Option<u32>) {
        if route_cost.is_some_and(|route_cost| self.route_cost.is_none_or(|best| route_cost < best))
        {
            self.route_cost = route_cost;
            self.end = self.nodes.len();
        }
    }

    /// The cheapest route, from its second move on.
    pub fn route(&self) -> Vec<BodyCell> {
        let mut route = Vec::new();
        let mut node = self.nodes[self.end];
        while let Some(&parent) = self.nodes.get(node.parent) {
            route.push(node.head);
            node = parent;
        }
        route.reverse();
        route
    }
}
