//! The computer player. [`Bot`] passes each step to one of three planners:
//!
//! - `hamilton` fills an open board, and cannot lose.
//! - `survival` plays among walls and other snakes by flood fill and tail chasing.
//! - `tactics` scores each move by heuristics, in matches, under twists and at low strength.
//!
//! The bot sees only what a player sees. Its work is counted, never timed, so a board gets the
//! same moves on every machine. `docs/bot.md` explains the methods.

mod budget;
mod context;
mod hamilton;
mod path;
mod strength;
mod survival;
mod tactics;

use crate::rules::{Cell, Direction, Snake, World};
use budget::Budget;
use context::{StepContext, is_plain, max_meal_steps, progress};
use hamilton::HamiltonPlanner;
use path::BotPath;
pub use strength::Strength;
use survival::SurvivalPlanner;
use tactics::TacticalPlanner;

/// The effort that one step may spend on searching for a short path to food.
const SEARCH_EFFORT: u32 = 2000;

/// A computer player that steers one snake.
#[derive(Clone, Debug)]
pub struct Bot {
    seat: usize,
    /// `None` on a board for which no Hamiltonian cycle is known.
    hamilton: Option<HamiltonPlanner>,
    survival: SurvivalPlanner,
    /// If present, this planner makes every move.
    tactics: Option<TacticalPlanner>,
    plan: BotPath,
    budget: Budget,
    last: SnakeSnapshot,
    /// The steps since the snake's [`progress`] last changed.
    steps_since_progress: u64,
    stuck: bool,
}

/// Enough of a snake's state to tell how it has changed between two calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct SnakeSnapshot {
    head: Cell,
    progress: usize,
    steps: u64,
}

impl SnakeSnapshot {
    fn of(world: &World, snake: &Snake) -> Self {
        Self {
            head: snake.head(),
            progress: progress(world, snake),
            steps: snake.steps(),
        }
    }
}

impl Bot {
    /// Takes over `world.snakes()[seat]`, at any point of a game.
    pub fn new(world: &World, seat: usize) -> Self {
        Self::with_search_effort(world, seat, SEARCH_EFFORT)
    }

    /// Like [`Self::new`], with another limit on the [`Self::effort`] of one search. With a lower
    /// limit the bot needs more steps to fill a board, but it still cannot lose.
    pub fn with_search_effort(world: &World, seat: usize, effort: u32) -> Self {
        Self {
            seat,
            hamilton: HamiltonPlanner::new(world),
            survival: SurvivalPlanner::new(world.board()),
            tactics: TacticalPlanner::new(world, Strength::of(world, seat)),
            plan: BotPath::default(),
            budget: Budget::new(effort),
            last: SnakeSnapshot::of(world, &world.snakes()[seat]),
            steps_since_progress: 0,
            stuck: false,
        }
    }

    /// Like [`Self::new`], with `strength` in place of the default from [`Strength::of`].
    pub fn with_strength(world: &World, seat: usize, strength: Strength) -> Self {
        Self {
            tactics: TacticalPlanner::new(world, strength),
            ..Self::new(world, seat)
        }
    }

    /// Chooses the move for the next step. The snake need not have followed the previous choice.
    pub fn choose(&mut self, world: &World) -> Direction {
        let snake = &world.snakes()[self.seat];
        self.budget.start_step();
        if !snake.alive() {
            self.plan.clear();
            self.stuck = true;
            return snake.heading();
        }
        self.observe(world, snake);
        self.update_plan(world);
        self.stuck = self.steps_since_progress > self.stuck_threshold(world, snake);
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

    /// Catches up with whatever the snake has done since the previous call.
    fn observe(&mut self, world: &World, snake: &Snake) {
        let now = SnakeSnapshot::of(world, snake);
        let last = std::mem::replace(&mut self.last, now);
        if now == last {
            return;
        }
        let came_from = world
            .board()
            .neighbour(now.head, snake.heading().opposite());
        let stepped = came_from == Some(last.head) && now.steps <= last.steps + 1;
        let followed_plan = stepped && self.plan.advance(now.head);
        if !followed_plan {
            self.plan.clear();
        }
        if now.progress == last.progress {
            self.steps_since_progress += 1;
        } else {
            self.steps_since_progress = 0;
        }
        if let Some(hamilton) = &mut self.hamilton {
            hamilton.observe(snake, stepped, followed_plan);
        }
    }

    fn update_plan(&mut self, world: &World) {
        let mut context = StepContext {
            world,
            seat: self.seat,
            snake: &world.snakes()[self.seat],
            steps_since_progress: self.steps_since_progress,
            budget: &mut self.budget,
        };
        if let Some(tactics) = &mut self.tactics {
            self.plan = tactics.steer(&mut context);
            return;
        }
        if !self.plan.is_valid(&context) {
            self.plan.clear();
        }
        let hamilton = self.hamilton.as_mut();
        if !hamilton.is_some_and(|hamilton| hamilton.steer(&mut context, &mut self.plan)) {
            self.survival.steer(&mut context, &mut self.plan);
        }
    }

    /// The number of steps without progress after which the snake counts as stuck.
    fn stuck_threshold(&self, world: &World, snake: &Snake) -> u64 {
        let board = world.board();
        let can_grow = world.rules().growth > 0 && !world.apples().is_empty();
        let base = 20 * max_meal_steps(world, snake);
        if can_grow && (self.plan.is_proven() || self.plan.ends_in_meal()) {
            base + 4 * board.area() as u64
        } else {
            base
        }
    }
}
