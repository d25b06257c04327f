//! Searches for a circuit that is long enough for the snake.

use rand::RngExt;

use super::Random;
use super::detours::{self, add_detours};
use super::flood::Flood;
use super::ground::{Ground, Spot, Trail};
use super::way_back::{Route, WayBack};
use crate::bot::budget::Budget;
use crate::bot::cell_map::CellMap;
use crate::rules::{Board, Cell, World};

/// The most apples to try in one search.
const APPLES_TRIED: usize = 4;

/// What the searches keep between steps.
#[derive(Clone, Debug)]
pub struct Workspace {
    seen: CellMap,
    positions: CellMap,
    pub random: Random,
}

impl Workspace {
    pub fn new(board: &Board, random: Random) -> Self {
        Self {
            seen: CellMap::new(board.area()),
            positions: CellMap::new(board.area()),
            random,
        }
    }

    /// The shortest path to an apple, whether or not there is a way back.
    pub fn path_to_apple(&mut self, ground: &Ground, budget: &mut Budget) -> Option<Vec<Cell>> {
        let has_apple = |cell| ground.world.has_apple(cell);
        let (flood, found) = flood_to(has_apple, 1, ground, &mut self.seen);
        budget.spend(flood.ticks());
        Some(flood.path_to(*found.first()?).1)
    }
}

/// The settings of one search.
pub struct Search<'a> {
    pub ground: Ground<'a>,
    /// The least [`Self::slack`] of a circuit that the search accepts.
    pub min_slack: isize,
    /// The slack that a circuit needs if new apples could make the snake too long for it.
    pub spare: isize,
    /// Whether to make the circuit as long as possible, rather than just long enough.
    pub maximises: bool,
    pub workspace: &'a mut Workspace,
    pub budget: &'a mut Budget,
}

