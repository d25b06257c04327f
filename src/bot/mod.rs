//! A player that fills an open board without fail, and forages on any other.
//!
//! It sees only what a person sees. Its work is counted, never timed, so a board gets the same
//! moves on every machine. `docs/bot.md` has the method.

mod budget;
mod fill;
mod forage;
mod plan;
mod strength;
mod tactics;

use crate::rules::{Cell, Direction, Snake, World};
use budget::Budget;
use fill::Filler;
use forage::Forager;
use plan::BotPath;
pub use strength::Strength;
use tactics::Tactician;

/// The effort that one step may spend on looking for a short way to food.
const SEARCH_EFFORT: u32 = 2000;

/// Steers one snake.
#[derive(Clone, Debug)]
pub struct Bot {
    snake: usize,
    /// `None` on a board that no cycle is known to cover.
    filler: Option<Filler>,
    forager: Forager,
    /// Where there is one, it makes every move.
    tactician: Option<Tactician>,
    plan: BotPath,
    budget: Budget,
    last: Sighting,
    /// Steps since the snake last grew.
    hunger: u64,
    stuck: bool,
}

/// Enough of a snake to tell what has become of it by the next call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sighting {
    head: Cell,
    progress: usize,
    steps: u64,
}

impl Sighting {
    fn of(world: &World, snake: &Snake) -> Self {
        Self {
            head: snake.head(),
            progress: tactics::progress(world, snake),
            steps: snake.steps(),
        }
    }
}

impl Bot {
    /// Takes over `world.snakes()[snake]`, at any point of a game.
    pub fn new(world: &World, snake: usize) -> Self {
        Self::with_search_effort(world, snake, SEARCH_EFFORT)
    }

    /// With less than the usual [`Self::effort`] for a search, the bot needs more steps to fill
    /// a board, but is as sure to.
    pub fn with_search_effort(world: &World, snake: usize, effort: u32) -> Self {
        Self {
            snake,
            filler: Filler::new(world),
            forager: Forager::new(world.board()),
            tactician: Tactician::new(world, Strength::of(world, snake)),
            plan: BotPath::default(),
            budget: Budget::new(effort),
            last: Sighting::of(world, &world.snakes()[snake]),
            hunger: 0,
            stuck: false,
        }
    }

    /// Like [`Self::new`], which goes by [`Strength::of`].
    pub fn with_strength(world: &World, snake: usize, strength: Strength) -> Self {
        Self {
            tactician: Tactician::new(world, strength),
            ..Self::new(world, snake)
        }
    }

    /// The move for the next step. The snake need not have made the last one.
    pub fn choose(&mut self, world: &World) -> Direction {
        let snake = &world.snakes()[self.snake];
        self.budget.renew();
        if !snake.alive() {
            self.plan.clear();
            self.stuck = true;
            return snake.heading();
        }
        self.observe(world, snake);
        self.think(world);
        self.stuck = self.hunger > self.patience(world, snake);
        self.path().next().unwrap_or(snake.heading())
    }

    /// The planned moves from the head on, starting with the one just chosen.
    pub fn path(&self) -> impl Iterator<Item = Direction> {
        self.plan.moves()
    }

    /// All the work done so far, in units of about a microsecond on a desktop.
    pub fn effort(&self) -> u64 {
        self.budget.effort()
    }

    /// Whether the snake has gone so long without growing that it is unlikely to again.
    pub fn is_stuck(&self) -> bool {
        self.stuck
    }

    fn observe(&mut self, world: &World, snake: &Snake) {
        let now = Sighting::of(world, snake);
        let last = std::mem::replace(&mut self.last, now);
        if now == last {
            return;
        }
        let came_from = (world.board()).neighbour(now.head, snake.heading().opposite());
        let stepped = came_from == Some(last.head) && now.steps <= last.steps + 1;
        let obeyed = stepped && self.plan.advance(now.head);
        if !obeyed {
            self.plan.clear();
        }
        let grew = now.progress != last.progress;
        self.hunger = if grew { 0 } else { self.hunger + 1 };
        if let Some(filler) = &mut self.filler {
            filler.observe(snake, stepped, obeyed);
        }
    }

    fn think(&mut self, world: &World) {
        let mut turn = Turn {
            world,
            index: self.snake,
            snake: &world.snakes()[self.snake],
            hunger: self.hunger,
            budget: &mut self.budget,
        };
        if let Some(tactician) = &mut self.tactician {
            self.plan = tactician.steer(&mut turn);
            return;
        }
        if !self.plan.holds(&turn) {
            self.plan.clear();
        }
        let filler = self.filler.as_mut();
        if !filler.is_some_and(|filler| filler.steer(&mut turn, &mut self.plan)) {
            self.forager.steer(&mut turn, &mut self.plan);
        }
    }

    /// How much hunger is too much.
    fn patience(&self, world: &World, snake: &Snake) -> u64 {
        let board = world.board();
        let can_grow = world.rules().growth > 0 && !world.apples().is_empty();
        let laps = 20 * lap(world, snake);
        if can_grow && (self.plan.is_proven() || self.plan.ends_in_meal()) {
            laps + 4 * board.area() as u64
        } else {
            laps
        }
    }
}

/// About the most steps that a meal should take: for the tail to clear the way, and to cross it.
fn lap(world: &World, snake: &Snake) -> u64 {
    snake.len() as u64 + world.board().size().element_sum() as u64
}

/// What a planner has to go on for one step.
struct Turn<'a> {
    world: &'a World,
    index: usize,
    snake: &'a Snake,
    hunger: u64,
    budget: &'a mut Budget,
}

impl Turn<'_> {
    /// Whether a meal is so late that only moves which are sure to lead to one will do.
    fn is_overdue(&self) -> bool {
        self.hunger > 2 * lap(self.world, self.snake)
    }

    /// The bonus, if the head might get there before it goes.
    fn bonus_in_reach(&self) -> Option<Cell> {
        let bonus = self.world.bonus()?;
        (self.distance(self.snake.head(), bonus.cell) < bonus.steps_left).then_some(bonus.cell)
    }

    fn nearest_apple(&mut self) -> Option<Cell> {
        let apples = self.world.apples();
        self.budget.spend(apples.len());
        let head = self.snake.head();
        (apples.iter().copied()).min_by_key(|&apple| self.distance(head, apple))
    }

    /// In steps, if nothing is in the way.
    fn distance(&self, from: Cell, to: Cell) -> u32 {
        let board = self.world.board();
        let apart = (to - from).abs();
        let round = board.size() - apart;
        let shortest = if board.wraps() {
            apart.min(round)
        } else {
            apart
        };
        shortest.element_sum() as u32
    }
}
