//! Finds a way back from the end of a path, which closes a circuit.
//!
//! The shortest path to an apple often blocks the only way back, as it does when it cuts the
//! corners of a corridor two cells wide. The search then goes on from the cells of the path, as
//! the augmenting step of a maximum flow does. That finds two routes that share no cell, one there
//! and one back, whenever they exist.

use super::flood::Flood;
use super::ground::{Ground, Spot};
use crate::bot::budget::Budget;
use crate::bot::cell_map::CellMap;
use crate::rules::Cell;

/// A route from the head that ends by joining the trail or itself.
pub struct Route {
    /// The free cells that it passes.
    pub cells: Vec<Cell>,
    /// The cell that it enters after them.
    pub junction: Cell,
    /// How many cells of the trail are part of the cycle. It is 0 if the route joins itself.
    pub kept: usize,
}

impl Route {
    /// How many of the cells come before the cycle. The last of them is the junction.
    pub fn lead_in_len(&self) -> usize {
        let junction = self.cells.iter().position(|&cell| cell == self.junction);
        junction.map_or(0, |index| index + 1)
    }

    pub fn cycle_len(&self) -> usize {
        self.cells.len() - self.lead_in_len() + self.kept.max(1)
    }
}

/// A way around a part of the path. Positions count the steps along the path, so the head's is 0
/// and those of the rest of the trail are negative.
struct Bypass {
    from: isize,
    to: isize,
    cells: Vec<Cell>,
    junction: Cell,
}

/// The place where a flood fill touches the path or the trail.
#[derive(Clone, Copy)]
struct Contact {
    node: usize,
    position: isize,
    cell: Cell,
}

/// The search for the ways back from the end of one path.
pub struct WayBack<'a> {
    ground: &'a Ground<'a>,
    /// The path, with the head first.
    path: Vec<Cell>,
    positions: &'a CellMap,
}

impl<'a> WayBack<'a> {
    pub fn new(ground: &'a Ground<'a>, path: &[Cell], positions: &'a mut CellMap) -> Self {
        positions.clear();
        for (position, &cell) in (1..).zip(path) {
            positions.set(ground.index(cell), position);
        }
        Self {
            ground,
            path: [&[ground.head()], path].concat(),
            positions,
        }
    }

    /// The route that keeps the path, and then the route that changes the path to join an older
    /// cell, as far as they exist. The search stops early at a cycle of length `enough`.
    pub fn routes(&self, enough: usize, seen: &mut CellMap, budget: &mut Budget) -> Vec<Route> {
        let mut flood = Flood::new(seen);
        let mut bypasses: Vec<Bypass> = Vec::new();
        let mut reached = self.end();
        let mut starts = reached..reached + 1;
        loop {
            for position in starts.clone() {
                flood.start(self.path[position as usize]);
            }
            let enough = if bypasses.is_empty() {
                enough
            } else {
                usize::MAX
            };
            let (contact, is_final) = self.oldest_contact(&mut flood, reached, enough);
            let Some(contact) = contact else { break };
            let (start, cells) = flood.path_to(contact.node);
            bypasses.push(Bypass {
                from: self.position(start).unwrap_or(0),
                to: contact.position,
                cells,
                junction: contact.cell,
            });
            if is_final || contact.position <= 0 || flood.is_cut_short() {
                break;
            }
            reached = contact.position;
            starts = reached + 1..starts.start;
        }
        budget.spend(flood.ticks());
        let mut counts = vec![bypasses.len().min(1), bypasses.len()];
        counts.dedup();
        let routes = counts.into_iter();
        routes
            .filter_map(|count| self.join(&bypasses[..count]))
            .collect()
    }

    fn end(&self) -> isize {
        self.path.len() as isize - 1
    }

    /// The position of a cell of the path.
    #[inline]
    fn position(&self, cell: Cell) -> Option<isize> {
        let position = self.positions.get(self.ground.index(cell));
        (position != CellMap::UNSET).then_some(position as isize)
    }

    /// Runs the flood fill, and returns its oldest contact before the position `reached`. The flag
    /// is set if it stopped early, because no better contact is needed.
    fn oldest_contact(
        &self,
        flood: &mut Flood,
        reached: isize,
        enough: usize,
    ) -> (Option<Contact>, bool) {
        let ground = self.ground;
        let oldest = 1 - ground.trail_len() as isize;
        let mut best: Option<Contact> = None;
        while let Some((index, node)) = flood.next() {
            for cell in ground.neighbours(node.cell) {
                let position = match (self.position(cell), ground.spot(cell)) {
                    (Some(position), _) => position,
                    (None, Spot::Trail(age)) => -(age as isize),
                    (None, Spot::Free)
                        if ground.crosses_apples || !ground.world.has_apple(cell) =>
                    {
                        flood.enter(cell, ground);
                        continue;
                    }
                    (None, _) => continue,
                };
                let turns_back =
                    node.steps == 0 && position + 1 == self.position(node.cell).unwrap_or(0);
                if turns_back || position >= reached {
                    continue;
                }
                let contact = Contact {
                    node: index,
                    position,
                    cell,
                };
                let length = (self.end() - position) as usize + node.steps + 1;
                if position == oldest || length >= enough {
                    return (Some(contact), true);
                }
                if best.is_none_or(|best| position < best.position) {
                    best = Some(contact);
                }
            }
        }
        (best, false)
    }

    /// Two routes lead away from the end of the path, and take the bypasses in turn. The one with
    /// the last bypass is the way back. The other leads to the head, and is the way there in
    /// reverse. `None` if a one-way portal or a shield forbids that.
    fn join(&self, bypasses: &[Bypass]) -> Option<Route> {
        let last = bypasses.last()?;
        let end = self.end() as usize;
        let follow = |turn: usize| {
            let mut cells: Vec<Cell> = Vec::new();
            let mut at = end;
            for bypass in bypasses.iter().skip(turn % 2).step_by(2) {
                cells.extend(self.path[bypass.from as usize..at].iter().rev());
                cells.extend(&bypass.cells);
                cells.push(bypass.junction);
                at = bypass.to.max(0) as usize;
            }
            (cells, at)
        };
        let (back, _) = follow(bypasses.len() - 1);
        let (there, at) = follow(bypasses.len());
        let mut cells = self.path[..at].to_vec();
        cells.extend(there.iter().rev());
        cells.push(self.path[end]);
        let is_passable = |pair: &[Cell]| self.ground.leads(pair[0], pair[1]);
        if bypasses.len() > 1 && !cells.windows(2).all(is_passable) {
            return None;
        }
        cells.extend(back);
        Some(Route {
            cells: cells[1..cells.len() - 1].to_vec(),
            junction: last.junction,
            kept: (1 - last.to).max(0) as usize,
        })
    }
}
