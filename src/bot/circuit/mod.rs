//! Fills a board that has walls or portals, for a snake that is alone on it.
//!
//! The snake is always on a [`Circuit`]: a closed route that is at least as long as the snake will
//! be, so that it can follow the route forever. It changes to another circuit to reach an apple.
//!
//! - While the board is mostly empty, it takes the shortest circuit through the nearest apple.
//! - After that it keeps one long circuit, and lays the cells just ahead of it anew at random. That
//!   moves the cells that the circuit misses, until two of them meet and a detour takes both in.
//! - When a meal is late, it also leaves a random patch around the apple free, the *clearing*.

mod apple_distances;
mod cycle;
mod detours;
mod flood;
mod ground;
mod search;
mod shortcut;
mod stretch;
mod way_back;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{BotPath, StepContext, max_meal_steps};
use crate::rules::{Cell, Goal, Twist, World};
use apple_distances::AppleDistances;
use cycle::Circuit;
use ground::{Ground, Trail};
use search::{Workspace, slack};
use stretch::{STRETCH_CELLS, random_clearing};
use way_back::Route;

/// The planner's own random numbers. They start the same in every game.
type Random = Xoshiro256PlusPlus;

/// The share of the floor from which the snake keeps one long circuit.
const CROWDED_PERCENT: usize = 40;
/// The planner gives up after this many times [`max_meal_steps`] without a way to an apple.
const PATIENCE: u64 = 12;
/// The same for a circuit with no room for a meal, which can hardly change any more.
const TIGHT_PATIENCE: u64 = 5;
/// After a search of the whole board fails, the next one waits about a step for each this much
/// effort that it took.
const EFFORT_PER_WAIT: u64 = 4;
/// A circuit that new apples could overfill leaves room for this many of them, by how many times
/// [`max_meal_steps`] the snake has waited. After that it takes the risk.
const SPARE_MEALS: [isize; 3] = [4, 4, 2];

/// The planner that keeps the snake on a closed route.
#[derive(Clone, Debug)]
pub struct CircuitPlanner {
    circuit: Circuit,
    workspace: Workspace,
    /// The number of cells that the snake can reach.
    floor: usize,
    /// The snake's meals and the number of apples, when either last changed.
    food: (u32, usize),
    /// The steps since `food` changed, or since the snake got nearer to a far apple.
    hungry_steps: u64,
    /// The steps until the next search of the whole board.
    cooldown: u64,
    distances: Option<AppleDistances>,
    /// Cells near a late apple that the circuit should leave free, to open a way to the apple.
    clearing: Vec<Cell>,
    /// The value of `hungry_steps` from which another clearing is due.
    next_clearing: u64,
    has_given_up: bool,
}

impl CircuitPlanner {
    /// `None` unless one snake plays for apples on a board with walls or portals.
    pub fn new(world: &World) -> Option<Self> {
        let board = world.board();
        let rules = world.rules();
        let [snake] = world.snakes() else {
            return None;
        };
        let has_obstacles = board.has_portals() || board.cells().any(|cell| board.is_wall(cell));
        if !has_obstacles || !rules.twists.iter().all(keeps_circuits) || rules.goal == Goal::Duel {
            return None;
        }
        Some(Self {
            circuit: Circuit::new(board),
            workspace: Workspace::new(board, Random::seed_from_u64(0)),
            floor: board.reachable_from([snake.head()]).len(),
            food: (snake.meals(), world.apples().len()),
            hungry_steps: 0,
            cooldown: 0,
            distances: None,
            clearing: Vec::new(),
            next_clearing: 0,
            has_given_up: false,
        })
    }

    /// Notes that the snake has changed. `followed_plan` is true if it made the planned step.
    pub fn observe(&mut self, followed_plan: bool) {
        if followed_plan {
            self.circuit.advance();
            self.hungry_steps += 1;
            self.cooldown = self.cooldown.saturating_sub(1);
        } else {
            self.circuit.clear();
            self.start_afresh();
        }
    }

    /// Notes that another planner steers this step.
    pub fn leave_circuit(&mut self) {
        self.circuit.clear();
    }

    /// Whether the planner has stopped looking for a way to the apples that are on the board.
    pub fn has_given_up(&self) -> bool {
        self.has_given_up
    }

    /// Makes `plan` the next part of a circuit. Returns false if it knows of none.
    pub fn steer(&mut self, context: &mut StepContext, plan: &mut BotPath) -> bool {
        let world = context.world;
        let food = (context.snake.meals(), world.apples().len());
        if food != self.food {
            self.food = food;
            self.start_afresh();
            plan.clear();
        }
        if let Some(distances) = &mut self.distances
            && distances.is_pending(world)
        {
            distances.measure(world, context.budget);
            self.hungry_steps = 0;
        }
        if plan.is_proven() && !plan.is_empty() {
            return true;
        }
        if let Some(path) = self.winning_path(context) {
            self.circuit.clear();
            *plan = BotPath::new(context, &path, true);
            return true;
        }
        let steps = self.update_circuit(context);
        if self.circuit.is_empty() {
            return false;
        }
        let mut cells: Vec<Cell> = self.circuit.ahead().take(steps.max(1)).collect();
        if let Some(meal) = cells.iter().position(|&cell| world.has_apple(cell)) {
            cells.truncate(meal + 1);
        }
        *plan = BotPath::new(context, &cells, true);
        if !plan.is_valid(context) {
            // Apples that appeared on the circuit have made the snake too long for it.
            self.circuit.clear();
            plan.clear();
        }
        !plan.is_empty()
    }

