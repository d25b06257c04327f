//! Tail chasing: a route from the head to a cell of the body that the tail will have left by then.
//! From there the snake could follow its own body forever.

use super::flood_fill::{FLOOD_LIMIT, FloodFill, TICKS_PER_CELL};
use super::forecast::{BoardForecast, NEVER};
use super::scratch::Scratch;
use crate::bot::StepContext;
use crate::rules::{Cell, Direction};

/// A safe route leaves time for this many apples to appear on it.
const SPARE_MEALS: u32 = 2;

/// The best route found toward the snake's own body.
pub struct TailRoute {
    pub route: Vec<Cell>,
    /// Whether the tail will be gone when the head arrives.
    pub is_safe: bool,
}

/// A body cell at which a route could end.
#[derive(Clone, Copy)]
struct Junction {
    /// The index of the flood fill's node from which the route enters the body.
    index: usize,
    cell: Cell,
    /// By how many steps the shortest route would arrive too early.
    steps_early: u32,
}

impl TailRoute {
    /// The route from the end of `path`. It is as long as possible if `maximise` is set, and
    /// otherwise just long enough.
    pub fn after(
        path: &[Cell],
        context: &mut StepContext,
        scratch: &mut Scratch,
        maximise: bool,
    ) -> Self {
        for (step, &cell) in (1..).zip(path) {
            scratch.set_path_step(cell, step);
        }
        let forecast = BoardForecast::after(path, context);
        let spare = if maximise {
            0
        } else {
            SPARE_MEALS * context.world.rules().growth.min(5)
        };
        let mut flood = FloodFill::new(forecast.head());
        let junction = best_junction(&mut flood, &forecast, scratch, spare);
        flood.finish(scratch, context.budget);
        let mut chase = Self {
            route: flood.path_to(flood.best_by(|node| NEVER - node.time)),
            is_safe: flood.is_cut_short(),
        };
        if let Some(Junction {
            index,
            cell,
            steps_early,
        }) = junction
        {
            let mut route = flood.path_to(index);
            route.push(cell);
            let needed = route.len() + steps_early as usize;
            let wanted = if maximise {
                FLOOD_LIMIT
            } else {
                needed.min(FLOOD_LIMIT)
            };
            let route = lengthen(route, wanted, &forecast, scratch);
            context.budget.spend(route.len() * TICKS_PER_CELL);
            let is_safe = route.len() >= needed;
            if is_safe || !chase.is_safe && route.len() > chase.route.len() {
                chase = Self { route, is_safe };
            }
        }
        for &cell in path {
            scratch.set_path_step(cell, 0);
        }
        chase
    }
}

/// Floods the free cells until it touches a body cell that will be free in time. Failing that,
/// returns the junction that misses by the least.
fn best_junction(
    flood: &mut FloodFill,
    forecast: &BoardForecast,
    scratch: &mut Scratch,
    spare: u32,
) -> Option<Junction> {
    let mut best: Option<Junction> = None;
    while best.is_none_or(|best| best.steps_early > 0)
        && let Some((index, node)) = flood.next()
    {
        for cell in forecast.neighbours(node.cell) {
            let wait = forecast.wait(cell, node.time + 1, scratch);
            let steps_early = (wait + node.growth + spare).saturating_sub(node.time);
            if wait == 0 {
                flood.enter(cell, forecast, scratch);
            } else if wait != NEVER && best.is_none_or(|best| steps_early < best.steps_early) {
                best = Some(Junction {
                    index,
                    cell,
                    steps_early,
                });
            }
        }
    }
    best
}

/// Adds detours through pairs of empty cells to `route`, until it is `wanted` long.
fn lengthen(
    route: Vec<Cell>,
    wanted: usize,
    forecast: &BoardForecast,
    scratch: &mut Scratch,
) -> Vec<Cell> {
    let world = forecast.world;
    let mut ahead = route;
    ahead.reverse();
    for &cell in &ahead {
        scratch.set_taken(cell, true);
    }
    let mut route = Vec::new();
    while let Some(&to) = ahead.last() {
        let from = route.last().copied().unwrap_or(forecast.head());
        let beside = |cell, direction| {
            let cell = world.board().neighbour(cell, direction)?;
            let is_empty = !scratch.is_taken(cell) && !world.has_apple(cell);
            (is_empty && forecast.wait(cell, route.len() as u32 + 1, scratch) == 0).then_some(cell)
        };
        let detour = |direction| Some([beside(to, direction)?, beside(from, direction)?]);
        if route.len() + ahead.len() < wanted
            && let Some(pair) = Direction::ALL.into_iter().find_map(detour)
        {
            for cell in pair {
                scratch.set_taken(cell, true);
            }
            ahead.extend(pair);
        } else {
            ahead.pop();
            route.push(to);
        }
    }
    for &cell in &route {
        scratch.set_taken(cell, false);
    }
    route
}
