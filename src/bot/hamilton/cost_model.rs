//! The cost of each move in one search.

use super::area::{AreaId, AreaNode, SearchArea};
use super::arrival::ArrivalFlood;
use super::layer::{Layer, PartialPath, Visited};
use super::params::{self, SearchParams, ViolationPolicy};
use super::visit_log::VisitLog;
use crate::bot::StepContext;
use crate::rules::{Cell, World};

/// The number of blur passes that spread the body's life over nearby cells.
const DENSITY_RADIUS: usize = 5;
const UNREACHABLE: u32 = u32::MAX / 2;

/// The search area at one moment, with the tables from which move costs are computed.
pub struct CostModel<'a> {
    pub area: &'a SearchArea,
    pub params: SearchParams,
    /// For each cell and block, the steps until the tail has left it.
    pub waits: Vec<u32>,
    /// A distance map: for each cell, the fewest steps to a goal on an empty board.
    pub remaining: Vec<u32>,
    /// For each cell, the part of the reward for covering it that does not depend on the path.
    cell_rewards: Vec<f32>,
    /// No meal can come before this step.
    earliest: u32,
    /// The snake's length, including its pending growth.
    length: u32,
}

impl<'a> CostModel<'a> {
    /// The goal is `bonus`, or else any apple. Returns `None` if the area has no path to it.
    pub fn new(
        area: &'a SearchArea,
        visits: &VisitLog,
        context: &StepContext,
        bonus: Option<Cell>,
    ) -> Option<Self> {
        let StepContext { world, snake, .. } = *context;
        let params = SearchParams::new(world, snake.len());
        let length = snake.len() as u32 + snake.growing();
        let may_leave_grid = params.may_leave_grid;
        let waits = area.waits(visits, snake.growing());
        let remaining = steps_to_goal(area, world, bonus, may_leave_grid);
        let head = area.id(snake.head());
        let flood = ArrivalFlood {
            area,
            waits: &waits,
            head,
            may_leave_grid,
        };
        let earliest = flood.earliest(|cell| remaining[usize::from(cell)] == 0)?;
        let life = |&wait: &u32| wait.saturating_sub(earliest) as f32 / length as f32;
        let lives = waits[..area.nodes.len()].iter().map(life).collect();
        let cell_rewards = cell_rewards(area, world.board().size(), lives);
        Some(Self {
            area,
            params,
            waits,
            remaining,
            cell_rewards,
            earliest,
            length,
        })
    }

    pub fn is_goal(&self, cell: AreaId) -> bool {
        self.remaining[usize::from(cell)] == 0
    }

    /// Fills `next` by extending the paths of `layer` with the move of step `time`. It skips moves
    /// that cannot lead to a meal by the step `horizon`.
    pub fn advance(&self, layer: &Layer, next: &mut Layer, time: u32, horizon: u32) {
        next.paths.clear();
        for (parent, path) in (0..).zip(&layer.paths) {
            if self.is_goal(path.end) {
                continue;
            }
            let node = &self.area.nodes[usize::from(path.end)];
            let visited = layer.visited(parent);
            let reachable = node.reachable(self.params.may_leave_grid);
            for (slot, &to) in reachable.iter().enumerate() {
                let is_free = self.waits[usize::from(to)] < time && !visited.has(to);
                if is_free
                    && time + self.remaining[usize::from(to)] <= horizon
                    && let Some(path) = self.extend(path, slot, visited, time)
                {
                    next.offer(PartialPath { parent, ..path });
                }
            }
        }
        next.compute_visited(layer, self.area);
    }

    /// `path` plus the move to its neighbour number `slot`, unless the violation policy forbids it.
    fn extend(
        &self,
        path: &PartialPath,
        slot: usize,
        visited: Visited,
        time: u32,
    ) -> Option<PartialPath> {
        let params = &self.params;
        let node = &self.area.nodes[usize::from(path.end)];
        let end = node.neighbours[slot];
        let meal = self.earliest.max(time + self.remaining[usize::from(end)]);
        let aligned_at = path
            .aligned_at
            .max(self.repaired_at(node, slot, visited, time));
        let repair_time = (aligned_at + 1).saturating_sub(meal);

        let adds_violation = aligned_at > path.aligned_at && aligned_at >= time;
        if (meal == time && repair_time > params.max_repair_time)
            || (adds_violation && params.policy == ViolationPolicy::Never)
        {
            return None;
        }
        let penalty = if slot >= node.successor_count.into() {
            params::OFF_GRID_COST
        } else if adds_violation {
            params::LOOP_COST
        } else {
            0.0
        };
        let cost = path.cost + 1.0 + penalty
            - params.compactness * self.cover_reward(path.end, end, visited, meal);
        let score = cost + params.repair_cost(repair_time);
        Some(PartialPath {
            end,
            aligned_at,
            cost,
            score,
            ..*path
        })
    }

