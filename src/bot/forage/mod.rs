//! Plays where nothing can be proved: among walls and other snakes, or out of a tangle.
//!
//! It takes the nearest food after which there is still a way back onto its own trail. With no
//! such food, it goes the long way round to its tail, and looks again as the body moves.

mod ground;
mod refuge;

use super::{BotPath, Turn};
use crate::rules::{Board, Cell, Direction};
use ground::{Flood, Ground, Marks};
use refuge::Refuge;

/// How many of the nearest meals to consider.
const MEALS_TRIED: usize = 8;

#[derive(Clone, Debug)]
pub struct Forager {
    marks: Marks,
    /// Steps until it looks for food again, while it is only passing time.
    rest: u64,
}

impl Forager {
    pub fn new(board: &Board) -> Self {
        Self {
            marks: Marks::new(board),
            rest: 0,
        }
    }

    pub fn steer(&mut self, turn: &mut Turn, plan: &mut BotPath) {
        let snakes = turn.world.snakes().iter();
        if snakes.filter(|snake| snake.alive()).count() > 1 {
            plan.clear();
        }
        self.rest = self.rest.saturating_sub(1);
        if !plan.is_empty() && (plan.ends_in_meal() || self.rest > 0) {
            return;
        }
        // The longer the wait has been, the less likely the next step is to end it.
        self.rest = 4 + turn.hunger / 16;
        if let Some(path) = self.hunt(turn) {
            self.rest = path.len() as u64;
            *plan = BotPath::new(turn, &path, false);
        } else if plan.is_empty() {
            let path = self.stall(turn);
            *plan = BotPath::new(turn, &path, false);
        }
    }

    /// A safe path to food or, if all of it is beyond the flood, toward the nearest.
    fn hunt(&mut self, turn: &mut Turn) -> Option<Vec<Cell>> {
        let (world, bonus) = (turn.world, turn.bonus_in_reach());
        let apple = turn.nearest_apple()?;
        let ground = Ground::new(turn);
        let mut flood = Flood::new(ground.head());
        let mut meals = Vec::new();
        let wanted = MEALS_TRIED.min(world.apples().len()) + usize::from(bonus.is_some());
        while meals.len() < wanted
            && let Some((place, spot)) = flood.next()
        {
            let is_apple = world.has_apple(spot.cell);
            if Some(spot.cell) == bonus {
                meals.insert(0, place);
            } else if is_apple {
                meals.push(place);
                continue;
            }
            for to in ground.neighbours(spot.cell) {
                if ground.wait(to, spot.time + 1, &self.marks) <= spot.time {
                    flood.enter(to, &ground, &mut self.marks);
                }
            }
        }
        flood.finish(&mut self.marks, turn.budget);
        if meals.is_empty() && flood.is_cut_short() {
            meals.push(flood.best_by(|spot| turn.distance(spot.cell, apple)));
        }
        for (tried, meal) in meals.into_iter().enumerate() {
            if tried > 0 && turn.budget.is_spent() {
                break;
            }
            let path = flood.path_to(meal);
            if !path.is_empty() && Refuge::after(&path, turn, &mut self.marks, false).is_safe {
                return Some(path);
            }
        }
        None
    }

    /// The longest way back onto the trail or, with none left, any move that is not a crash.
    fn stall(&mut self, turn: &mut Turn) -> Vec<Cell> {
        let mut refuge = Refuge::after(&[], turn, &mut self.marks, true);
        if !refuge.is_safe {
            // Room may open up with any step.
            refuge.route.truncate(1);
        }
        let (world, head) = (turn.world, turn.snake.head());
        let open = Direction::ALL
            .into_iter()
            .filter(|&way| turn.snake.can_turn(way) && !world.would_crash(turn.index, way));
        let open: Vec<Cell> = open
            .filter_map(|way| world.board().neighbour(head, way))
            .collect();
        if refuge
            .route
            .first()
            .is_some_and(|first| open.contains(first))
        {
            refuge.route
        } else {
            open.into_iter().take(1).collect()
        }
    }
}
