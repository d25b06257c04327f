//! One flood from all heads at once, which tells who gets where first.

use super::notes::Notes;
use super::terrain::{Find, Hop, Terrain};
use crate::rules::BodyCell;

pub const MINE: u16 = 1;
const THEIRS: u16 = 2;

/// What a flood is to find out.
pub struct Quest<'a> {
    /// With none, the flood stops at the first prize.
    pub rivals: &'a [BodyCell],
    /// Whether a cell that both could get to on the same step counts as the snake's.
    pub claims_ties: bool,
    /// What it costs, in steps, to end a route with that move on that step; 0 for a prize.
    pub cost: &'a dyn Fn(&Hop, u32) -> Option<u32>,
    /// Whether to go round nuisances.
    pub is_fussy: bool,
    pub most_cells: usize,
}

#[derive(Clone, Copy)]
struct Spot {
    head: BodyCell,
    time: u32,
    owner: u16,
    parent: usize,
}

#[derive(Default)]
pub struct Survey {
    spots: Vec<Spot>,
    /// The spot at which the best route ends.
    end: usize,
    /// The steps and the cost of the best route.
    pub price: Option<u32>,
    pub mine: i32,
    pub theirs: i32,
    /// Whether the snake's territory borders on a rival's.
    pub has_front: bool,
}

impl Survey {
    /// For a snake whose head is `head` after one step. Leaves each cell's owner in `owners`.
    pub fn new(terrain: &Terrain, head: BodyCell, quest: &Quest, owners: &mut Notes) -> Self {
        let start = |head, time, owner| Spot {
            head,
            time,
            owner,
            parent: usize::MAX,
        };
        let mut survey = Self::default();
        owners.wipe();
        owners.set(terrain.place(head.cell), MINE);
        for &rival in quest.rivals {
            survey.spots.push(start(rival, 0, THEIRS));
        }
        // Whoever is first in the queue wins ties. The rivals have yet to make their first move.
        let joins_at = usize::from(!quest.claims_ties) * quest.rivals.len();
        let mut next = 0;
        loop {
            if next == joins_at {
                survey.end = survey.spots.len();
                survey.spots.push(start(head, 1, MINE));
            }
            let Some(spot) = survey.spots.get(next) else {
                return survey;
            };
            let is_settled = survey.price.is_some_and(|price| price <= spot.time + 1);
            if (is_settled && quest.rivals.is_empty()) || next >= quest.most_cells {
                return survey;
            }
            survey.spread(next, terrain, quest, owners);
            next += 1;
        }
    }

    fn spread(&mut self, parent: usize, terrain: &Terrain, quest: &Quest, owners: &mut Notes) {
        let Spot { head, owner, .. } = self.spots[parent];
        let time = self.spots[parent].time + 1;
        for hop in terrain.hops(head) {
            let place = terrain.place(hop.enters);
            if owners.get(place) != Notes::BLANK {
                self.has_front |= owners.get(place) != owner;
            } else if hop.opens <= time && !(quest.is_fussy && hop.find == Find::Nuisance) {
                owners.set(place, owner);
                if owner == MINE {
                    self.mine += 1;
                    self.consider((quest.cost)(&hop, time).map(|cost| time + cost));
                } else {
                    self.theirs += 1;
                }
                self.spots.push(Spot {
                    head: hop.head(),
                    time,
                    owner,
                    parent,
                });
            }
        }
    }

    /// For the spot that is about to be added.
    fn consider(&mut self, price: Option<u32>) {
        if price.is_some_and(|price| self.price.is_none_or(|best| price < best)) {
            (self.price, self.end) = (price, self.spots.len());
        }
    }

    /// The best route, from its second move on.
    pub fn route(&self) -> Vec<BodyCell> {
        let (mut route, mut spot) = (Vec::new(), self.spots[self.end]);
        while let Some(&parent) = self.spots.get(spot.parent) {
            route.push(spot.head);
            spot = parent;
        }
        route.reverse();
        route
    }
}
