//! Plays where no plan lasts: in a match, under twists, or at less than full strength.
//!
//! On each step it weighs its three moves afresh, and makes the one with the most merit.

mod aim;
mod escape;
mod lantern;
mod merit;
mod notes;
mod survey;
mod terrain;

use super::{BotPath, Strength, Turn, lap};
use crate::rules::{BodyCell, Direction, Goal, Snake, World};
use aim::Aim;
use lantern::Lantern;
use merit::MoveScorer;
use notes::Notes;

/// The steps for which a mood lasts.
const SPELL: u64 = 6;
/// How much even the hard bot dawdles when a meal is overdue, as it may be going in a circle.
const RESTLESS_PERCENT: u32 = 25;
/// After so many laps in which nobody has got anywhere, the bot puts an end to a match.
const STALEMATE_LAPS: u64 = 10;

#[derive(Clone, Debug)]
pub struct Tactician {
    strength: Strength,
    owners: Notes,
    walked: Notes,
    lantern: Option<Lantern>,
    /// How far all the snakes together have got, and the step on which they did.
    progress: (usize, u64),
    is_dawdling: bool,
}

impl Tactician {
    /// `None` where the other planners do better.
    pub fn new(world: &World, strength: Strength) -> Option<Self> {
        (strength != Strength::Hard || !is_plain(world)).then(|| Self {
            strength,
            owners: Notes::new(world.board().area()),
            walked: Notes::new(world.board().area()),
            lantern: Lantern::new(world),
            progress: (0, 0),
            is_dawdling: false,
        })
    }

    pub fn steer(&mut self, turn: &mut Turn) -> BotPath {
        let (world, rivals) = (turn.world, rivals(turn));
        let (famine, lap) = (self.famine(world), lap(world, turn.snake));
        let foe = rivals.first().filter(|_| famine > STALEMATE_LAPS * lap);
        if let Some(crash) = foe.and_then(|_| crash(turn)) {
            return BotPath::along(turn, vec![crash]);
        }
        self.update_mood(turn);
        if let Some(lantern) = &mut self.lantern {
            lantern.look(world);
        }
        let wants_food = !self.is_dawdling && world.rules().goal != Goal::Duel;
        let mut aim = Aim::new(turn, self.lantern.as_ref(), wants_food);
        // Outside a race, territory beats food that a rival is nearer to, while somebody eats.
        let is_patient = self.strength == Strength::Hard
            && world.rules().goal == Goal::LastAlive
            && !rivals.is_empty()
            && famine < lap / 2;
        if let Some(foe) = foe {
            aim.lure = Some(foe.cell);
        } else if wants_food && (!is_patient || merit::is_vast(world)) {
            aim.lure = aim.nearest_goal();
        }
        let mut scales = MoveScorer {
            aim: &aim,
            strength: self.strength,
            rivals: &rivals,
            is_fussy: turn.hunger < lap,
            owners: &mut self.owners,
            walked: &mut self.walked,
            ticks: world.apples().len(),
        };
        let (route, price) = scales.best().unwrap_or_default();
        let ticks = scales.ticks;
        turn.budget.spend(ticks);
        if let Some(lantern) = &mut self.lantern
            && wants_food
            && Aim::is_idle(price)
        {
            lantern.forget();
        }
        BotPath::along(turn, route)
    }

    /// The steps since any snake last got anywhere.
    fn famine(&mut self, world: &World) -> u64 {
        let snakes = world.snakes().iter();
        let progress = snakes.map(|snake| progress(world, snake)).sum();
        if progress != self.progress.0 {
            self.progress = (progress, world.steps());
        }
        world.steps().saturating_sub(self.progress.1)
    }

    fn update_mood(&mut self, turn: &Turn) {
        if turn.world.steps().is_multiple_of(SPELL) {
            let percent = (self.strength.dawdle_percent())
                .max(u32::from(turn.is_overdue()) * RESTLESS_PERCENT);
            self.is_dawdling = whim(turn, 0) % 100 < percent;
        }
    }
}

/// Whether the game has none of what only a [`Tactician`] knows about.
pub fn is_plain(world: &World) -> bool {
    let rules = world.rules();
    rules.twists.is_empty() && rules.goal == Goal::Fill && !world.board().has_portals()
}

/// A number that rises as the snake gets nearer to the end of the game.
pub fn progress(world: &World, snake: &Snake) -> usize {
    match world.rules().goal {
        Goal::Apples(_) | Goal::Burrow(_) => snake.meals() as usize,
        _ => snake.len(),
    }
}

/// The heads of the other living seats.
fn rivals(turn: &Turn) -> Vec<BodyCell> {
    let seats = turn.world.snakes()[..turn.world.seats()].iter().enumerate();
    let others = seats.filter(|&(seat, snake)| seat != turn.index && snake.alive());
    others.map(|(_, snake)| snake.body_cell(0)).collect()
}

/// A fatal move, if there is anything to crash into.
fn crash(turn: &Turn) -> Option<BodyCell> {
    let mut ways = Direction::ALL.into_iter();
    let entered = ways.find(|&way| turn.world.would_crash(turn.index, way))?;
    let cell = turn.snake.head();
    Some(BodyCell { cell, entered })
}

/// A number that looks random, but comes from what is on the screen.
fn whim(turn: &Turn, salt: u32) -> u32 {
    let (world, head) = (turn.world, turn.snake.head());
    let apple = world.goals().next().filter(|_| world.light(0).is_none());
    let apple = apple.unwrap_or_default();
    let facts = [head.x, head.y, apple.x, apple.y, world.steps() as i32];
    facts.into_iter().fold(salt, |mixed, fact| {
        let mixed = (mixed ^ fact as u32).wrapping_mul(0x9e37_79b1);
        mixed ^ mixed >> 15
    })
}
