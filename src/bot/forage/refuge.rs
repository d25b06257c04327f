//! A way back onto the snake's own trail, which it could then follow for ever.

use super::ground::{FLOOD_LIMIT, Flood, Ground, Marks, NEVER, TICKS_PER_CELL};
use crate::bot::Turn;
use crate::rules::{Cell, Direction};

/// Leave room for this many apples to turn up in the way.
const SPARE_MEALS: u32 = 2;

pub struct Refuge {
    pub route: Vec<Cell>,
    /// Whether the tail will be gone when the route gets there.
    pub is_safe: bool,
}

/// Where a route could join the body.
#[derive(Clone, Copy)]
struct Junction {
    /// The place in the flood from which it does.
    place: usize,
    cell: Cell,
    /// By how many steps the shortest route would come too soon.
    early: u32,
}

impl Refuge {
    /// The refuge from the end of `path`. Its route is just long enough, unless it is to `wander`.
    pub fn after(path: &[Cell], turn: &mut Turn, marks: &mut Marks, wander: bool) -> Self {
        for (step, &cell) in (1..).zip(path) {
            marks.lay(cell, step);
        }
        let ground = Ground::after(path, turn);
        let spare = if wander {
            0
        } else {
            SPARE_MEALS * turn.world.rules().growth.min(5)
        };
        let mut flood = Flood::new(ground.head());
        let junction = best_junction(&mut flood, &ground, marks, spare);
        flood.finish(marks, turn.budget);
        let mut refuge = Self {
            route: flood.path_to(flood.best_by(|spot| NEVER - spot.time)),
            is_safe: flood.is_cut_short(),
        };
        if let Some(Junction { place, cell, early }) = junction {
            let mut route = flood.path_to(place);
            route.push(cell);
            let needed = route.len() + early as usize;
            let wanted = if wander {
                FLOOD_LIMIT
            } else {
                needed.min(FLOOD_LIMIT)
            };
            let route = lengthen(route, wanted, &ground, marks);
            turn.budget.spend(route.len() * TICKS_PER_CELL);
            let is_safe = route.len() >= needed;
            if is_safe || !refuge.is_safe && route.len() > refuge.route.len() {
                refuge = Self { route, is_safe };
            }
        }
        path.iter().for_each(|&cell| marks.lay(cell, 0));
        refuge
    }
}

/// Floods the free cells until it finds a part of the body that will be gone in time.
fn best_junction(
    flood: &mut Flood,
    ground: &Ground,
    marks: &mut Marks,
    spare: u32,
) -> Option<Junction> {
    let mut best: Option<Junction> = None;
    while best.is_none_or(|best| best.early > 0)
        && let Some((place, spot)) = flood.next()
    {
        for cell in ground.neighbours(spot.cell) {
            let wait = ground.wait(cell, spot.time + 1, marks);
            let early = (wait + spot.growth + spare).saturating_sub(spot.time);
            if wait == 0 {
                flood.enter(cell, ground, marks);
            } else if wait != NEVER && best.is_none_or(|best| early < best.early) {
                best = Some(Junction { place, cell, early });
            }
        }
    }
    best
}

/// Pushes moves of `route` sideways into pairs of empty cells, until it is `wanted` long.
fn lengthen(route: Vec<Cell>, wanted: usize, ground: &Ground, marks: &mut Marks) -> Vec<Cell> {
    let (world, mut ahead) = (ground.world, route);
    ahead.reverse();
    ahead.iter().for_each(|&cell| marks.set_taken(cell, true));
    let mut route = Vec::new();
    while let Some(&to) = ahead.last() {
        let from = route.last().copied().unwrap_or(ground.head());
        let beside = |cell, way| {
            let cell = world.board().neighbour(cell, way)?;
            let is_empty = !marks.is_taken(cell) && !world.has_apple(cell);
            (is_empty && ground.wait(cell, route.len() as u32 + 1, marks) == 0).then_some(cell)
        };
        let bulge = |way| Some([beside(to, way)?, beside(from, way)?]);
        if route.len() + ahead.len() < wanted
            && let Some(pair) = Direction::ALL.into_iter().find_map(bulge)
        {
            pair.iter().for_each(|&cell| marks.set_taken(cell, true));
            ahead.extend(pair);
        } else {
            route.extend(ahead.pop());
        }
    }
    route.iter().for_each(|&cell| marks.set_taken(cell, false));
    route
}