impl Search<'_> {
    /// A circuit through the nearest apple or, if `tries_others` is set, through any other.
    pub fn through_apple(&mut self, tries_others: bool) -> Option<Route> {
        let world = self.ground.world;
        let count = if tries_others {
            world.apples().len()
        } else {
            1
        };
        let (flood, mut found) = flood_to(
            |cell| world.has_apple(cell),
            count,
            &self.ground,
            &mut self.workspace.seen,
        );
        self.budget.spend(flood.ticks());
        let mut paths = Vec::new();
        while !found.is_empty() && paths.len() < APPLES_TRIED {
            let choices = if paths.is_empty() { 1 } else { found.len() };
            let choice = self.workspace.random.random_range(0..choices as u32);
            paths.push(flood.path_to(found.swap_remove(choice as usize)).1);
        }
        paths.into_iter().find_map(|path| self.close_or_pass(path))
    }

    /// A circuit that reaches `target` within `max_steps`.
    pub fn through(&mut self, target: Cell, max_steps: usize) -> Option<Route> {
        let seen = &mut self.workspace.seen;
        let (flood, found) = flood_to(|cell| cell == target, 1, &self.ground, seen);
        self.budget.spend(flood.ticks());
        let (_, path) = flood.path_to(*found.first()?);
        let route = self.close(&path)?;
        let is_in_time = route.cells.iter().take(max_steps).any(|&it| it == target);
        is_in_time.then_some(route)
    }

    /// A circuit through the cell in reach that has the lowest `cost`, and that cell.
    pub fn through_best(&mut self, cost: impl Fn(Cell) -> u32) -> Option<(Route, Cell)> {
        let (flood, _) = flood_to(|_| false, 1, &self.ground, &mut self.workspace.seen);
        self.budget.spend(flood.ticks());
        let nodes = flood.nodes.iter().enumerate().skip(1);
        let (best, node) = nodes.min_by_key(|(_, node)| cost(node.cell))?;
        let cell = node.cell;
        let (_, path) = flood.path_to(best);
        Some((self.close_or_pass(path)?, cell))
    }

    fn close_or_pass(&mut self, path: Vec<Cell>) -> Option<Route> {
        self.close(&path).or_else(|| self.close_beyond(path))
    }

    /// Any circuit.
    pub fn anywhere(&mut self) -> Option<Route> {
        self.close_or_pass(Vec::new())
    }

    /// A circuit through the end of `path`, which starts next to the head and may be empty.
    pub fn close(&mut self, path: &[Cell]) -> Option<Route> {
        if self.budget.is_half_spent() {
            return None;
        }
        let world = self.ground.world;
        let enough = if self.maximises {
            usize::MAX
        } else {
            let meal = world.rules().growth as usize;
            final_length(world) + meal + self.spare as usize
        };
        let Workspace {
            seen, positions, ..
        } = self.workspace;
        let routes = WayBack::new(&self.ground, path, positions).routes(enough, seen, self.budget);
        routes.into_iter().find_map(|route| self.lengthen(route))
    }

    /// A circuit that passes the end of `path` on its way to a random cell. That serves where no
    /// cycle runs through the end, as in the only door of a room.
    fn close_beyond(&mut self, mut path: Vec<Cell>) -> Option<Route> {
        if self.budget.is_half_spent() {
            return None;
        }
        let end = path.last().copied();
        let mut flood = Flood::new(&mut self.workspace.seen);
        for &cell in &path {
            flood.exclude(cell, &self.ground);
        }
        flood.start(end.unwrap_or(self.ground.head()));
        while let Some((_, node)) = flood.next() {
            for cell in self.ground.neighbours(node.cell) {
                if self.ground.is_open(cell) {
                    flood.enter(cell, &self.ground);
                }
            }
        }
        self.budget.spend(flood.ticks());
        let count = flood.nodes.len() as u32;
        let choice = self.workspace.random.random_range(count / 2..count);
        if choice == 0 {
            return None;
        }
        path.extend(flood.path_to(choice as usize).1);
        let route = self.close(&path)?;
        end.is_none_or(|end| route.cells.contains(&end))
            .then_some(route)
    }

    /// `None` if the circuit cannot be made long enough.
    fn lengthen(&mut self, mut route: Route) -> Option<Route> {
        let missing = self.missing_slack(&route);
        if (missing > 0 || self.maximises) && !self.budget.is_half_spent() {
            let wanted = if self.maximises {
                usize::MAX
            } else {
                missing as usize
            };
            let Workspace { seen, random, .. } = self.workspace;
            add_detours(&mut route, wanted, &self.ground, seen, random);
            self.budget
                .spend(route.cells.len() * detours::TICKS_PER_CELL);
        }
        (self.missing_slack(&route) <= 0).then_some(route)
    }

    fn missing_slack(&self, route: &Route) -> isize {
        let spare = if self.fits_any_apples(route) {
            self.min_slack
        } else {
            self.spare
        };
        self.min_slack.max(spare) - self.slack(route)
    }

    /// Whether no new apples could make the snake too long for the circuit. That holds for a growth
    /// of 1 if the whole body is on the cycle after the meal, as each apple then takes a free cell.
    fn fits_any_apples(&self, route: &Route) -> bool {
        let world = self.ground.world;
        let Some(meal) = route.cells.iter().position(|&cell| world.has_apple(cell)) else {
            return true;
        };
        let snake = &world.snakes()[0];
        let last = snake.len() - 1;
        let is_on_trail = self.ground.spot(snake.body_cell(last).cell) == Spot::Trail(last);
        let covered = (route.kept + meal).saturating_sub(route.lead_in_len());
        world.rules().growth <= 1 && is_on_trail && covered >= final_length(world)
    }

    /// The cells of the circuit that will be free once the snake has eaten all the apples on it.
    fn slack(&self, route: &Route) -> isize {
        let world = self.ground.world;
        let mut apples = route
            .cells
            .iter()
            .filter(|&&it| world.has_apple(it))
            .count();
        if let Trail::Circuit { circuit, .. } = self.ground.trail {
            let is_kept = |&&cell: &&Cell| circuit.age(cell).is_some_and(|age| age < route.kept);
            apples += world.apples().iter().filter(is_kept).count();
        }
        slack(world, route.cycle_len(), apples)
    }
}

/// The cells of a cycle of length `cycle_len` that stay free after the snake eats `apples`.
pub fn slack(world: &World, cycle_len: usize, apples: usize) -> isize {
    let growth = apples * world.rules().growth as usize;
    cycle_len as isize - (final_length(world) + growth) as isize
}

/// The length of the snake once it has finished growing.
fn final_length(world: &World) -> usize {
    let snake = &world.snakes()[0];
    snake.len() + snake.growing() as usize
}

/// Floods the free cells from the head until it has found `count` targets, and lists their nodes.
fn flood_to<'a>(
    is_target: impl Fn(Cell) -> bool,
    count: usize,
    ground: &Ground,
    seen: &'a mut CellMap,
) -> (Flood<'a>, Vec<usize>) {
    let mut flood = Flood::new(seen);
    let mut found = Vec::new();
    flood.start(ground.head());
    while found.len() < count
        && let Some((index, node)) = flood.next()
    {
        if is_target(node.cell) {
            found.push(index);
        }
        if ground.crosses_apples || !ground.world.has_apple(node.cell) {
            for cell in ground.neighbours(node.cell) {
                if ground.spot(cell) == Spot::Free {
                    flood.enter(cell, ground);
                }
            }
        }
    }
    (flood, found)
}