    fn start_afresh(&mut self) {
        self.hungry_steps = 0;
        self.cooldown = 0;
        self.distances = None;
        self.clearing.clear();
        self.next_clearing = 0;
        self.has_given_up = false;
    }

    /// The path to an apple that wins the game, and so needs no way back.
    fn winning_path(&mut self, context: &mut StepContext) -> Option<Vec<Cell>> {
        let world = context.world;
        let wins = match world.rules().goal {
            Goal::Apples(enough) if context.snake.meals() + 1 >= enough => true,
            Goal::Burrow(_) => false,
            _ => world.rules().growth > 0 && context.snake.len() + 1 >= self.floor,
        };
        if !wins || !world.rules().twists.is_empty() {
            return None;
        }
        let ground = Ground::random(world, Trail::Body, false, &mut self.workspace.random);
        self.workspace.path_to_apple(&ground, context.budget)
    }

    /// Changes to a better circuit if there is one, and returns the steps to follow it for.
    fn update_circuit(&mut self, context: &mut StepContext) -> usize {
        let world = context.world;
        let meal_steps = max_meal_steps(world, context.snake);
        let apples = self.apples_ahead(context);
        let is_safe = !self.circuit.is_empty() && slack(world, self.circuit.len(), apples) >= 0;
        let is_tight = slack(world, self.circuit.len(), 1) < 0;
        let patience = if is_tight { TIGHT_PATIENCE } else { PATIENCE };
        self.has_given_up = is_safe && apples == 0 && self.hungry_steps > patience * meal_steps;
        if self.has_given_up {
            return STRETCH_CELLS;
        }
        let is_late = self.hungry_steps > meal_steps;
        if apples > 0 {
            self.clearing.clear();
        } else if is_late && self.hungry_steps >= self.next_clearing {
            self.clearing = random_clearing(world, &mut self.workspace.random);
            self.next_clearing = self.hungry_steps + 3 * meal_steps / 2;
        }
        let wants_shortcut = !self.is_crowded(context) || (apples == 0 && is_late);
        if (wants_shortcut || !is_safe) && self.cooldown == 0 {
            let effort = context.budget.effort();
            let found = self.find_shortcut(context, is_safe);
            let effort = context.budget.effort() - effort;
            if let Some(steps) = found {
                return steps;
            }
            self.cooldown = self
                .workspace
                .random
                .random_range(0..=2 * effort / EFFORT_PER_WAIT);
        }
        if self.circuit.is_empty() || !self.circuit.lead_in().is_empty() {
            return self.circuit.lead_in().len();
        }
        let steps = self.reroute_stretch(context, apples) / 2;
        if wants_shortcut {
            steps.min(self.cooldown as usize)
        } else {
            steps
        }
    }

    fn is_crowded(&self, context: &StepContext) -> bool {
        100 * context.snake.len() >= CROWDED_PERCENT * self.floor
    }

    /// The number of apples on the circuit.
    fn apples_ahead(&self, context: &mut StepContext) -> usize {
        let world = context.world;
        let on_cycle = world.apples().iter();
        let on_cycle = on_cycle.filter(|&&apple| self.circuit.age(apple).is_some());
        let on_lead_in = self.circuit.lead_in().iter();
        let on_lead_in =
            on_lead_in.filter(|&&cell| world.has_apple(cell) && self.circuit.age(cell).is_none());
        context.budget.spend(world.apples().len());
        on_cycle.count() + on_lead_in.count()
    }

    /// The slack to leave for new apples. It shrinks as the meal gets later.
    fn spare_cells(&self, context: &StepContext) -> isize {
        let laps = self.hungry_steps / max_meal_steps(context.world, context.snake);
        let meals = SPARE_MEALS.get(laps as usize).unwrap_or(&0);
        let growth = context.world.rules().growth.min(5);
        meals * growth as isize
    }

    /// Makes `route` the circuit. It joins the present cycle if `joins_cycle`, and else the body.
    fn adopt(&mut self, route: &Route, joins_cycle: bool, context: &mut StepContext) {
        let (lead_in, cycle) = route.cells.split_at(route.lead_in_len());
        if joins_cycle {
            self.circuit.cut(route.kept, lead_in);
        } else {
            self.circuit.cut(0, lead_in);
            for segment in context.snake.body().take(route.kept) {
                self.circuit.push_front(segment.cell);
            }
            context.budget.spend(route.kept);
        }
        for &cell in lead_in.last().into_iter().chain(cycle.iter().rev()) {
            self.circuit.push_front(cell);
        }
    }
}

/// Whether the body follows the head as usual under that twist, and apples are there to be eaten.
fn keeps_circuits(twist: Twist) -> bool {
    use Twist::*;
    matches!(
        twist,
        Stones | Winged | Magnet | Keys | Poison | Shield | Night
    )
}
