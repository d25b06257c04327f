//! Looks for a path to food that is short, leaves a tidy body, and keeps the invariant.
//!
//! The search goes over (cell, time), a layer a step, while the tail frees cells.

use super::exit::Exit;
use super::layer::{Layer, Path, Visited};
use super::outlook::mean_time_to_free_cells;
use super::style::{Credit, Style};
use super::trail::Trail;
use super::window::{Id, Site, Window};
use crate::bot::Turn;
use crate::rules::Cell;

const TICKS_PER_PATH: usize = 5;
const TICKS_PER_SITE: usize = 2;
const FAR: u32 = u32::MAX / 2;

pub struct Found {
    pub cells: Vec<Cell>,
    pub exit: Exit,
}

pub struct Search<'a, 'b> {
    window: &'a Window,
    trail: &'a mut Trail,
    turn: &'a mut Turn<'b>,
    style: Style,
    /// For each cell and block, the steps until the tail has left it.
    waits: Vec<u32>,
    /// For each cell, the fewest steps to a goal.
    remaining: Vec<u32>,
    /// The length once the snake has grown all that it is due to.
    length: u32,
    /// Leaving the streets owes the whole length, which only a short snake can afford.
    roams: bool,
    /// The last step on which to eat.
    horizon: u32,
    /// For each step, the end and the parent of every path.
    history: Vec<(Id, u16)>,
    layer_starts: Vec<usize>,
}

impl<'a, 'b> Search<'a, 'b> {
    /// A search for `bonus`, or else for any apple. `None` if that is too far off.
    pub fn new(
        window: &'a mut Window,
        trail: &'a mut Trail,
        turn: &'a mut Turn<'b>,
        bonus: Option<Cell>,
    ) -> Option<Self> {
        let (world, snake) = (turn.world, turn.snake);
        let goal = bonus.or_else(|| turn.nearest_apple())?;
        if turn.budget.is_spent() {
            return None;
        }
        let ticks = window.frame(world.board(), &trail.streets, snake.head(), goal)?;
        (turn.budget).spend(ticks + window.sites.len() * TICKS_PER_SITE);
        let style = Style::new(world, snake.len());
        let length = snake.len() as u32 + snake.growing();
        let mut search = Self {
            waits: window.waits(trail, snake.growing()),
            remaining: Vec::new(),
            roams: length < style.max_debt,
            horizon: window.sites.len() as u32,
            history: Vec::new(),
            layer_starts: Vec::new(),
            window,
            trail,
            turn,
            style,
            length,
        };
        search.aim(bonus);
        Some(search)
    }

    /// Fills `remaining`. On the way to a bonus, an apple is an obstacle.
    fn aim(&mut self, bonus: Option<Cell>) {
        let (window, world) = (self.window, self.turn.world);
        let is_goal = |cell| bonus.map_or(world.has_apple(cell), |bonus| bonus == cell);
        let sites = (0..).zip(&window.sites);
        let mut queue: Vec<Id> = sites
            .filter_map(|(id, site)| is_goal(site.cell).then_some(id))
            .collect();
        self.remaining = vec![FAR; window.sites.len() + 1];
        for &goal in &queue {
            self.remaining[usize::from(goal)] = 0;
        }
        let mut done = 0;
        while let Some(&to) = queue.get(done) {
            done += 1;
            for from in window.sites[usize::from(to)].around {
                if let Some(site) = window.sites.get(usize::from(from))
                    && self.remaining[usize::from(from)] == FAR
                    && self.ways(site).contains(&to)
                    && !(bonus.is_some() && world.has_apple(site.cell))
                {
                    self.remaining[usize::from(from)] = self.remaining[usize::from(to)] + 1;
                    queue.push(from);
                }
            }
        }
        if let Some(bonus) = bonus.and(world.bonus()) {
            self.horizon = bonus.steps_left;
            self.style.slack = 0;
        }
    }

    /// The best path found before the budget ran out.
    pub fn run(mut self) -> Option<Found> {
        let debt = self.trail.debt();
        let start = Path {
            end: self.window.id(self.trail.head()),
            paid_at: debt + self.turn.snake.growing() * debt.min(1),
            ..Path::default()
        };
        let [mut layer, mut next] = [(); 2].map(|()| Layer::new(self.waits.len(), start));
        let (mut best, mut best_score) = (None, f32::MAX);
        let mut time = 0;
        while time < self.horizon && !layer.paths.is_empty() && !self.turn.budget.is_spent() {
            time += 1;
            self.advance(&layer, &mut next, time);
            std::mem::swap(&mut layer, &mut next);
            let Some(meal) = self.best_meal(&layer) else {
                continue;
            };
            let ids = self.trace(meal);
            let score = layer.paths[meal].score + self.style.outlook_cost * self.outlook(&ids);
            if score < best_score
                && let Some(found) = self.vouch(&ids)
            {
                (best, best_score) = (Some(found), score);
                self.horizon = self.horizon.min(time + self.style.slack);
            }
        }
        best
    }