    /// The step on which the violation of one move is repaired, or 0 if the move causes none.
    /// This follows the same rule as the visit log.
    fn repaired_at(&self, from: &AreaNode, slot: usize, visited: Visited, time: u32) -> u32 {
        let whole_body = self.length + time - 1;
        if slot >= from.successor_count.into() {
            return whole_body;
        }
        let block = from.enters[slot];
        let wait = self.waits[usize::from(block)];
        if visited.has(from.return_cell) {
            0
        } else if visited.has(block) {
            whole_body
        } else if wait == self.waits[usize::from(from.return_cell)] {
            0
        } else {
            wait
        }
    }

    /// The reward for covering `to`, coming from `from`, on a path that eats on the step `meal`.
    fn cover_reward(&self, from: AreaId, to: AreaId, visited: Visited, meal: u32) -> f32 {
        let per_length = 1.0 / self.length as f32;
        let mut total = self.cell_rewards[usize::from(to)];
        for beside in self.area.nodes[usize::from(to)].neighbours {
            let life = self.waits[usize::from(beside)].saturating_sub(meal) as f32 * per_length;
            let reward = if visited.has(beside) {
                params::PATH_REWARD
            } else {
                params::body_reward(life)
            };
            total += if beside == from { 0.0 } else { reward };
        }
        total
    }

    /// The expected time to the next apple, after a meal at the end of `path`.
    pub fn next_apple_time(&self, path: &[AreaId]) -> f32 {
        let area = self.area;
        let aged = |wait: u32| wait.saturating_sub(path.len() as u32 - 1);
        let cells = &self.waits[..area.nodes.len()];
        let mut waits: Vec<u32> = cells.iter().copied().map(aged).collect();
        for (wait, &cell) in (self.length + 1..).zip(path) {
            waits[usize::from(cell)] = aged(wait);
        }
        let flood = ArrivalFlood {
            area,
            waits: &waits,
            head: path[path.len() - 1],
            may_leave_grid: self.params.may_leave_grid,
        };
        flood.mean_time()
    }
}

/// The distance map, by a flood fill backward from the goals. On the way to a bonus, apples are
/// obstacles.
fn steps_to_goal(
    area: &SearchArea,
    world: &World,
    bonus: Option<Cell>,
    may_leave_grid: bool,
) -> Vec<u32> {
    let mut queue: Vec<AreaId> = match bonus {
        Some(bonus) => vec![area.id(bonus)],
        None => world.apples().iter().map(|&cell| area.id(cell)).collect(),
    };
    queue.retain(|&goal| goal != area.outside());
    let mut steps = vec![UNREACHABLE; area.nodes.len() + 1];
    for &goal in &queue {
        steps[usize::from(goal)] = 0;
    }
    let mut done = 0;
    while let Some(&to) = queue.get(done) {
        done += 1;
        for from in area.nodes[usize::from(to)].neighbours {
            if let Some(node) = area.nodes.get(usize::from(from))
                && steps[usize::from(from)] == UNREACHABLE
                && node.reachable(may_leave_grid).contains(&to)
                && !(bonus.is_some() && world.has_apple(node.cell))
            {
                steps[usize::from(from)] = steps[usize::from(to)] + 1;
                queue.push(from);
            }
        }
    }
    steps
}

/// The reward for covering each cell. `density` starts as the life that the body on each cell will
/// have left at the meal.
fn cell_rewards(area: &SearchArea, size: Cell, mut density: Vec<f32>) -> Vec<f32> {
    for _ in 0..DENSITY_RADIUS {
        density.push(params::WALL_LIFE);
        let blur = |(node, own): (&AreaNode, &f32)| {
            let neighbours = node
                .neighbours
                .iter()
                .map(|&cell| density[usize::from(cell)]);
            (own + neighbours.sum::<f32>()) * 0.2
        };
        density = area.nodes.iter().zip(&density).map(blur).collect();
    }
    let reward = |(node, density): (&AreaNode, f32)| {
        let from_middle = (2 * node.cell + 1 - size).as_vec2() / size.as_vec2();
        params::REWARD_OFFSET
            + params::WALL_REWARD * f32::from(node.walls)
            + params::DENSITY_REWARD * density
            + params::EDGE_REWARD * from_middle.length_squared()
    };
    area.nodes.iter().zip(density).map(reward).collect()
}
