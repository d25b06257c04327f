//! Makes the cycle of a route longer, two cells at a time.

use rand::RngExt;

use super::Random;
use super::flood::MAX_CELLS;
use super::ground::{Ground, Spot};
use super::way_back::Route;
use crate::bot::cell_map::CellMap;
use crate::rules::Direction;

pub const TICKS_PER_CELL: usize = 10;

/// Adds detours to the cycle of `route` until it has gained `wanted` cells or none fits. It works
/// from the end, so that the way to the apple stays short if it can.
pub fn add_detours(
    route: &mut Route,
    wanted: usize,
    ground: &Ground,
    taken: &mut CellMap,
    random: &mut Random,
) {
    taken.clear();
    for &cell in &route.cells {
        taken.set(ground.index(cell), 1);
    }
    let world = ground.world;
    let is_regular = !world.board().has_portals() && world.rules().twists.is_empty();
    let limit = route.cells.len().saturating_add(wanted).min(MAX_CELLS);
    let mut unvisited = route.cells.split_off(route.lead_in_len());
    unvisited.insert(0, route.cells.last().copied().unwrap_or(ground.head()));
    let mut visited = Vec::new();
    while let Some(&from) = unvisited.last()
        && taken.count() < limit
    {
        let to = visited.last().copied().unwrap_or(route.junction);
        let beside = |cell, direction| {
            let cell = world.board().neighbour(cell, direction)?;
            // A cell with an apple that gives more growth than one would make the cycle tighter.
            let is_open = taken.get(ground.index(cell)) == CellMap::UNSET
                && ground.spot(cell) == Spot::Free
                && (world.rules().growth <= 1 || !world.has_apple(cell));
            is_open.then_some(cell)
        };
        let detour = |direction| {
            let first = beside(from, direction)?;
            let second = beside(to, direction)?;
            let is_joined = is_regular
                || (ground.leads(from, first)
                    && ground.leads(first, second)
                    && ground.leads(second, to));
            is_joined.then_some([first, second])
        };
        let mut directions = Direction::ALL;
        directions.rotate_left(random.random_range(0..4u32) as usize);
        if let Some(pair) = directions.into_iter().find_map(detour) {
            for cell in pair {
                taken.set(ground.index(cell), 1);
            }
            unvisited.extend(pair);
        } else {
            unvisited.pop();
            visited.push(from);
        }
    }
    let cycle = unvisited.into_iter().chain(visited.into_iter().rev());
    route.cells.extend(cycle.skip(1));
}
