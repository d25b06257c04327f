//! The window as one search finds it, and the price of each move there.

use super::layer::{Layer, Path, Visited};
use super::outlook::Outlook;
use super::style::{self, Credit, Style};
use super::trail::Trail;
use super::window::{Id, Site, Window};
use crate::bot::Turn;
use crate::rules::{Cell, World};

const CROWD_RADIUS: usize = 5;
const FAR: u32 = u32::MAX / 2;

pub struct Field<'a> {
    pub window: &'a Window,
    pub style: Style,
    /// For each cell and block, the steps until the tail has left it.
    pub waits: Vec<u32>,
    /// For each cell, the fewest steps to a goal on an empty board.
    pub remaining: Vec<u32>,
    /// For each cell, the reward for covering it, whatever the path.
    allure: Vec<f32>,
    /// No meal can come before this step.
    earliest: u32,
    /// The length once the snake has grown all that it is due to.
    length: u32,
}

impl<'a> Field<'a> {
    /// The goal is `bonus`, or else any apple. `None` if there is no way to it in the window.
    pub fn new(
        window: &'a Window,
        trail: &Trail,
        turn: &Turn,
        bonus: Option<Cell>,
    ) -> Option<Self> {
        let (world, snake) = (turn.world, turn.snake);
        let style = Style::new(world, snake.len());
        let length = snake.len() as u32 + snake.growing();
        let roams = style.roams;
        let waits = window.waits(trail, snake.growing());
        let remaining = steps_to_goal(window, world, bonus, roams);
        let head = window.id(snake.head());
        let outlook = Outlook {
            window,
            waits: &waits,
            head,
            roams,
        };
        let earliest = outlook.earliest(|cell| remaining[usize::from(cell)] == 0)?;
        let life = |&wait: &u32| wait.saturating_sub(earliest) as f32 / length as f32;
        let lives = waits[..window.sites.len()].iter().map(life).collect();
        let allure = allure(window, world.board().size(), lives);
        Some(Self {
            window,
            style,
            waits,
            remaining,
            allure,
            earliest,
            length,
        })
    }

    pub fn is_goal(&self, cell: Id) -> bool {
        self.remaining[usize::from(cell)] == 0
    }

    /// Offers `next` each move on step `time` that can follow a path of `layer`, and still lead
    /// to a meal by the step `horizon`.
    pub fn advance(&self, layer: &Layer, next: &mut Layer, time: u32, horizon: u32) {
        next.paths.clear();
        for (parent, path) in (0..).zip(&layer.paths) {
            if self.is_goal(path.end) {
                continue;
            }
            let (site, visited) = (
                &self.window.sites[usize::from(path.end)],
                layer.visited(parent),
            );
            for (way, &to) in site.ways(self.style.roams).iter().enumerate() {
                let is_free = self.waits[usize::from(to)] < time && !visited.has(to);
                if is_free
                    && time + self.remaining[usize::from(to)] <= horizon
                    && let Some(path) = self.extend(path, way, visited, time)
                {
                    next.offer(Path { parent, ..path });
                }
            }
        }
        next.seal(layer, self.window);
    }

    /// `path` and one more move, unless that runs up more debt than the style allows.
    fn extend(&self, path: &Path, way: usize, visited: Visited, time: u32) -> Option<Path> {
        let (style, site) = (&self.style, &self.window.sites[usize::from(path.end)]);
        let end = site.around[way];
        let meal = self.earliest.max(time + self.remaining[usize::from(end)]);
        let paid_at = path.paid_at.max(self.owed(site, way, visited, time));
        let debt = (paid_at + 1).saturating_sub(meal);

        let borrows = paid_at > path.paid_at && paid_at >= time;
        if (meal == time && debt > style.max_debt) || (borrows && style.credit == Credit::None) {
            return None;
        }
        let toll = match (way >= site.streets.into(), borrows) {
            (true, _) => style::OFF_STREET_COST,
            (_, true) => style::LOOP_COST,
            _ => 0.0,
        };
        let cost = path.cost + 1.0 + toll - style.tidiness * self.hug(path.end, end, visited, meal);
        let score = cost + style.debt_cost(debt);
        Some(Path {
            end,
            paid_at,
            cost,
            score,
            ..*path
        })
    }

    /// The step on which the debt of one move is paid, by the trail's rule.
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

    /// The reward for lying on `to`.
    fn hug(&self, from: Id, to: Id, visited: Visited, meal: u32) -> f32 {
        let per_length = 1.0 / self.length as f32;
        let mut hug = self.allure[usize::from(to)];
        for beside in self.window.sites[usize::from(to)].around {
            let life = self.waits[usize::from(beside)].saturating_sub(meal) as f32 * per_length;
            let reward = if visited.has(beside) {
                style::HUG_PATH
            } else {
                style::hug_body(life)
            };
            hug += if beside == from { 0.0 } else { reward };
        }
        hug
    }

    /// The mean time to the next apple, after a meal at the end of `path`.
    pub fn outlook_after(&self, path: &[Id]) -> f32 {
        let (window, roams) = (self.window, self.style.roams);
        let aged = |wait: u32| wait.saturating_sub(path.len() as u32 - 1);
        let cells = &self.waits[..window.sites.len()];
        let mut waits: Vec<u32> = cells.iter().copied().map(aged).collect();
        for (wait, &cell) in (self.length + 1..).zip(path) {
            waits[usize::from(cell)] = aged(wait);
        }
        let (waits, head) = (&waits, path[path.len() - 1]);
        Outlook {
            window,
            waits,
            head,
            roams,
        }
        .mean_time()
    }
}

/// A flood backward from the goals. On the way to a bonus, an apple is an obstacle.
fn steps_to_goal(window: &Window, world: &World, bonus: Option<Cell>, roams: bool) -> Vec<u32> {
    let mut queue: Vec<Id> = match bonus {
        Some(bonus) => vec![window.id(bonus)],
        None => world.apples().iter().map(|&cell| window.id(cell)).collect(),
    };
    queue.retain(|&goal| goal != window.outside());
    let mut steps = vec![FAR; window.sites.len() + 1];
    queue.iter().for_each(|&goal| steps[usize::from(goal)] = 0);
    let mut done = 0;
    while let Some(&to) = queue.get(done) {
        done += 1;
        for from in window.sites[usize::from(to)].around {
            if let Some(site) = window.sites.get(usize::from(from))
                && steps[usize::from(from)] == FAR
                && site.ways(roams).contains(&to)
                && !(bonus.is_some() && world.has_apple(site.cell))
            {
                steps[usize::from(from)] = steps[usize::from(to)] + 1;
                queue.push(from);
            }
        }
    }
    steps
}

/// The reward for covering each cell, given the life that the body there will have left.
fn allure(window: &Window, size: Cell, mut crowd: Vec<f32>) -> Vec<f32> {
    for _ in 0..CROWD_RADIUS {
        crowd.push(style::WALL_LIFE);
        let blur = |(site, own): (&Site, &f32)| {
            let around = site.around.iter().map(|&cell| crowd[usize::from(cell)]);
            (own + around.sum::<f32>()) * 0.2
        };
        crowd = window.sites.iter().zip(&crowd).map(blur).collect();
    }
    let reward = |(site, crowd): (&Site, f32)| {
        let from_middle = (2 * site.cell + 1 - size).as_vec2() / size.as_vec2();
        style::HUG_OFFSET
            + style::HUG_WALL * f32::from(site.walls)
            + style::HUG_CROWD * crowd
            + style::HUG_RIM * from_middle.length_squared()
    };
    window.sites.iter().zip(crowd).map(reward).collect()
}
