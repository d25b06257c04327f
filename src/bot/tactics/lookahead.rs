//! Estimates how long a snake can survive, by a depth-first walk that hugs the walls and never
//! tries a cell twice.

use super::terrain::{CandidateMove, Encounter, Terrain};
use crate::bot::cell_map::CellMap;
use crate::rules::{BodyCell, Twist};

/// Marks a cell that led nowhere. Other cells of the walk hold the step that entered them.
const DEAD_END: u16 = u16::MAX;
/// The most growth to allow for, from apples that appear on the way.
const MAX_SPARE_GROWTH: u32 = 8;

/// The survival time of a snake that can chase its tail.
pub const FOREVER: u32 = u32::MAX;
/// The survival time of a snake that can chase its tail only if no apple appears on the way.
const FOREVER_WITHOUT_GROWTH: u32 = FOREVER - 1;

/// The settings of one walk.
pub struct Lookahead<'a, F> {
    pub terrain: &'a Terrain<'a>,
    /// The snake's length, including its pending growth.
    pub length: u32,
    /// A walk of this many steps counts as survival.
    pub max_depth: usize,
    /// A walk that has tried this many cells counts as survival too.
    pub max_cells: usize,
    /// Whether the walk may enter the cell with that [`Terrain::cell_index`].
    pub may_enter: F,
}

impl<F: Fn(usize) -> bool> Lookahead<'_, F> {
    /// The steps that the snake can survive if its first move puts its head at `head`.
    pub fn survival_time(&self, head: BodyCell, walked: &mut CellMap) -> u32 {
        let terrain = self.terrain;
        let growth = terrain.world.rules().growth;
        let spare = (2 * growth).min(MAX_SPARE_GROWTH);
        // Each entry is a head, and the steps by which the meals so far delay the tail.
        let mut walk = vec![(head, 0)];
        let mut survival_time = 0;
        walked.clear();
        walked.set(terrain.cell_index(head.cell), 1);
        while let Some(&(head, delay)) = walk.last() {
            if walk.len() >= self.max_depth || walked.count() >= self.max_cells {
                return FOREVER;
            }
            let time = (walk.len() as u32 + 1).saturating_sub(delay);
            survival_time = survival_time.max(walk.len() as u32);
            for candidate in terrain.moves_from(head) {
                if candidate.free_at <= time
                    && (terrain.enters_burrow(&candidate) || self.backs_out(&candidate))
                {
                    return FOREVER;
                }
                match self
                    .rejoins(&candidate, walked)
                    .and_then(|at| time.checked_sub(at))
                {
                    Some(slack) if slack >= spare => return FOREVER,
                    Some(_) => survival_time = FOREVER_WITHOUT_GROWTH,
                    None => {}
                }
            }
            if let Some(candidate) = self.tightest(head, time, walked) {
                let gain = u32::from(candidate.encounter == Encounter::Meal) * growth;
                walk.push((candidate.head(), delay + gain));
                walked.set(terrain.cell_index(candidate.enters), DEAD_END);
                walked.set(terrain.cell_index(candidate.lands), walk.len() as u16);
            } else {
                walked.set(terrain.cell_index(head.cell), DEAD_END);
                walk.pop();
            }
        }
        survival_time
    }

    /// Whether the move eats in a dead end, which the `twin` twist lets the snake leave tail first.
    fn backs_out(&self, candidate: &CandidateMove) -> bool {
        let terrain = self.terrain;
        (candidate.encounter == Encounter::Meal && terrain.has(Twist::Twin))
            && terrain.moves_from(candidate.head()).count() == 0
    }

    /// If the move enters the body or the walk, the step on which the tail leaves that cell.
    fn rejoins(&self, candidate: &CandidateMove, walked: &CellMap) -> Option<u32> {
        match walked.get(self.terrain.cell_index(candidate.enters)) {
            CellMap::UNSET => candidate.enters_own_body.then_some(candidate.free_at),
            DEAD_END => None,
            step => Some(u32::from(step) + self.length + self.terrain.gain),
        }
    }

    /// The open move with the fewest onward moves, which wastes the least space.
    fn tightest(&self, head: BodyCell, time: u32, walked: &CellMap) -> Option<CandidateMove> {
        let open = |head, time| {
            self.terrain
                .moves_from(head)
                .filter(move |candidate| self.is_open(candidate, time, walked))
        };
        open(head, time).min_by_key(|candidate| open(candidate.head(), time + 1).count())
    }

    fn is_open(&self, candidate: &CandidateMove, time: u32, walked: &CellMap) -> bool {
        let index = self.terrain.cell_index(candidate.enters);
        // Under `twin`, a meal moves the head to the tail, so the walk cannot go on from it.
        let swaps = candidate.encounter == Encounter::Meal && self.terrain.has(Twist::Twin);
        walked.get(index) == CellMap::UNSET
            && candidate.free_at <= time
            && !swaps
            && (self.may_enter)(index)
    }
}