    fn ways<'s>(&self, site: &'s Site) -> &'s [Id] {
        &site.around[..if self.roams { 4 } else { site.streets.into() }]
    }

    fn advance(&mut self, layer: &Layer, next: &mut Layer, time: u32) {
        next.paths.clear();
        for (place, path) in layer.paths.iter().enumerate() {
            if self.remaining[usize::from(path.end)] > 0 {
                self.extend(path, place, layer.visited(place), next, time);
            }
        }
        next.seal(layer, self.window);
        self.layer_starts.push(self.history.len());
        (self.history).extend(next.paths.iter().map(|path| (path.end, path.parent)));
        let ticks = TICKS_PER_PATH << usize::from(self.roams);
        self.turn.budget.spend((layer.paths.len() + 1) * ticks);
    }

    /// Offers `next` each move that can follow `path` on step `time`.
    fn extend(&self, path: &Path, place: usize, visited: Visited, next: &mut Layer, time: u32) {
        let (style, site) = (&self.style, &self.window.sites[usize::from(path.end)]);
        for (way, &to) in self.ways(site).iter().enumerate() {
            let meal = time + self.remaining[usize::from(to)];
            if meal > self.horizon || self.waits[usize::from(to)] >= time || visited.has(to) {
                continue;
            }
            let paid_at = path.paid_at.max(self.owed(site, way, visited, time));
            let debt = (paid_at + 1).saturating_sub(meal);
            let excess = debt.saturating_sub(style.max_debt);
            let borrows = paid_at > path.paid_at && paid_at >= time;
            if (meal == time && excess > 0) || (borrows && style.credit == Credit::None) {
                continue;
            }
            let off_street = way >= site.streets.into();
            let toll = if off_street {
                style.off_street_cost
            } else {
                0.0
            };
            let cost = path.cost + 1.0 + toll - self.hug(path.end, to, visited, meal);
            next.offer(Path {
                end: to,
                parent: place as u16,
                paid_at,
                cost,
                score: cost + style.debt_cost * debt as f32 + style.excess_cost * excess as f32,
            });
        }
    }

    /// The step on which the debt of one move is paid, by the rule of [`Trail::owed`].
    fn owed(&self, from: &Site, way: usize, visited: Visited, time: u32) -> u32 {
        let whole_body = self.length + time - 1;
        if way >= from.streets.into() {
            return whole_body;
        }
        let block = from.enters[way];
        let wait = self.waits[usize::from(block)];
        if visited.has(from.partner) {
            0
        } else if visited.has(block) {
            whole_body
        } else if wait == self.waits[usize::from(from.partner)] {
            0
        } else {
            wait
        }
    }

    /// The reward for what lies beside `to`. Young body pays most, as both will go at one time.
    fn hug(&self, from: Id, to: Id, visited: Visited, meal: u32) -> f32 {
        let (style, site) = (&self.style, &self.window.sites[usize::from(to)]);
        let per_length = 1.0 / self.length as f32;
        let mut hug = style.hug_wall * f32::from(site.walls);
        for beside in site.around {
            let life = self.waits[usize::from(beside)].saturating_sub(meal) as f32 * per_length;
            let reward = if visited.has(beside) {
                style.hug_path
            } else {
                style.hug_body * life * life
            };
            hug += if beside == from { 0.0 } else { reward };
        }
        hug
    }

    fn best_meal(&self, layer: &Layer) -> Option<usize> {
        let paths = layer.paths.iter().enumerate();
        let meals = paths.filter(|(_, path)| self.remaining[usize::from(path.end)] == 0);
        let best = meals.min_by(|(_, a), (_, b)| a.score.total_cmp(&b.score));
        best.map(|(place, _)| place)
    }

    /// The cells of the path at `place` in the last layer.
    fn trace(&self, mut place: usize) -> Vec<Id> {
        let mut ids = vec![0; self.layer_starts.len()];
        for (id, start) in ids.iter_mut().zip(&self.layer_starts).rev() {
            let (end, parent) = self.history[start + place];
            (*id, place) = (end, parent.into());
        }
        ids
    }

    /// The mean time to the next apple after `path`, where that can be known.
    fn outlook(&mut self, path: &[Id]) -> f32 {
        let (cells, time) = (self.window.sites.len(), path.len() as u32);
        if self.style.credit != Credit::PastMeal || cells < self.trail.streets.area() {
            return 0.0;
        }
        self.turn.budget.spend(cells);
        let aged = |wait: u32| wait.saturating_sub(time - 1);
        let mut waits: Vec<u32> = self.waits[..cells].iter().copied().map(aged).collect();
        for (wait, &id) in (self.length + 1..).zip(path) {
            waits[usize::from(id)] = aged(wait);
        }
        mean_time_to_free_cells(self.window, &waits, path[path.len() - 1], self.roams)
    }

    /// Plays `path` on the trail, to see whether the invariant holds after its meal.
    fn vouch(&mut self, path: &[Id]) -> Option<Found> {
        let site = |&id: &Id| self.window.sites[usize::from(id)].cell;
        let cells: Vec<Cell> = path.iter().map(site).collect();
        let tail_moves = (path.len() as u32 - 1).saturating_sub(self.turn.snake.growing());
        self.turn.budget.spend(path.len() * TICKS_PER_PATH);
        let exit = self.trail.attempt(|trail| {
            cells.iter().for_each(|&cell| trail.push(cell));
            trail.set_tail(trail.tail() + u64::from(tail_moves));
            match (trail.debt(), self.style.credit) {
                (0, _) => Some(Exit::default()),
                (_, Credit::PastMeal) => Exit::find(trail, self.turn.budget),
                _ => None,
            }
        })?;
        Some(Found { cells, exit })
    }
}
