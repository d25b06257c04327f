//! The computer player. [`Bot`] passes each step to one of four planners:
//!
//! - `hamilton` fills an open board, and cannot lose.
//! - `circuit` fills a board with walls or portals, by keeping the snake on a closed route.
//! - `survival` plays by flood fill and tail chasing where those two know no safe route.
//! - `tactics` scores each move by heuristics, in matches, under twists and at low strength.
//!
//! The bot sees only what a player sees. Its work is counted, never timed, so a board gets the
//! same moves on every machine. `docs/bot.md` explains the methods.

mod budget;
mod cell_map;
mod circuit;
mod context;
mod hamilton;
mod path;
mod strength;
mod survival;
mod tactics;

use std::ops::Range;

use crate::rules::{Cell, Direction, Snake, World};
use budget::Budget;
use circuit::CircuitPlanner;
use context::{StepContext, is_out_of_food, is_plain, max_meal_steps, progress};
use hamilton::HamiltonPlanner;
use path::BotPath;
pub use strength::Strength;
use survival::SurvivalPlanner;
use tactics::TacticalPlanner;

/// The effort that one step may spend on searching for a short path to food.
const SEARCH_EFFORT: u32 = 2000;
/// The bot gives up after this many times [`max_meal_steps`] without progress.
const PATIENCE: u64 = 20;
/// Under twists, the circuit planner plays from and until these times [`max_meal_steps`] without
/// progress.
const RESCUE_LAPS: Range<u64> = 2..14;

/// A computer player that steers one snake.
#[derive(Clone, Debug)]
pub struct Bot {
    seat: usize,
    /// `None` on a board for which no Hamiltonian cycle is known.
    hamilton: Option<HamiltonPlanner>,
    /// `None` unless a hard bot is alone on a board with walls or portals.
    circuit: Option<CircuitPlanner>,
    survival: SurvivalPlanner,
    /// If present, this planner makes every move that `circuit` does not.
    tactics: Option<TacticalPlanner>,
    plan: BotPath,
    budget: Budget,
    last: SnakeSnapshot,
    /// The steps since the snake's [`progress`] last changed.
    steps_since_progress: u64,
    /// Like `steps_since_progress`, but counted from the last step that someone else steered.
    fruitless_steps: u64,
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
        Self::with_settings(world, seat, Strength::of(world, seat), effort)
    }

    /// Like [`Self::new`], with `strength` in place of the default from [`Strength::of`].
    pub fn with_strength(world: &World, seat: usize, strength: Strength) -> Self {
        Self::with_settings(world, seat, strength, SEARCH_EFFORT)
    }

    fn with_settings(world: &World, seat: usize, strength: Strength, effort: u32) -> Self {
        let circuit = CircuitPlanner::new(world).filter(|_| strength == Strength::Hard);
        Self {
            seat,
            hamilton: HamiltonPlanner::new(world),
            survival: SurvivalPlanner::new(world.board()),
            tactics: TacticalPlanner::new(world, strength),
            circuit,
            plan: BotPath::default(),
            budget: Budget::new(effort),
            last: SnakeSnapshot::of(world, &world.snakes()[seat]),
            steps_since_progress: 0,
            fruitless_steps: 0,
            stuck: false,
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
        self.stuck = self.gets_no_further(world, snake);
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

    /// Whether the bot can get no further, because there is no food or it has found no safe way to
    /// any. It then only keeps the snake alive, until someone else steers.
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
        let led_to = world.board().neighbour(last.head, snake.heading());
        let stepped = led_to == Some(now.head) && now.steps <= last.steps + 1;
        let had_plan = !self.plan.is_empty();
        let followed_plan = stepped && self.plan.advance(now.head);
        if !followed_plan {
            self.plan.clear();
        }
        if now.progress == last.progress {
            self.steps_since_progress += 1;
        } else {
            self.steps_since_progress = 0;
        }
        let was_overruled = (stepped && had_plan && !followed_plan) || now.steps < last.steps;
        if was_overruled || now.progress != last.progress {
            self.fruitless_steps = 0;
            self.stuck = false;
        } else {
            self.fruitless_steps += 1;
        }
        if let Some(hamilton) = &mut self.hamilton {
            hamilton.observe(snake, stepped, followed_plan);
        }
        if let Some(circuit) = &mut self.circuit {
            circuit.observe(followed_plan);
        }
    }

    fn update_plan(&mut self, world: &World) {
        let circuit_leads = self.circuit_leads(world);
        let is_rescue = self.needs_rescue(world);
        let mut context = StepContext {
            world,
            seat: self.seat,
            snake: &world.snakes()[self.seat],
            steps_since_progress: self.steps_since_progress,
            has_given_up: self.stuck && world.seats() == 1,
            budget: &mut self.budget,
        };
        let is_on_circuit = is_rescue && self.plan.is_proven();
        if let Some(tactics) = &mut self.tactics
            && !circuit_leads
            && !is_on_circuit
        {
            self.plan = tactics.steer(&mut context);
            if let Some(circuit) = &mut self.circuit {
                circuit.leave_circuit();
                let mut plan = BotPath::default();
                if is_rescue
                    && !context.budget.is_half_spent()
                    && circuit.steer(&mut context, &mut plan)
                {
                    self.plan = plan;
                }
            }
            return;
        }
        if !self.plan.is_valid(&context) {
            self.plan.clear();
        }
        let is_planned = match (&mut self.hamilton, &mut self.circuit) {
            (Some(hamilton), _) => hamilton.steer(&mut context, &mut self.plan),
            (_, Some(circuit)) => circuit.steer(&mut context, &mut self.plan),
            _ => false,
        };
        if !is_planned {
            self.survival.steer(&mut context, &mut self.plan);
        }
    }

    /// Whether the circuit planner plays in place of the tactical one. It knows little of twists,
    /// and nothing of the burrow.
    fn circuit_leads(&self, world: &World) -> bool {
        self.circuit.is_some() && world.rules().twists.is_empty() && world.open_burrow().is_none()
    }

    /// Whether the circuit planner should try for food that the tactical one has not reached.
    fn needs_rescue(&self, world: &World) -> bool {
        let laps = self.fruitless_steps / max_meal_steps(world, &world.snakes()[self.seat]);
        let knows_goals = |tactics: &TacticalPlanner| tactics.knows_all_goals(world);
        RESCUE_LAPS.contains(&laps)
            && world.open_burrow().is_none()
            && self.circuit.is_some()
            && self.tactics.as_ref().is_some_and(knows_goals)
    }

    fn gets_no_further(&self, world: &World, snake: &Snake) -> bool {
        let circuit = self.circuit.as_ref().filter(|_| self.circuit_leads(world));
        circuit.is_some_and(CircuitPlanner::has_given_up)
            || is_out_of_food(world)
            || self.fruitless_steps > self.patience(world, snake)
    }

    /// The number of steps without progress after which the bot gives up.
    fn patience(&self, world: &World, snake: &Snake) -> u64 {
        let area = world.board().area() as u64;
        let can_grow = world.rules().growth > 0 && !world.apples().is_empty();
        let is_on_its_way = can_grow && (self.plan.is_proven() || self.plan.ends_in_meal());
        // A winding route, or a search at night, takes steps in proportion to the area.
        let travel = if is_on_its_way { 4 * area } else { area / 2 };
        PATIENCE * max_meal_steps(world, snake) + travel
    }
}
