//! Plays where no plan lasts: in a match, under twists, or below full strength.
//!
//! On each step it scores every possible move by heuristics, and makes the best one.

mod lookahead;
mod night_memory;
mod objective;
mod scorer;
mod terrain;
mod voronoi;

use super::cell_map::CellMap;
use super::{BotPath, StepContext, Strength, is_plain, max_meal_steps, progress};
use crate::rules::{BodyCell, Direction, Goal, World};
use night_memory::NightMemory;
use objective::Objective;
use scorer::MoveScorer;

/// The number of steps between decisions on whether to wander or to go for food.
const WANDER_PERIOD: u64 = 6;
/// How often even the hard bot wanders when a meal is overdue, since it may be going in circles.
const OVERDUE_WANDER_PERCENT: u32 = 25;
/// After this many times [`max_meal_steps`] without any progress, the bot ends a match by crashing.
const STALEMATE_FACTOR: u64 = 10;

/// The planner that scores each move by heuristics.
#[derive(Clone, Debug)]
pub struct TacticalPlanner {
    strength: Strength,
    /// Scratch space for the Voronoi flood fill.
    owners: CellMap,
    /// Scratch space for the lookahead.
    walked: CellMap,
    night_memory: Option<NightMemory>,
    /// The sum of all snakes' [`progress`].
    total_progress: usize,
    /// The step on which `total_progress` last changed.
    last_progress_step: u64,
    is_wandering: bool,
}

impl TacticalPlanner {
    /// `None` for a hard bot in a plain game, where the other planners do better.
    pub fn new(world: &World, strength: Strength) -> Option<Self> {
        if strength == Strength::Hard && is_plain(world) {
            return None;
        }
        Some(Self {
            strength,
            owners: CellMap::new(world.board().area()),
            walked: CellMap::new(world.board().area()),
            night_memory: NightMemory::new(world),
            total_progress: 0,
            last_progress_step: 0,
            is_wandering: false,
        })
    }

    pub fn steer(&mut self, context: &mut StepContext) -> BotPath {
        let world = context.world;
        let rivals = rivals(context);
        let stalled_steps = self.stalled_steps(world);
        let max_meal_steps = max_meal_steps(world, context.snake);
        // In a stalemate the bot crashes. If it has nothing to crash into, it heads for a rival.
        let stalemate_rival = rivals
            .first()
            .filter(|_| stalled_steps > STALEMATE_FACTOR * max_meal_steps);
        if stalemate_rival.is_some()
            && let Some(crash) = fatal_move(context)
        {
            return BotPath::for_one_step(context, vec![crash]);
        }
        self.update_wandering(context);
        if let Some(night_memory) = &mut self.night_memory {
            night_memory.update(world);
        }
        let wants_food =
            !self.is_wandering && !context.has_given_up && world.rules().goal != Goal::Duel;
        let mut objective = Objective::new(context, self.night_memory.as_ref(), wants_food);
        // Outside a race, territory matters more than food that a rival is nearer to, as long
        // as some snake keeps eating.
        let prefers_territory = self.strength == Strength::Hard
            && world.rules().goal == Goal::LastAlive
            && !rivals.is_empty()
            && stalled_steps < max_meal_steps / 2;
        if let Some(stalemate_rival) = stalemate_rival {
            objective.fallback_target = Some(stalemate_rival.cell);
        } else if wants_food && (!prefers_territory || scorer::exceeds_flood_limit(world)) {
            objective.fallback_target = objective.nearest_goal();
        }
        let mut scorer = MoveScorer {
            objective: &objective,
            strength: self.strength,
            rivals: &rivals,
            avoids_hazards: context.steps_since_progress < max_meal_steps,
            owners: &mut self.owners,
            walked: &mut self.walked,
            ticks: world.apples().len(),
        };
        let (route, route_cost) = scorer.best().unwrap_or_default();
        let ticks = scorer.ticks;
        context.budget.spend(ticks);
        if let Some(night_memory) = &mut self.night_memory
            && wants_food
            && Objective::is_fallback(route_cost)
        {
            night_memory.forget();
        }
        BotPath::for_one_step(context, route)
    }

    /// Whether the bot has seen every apple and key that is to be fetched, as it has except at night.
    pub fn knows_all_goals(&self, world: &World) -> bool {
        let memory = self.night_memory.as_ref();
        memory.is_none_or(|memory| world.goals().all(|goal| memory.has_seen_item(world, goal)))
    }

    /// The steps since any snake last made progress.
    fn stalled_steps(&mut self, world: &World) -> u64 {
        let snakes = world.snakes().iter();
        let progress = snakes.map(|snake| progress(world, snake)).sum();
        if progress != self.total_progress {
            self.total_progress = progress;
            self.last_progress_step = world.steps();
        }
        world.steps().saturating_sub(self.last_progress_step)
    }

    fn update_wandering(&mut self, context: &StepContext) {
        if context.world.steps().is_multiple_of(WANDER_PERIOD) {
            let percent = self
                .strength
                .wander_percent()
                .max(u32::from(context.is_overdue()) * OVERDUE_WANDER_PERCENT);
            self.is_wandering = noise(context, 0) % 100 < percent;
        }
    }
}

/// The heads of the other living seats.
fn rivals(context: &StepContext) -> Vec<BodyCell> {
    let seats = context.world.snakes()[..context.world.seats()]
        .iter()
        .enumerate();
    let others = seats.filter(|&(seat, snake)| seat != context.seat && snake.alive());
    others.map(|(_, snake)| snake.body_cell(0)).collect()
}

/// A fatal move, if there is anything to crash into.
fn fatal_move(context: &StepContext) -> Option<BodyCell> {
    let mut directions = Direction::ALL.into_iter();
    let entered =
        directions.find(|&direction| context.world.would_crash(context.seat, direction))?;
    let cell = context.snake.head();
    Some(BodyCell { cell, entered })
}

/// A pseudo-random number, hashed from what a player can see. The bot may not use the game's seed.
fn noise(context: &StepContext, salt: u32) -> u32 {
    let world = context.world;
    let head = context.snake.head();
    let apple = world.goals().next().filter(|_| world.light(0).is_none());
    let apple = apple.unwrap_or_default();
    let inputs = [head.x, head.y, apple.x, apple.y, world.steps() as i32];
    inputs.into_iter().fold(salt, |mixed, input| {
        let mixed = (mixed ^ input as u32).wrapping_mul(0x9e37_79b1);
        mixed ^ mixed >> 15
    })
}
