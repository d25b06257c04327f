//! Plays to survive where no cycle is known: among other snakes, or with a tangled body.
//!
//! It takes the nearest food after which it can still chase its tail. If there is no such food, it
//! takes the longest route to its tail, and looks again as the body moves.

mod flood_fill;
mod forecast;
mod scratch;
mod tail_route;

use super::{BotPath, StepContext};
use crate::rules::{Board, Cell, Direction};
use flood_fill::FloodFill;
use forecast::BoardForecast;
use scratch::Scratch;
use tail_route::TailRoute;

/// How many of the nearest meals to consider.
const MEALS_TRIED: usize = 8;

/// The planner that finds food by flood fill, and stays alive by tail chasing.
#[derive(Clone, Debug)]
pub struct SurvivalPlanner {
    scratch: Scratch,
    /// While the snake is stalling, the steps until it looks for food again.
    search_cooldown: u64,
}

impl SurvivalPlanner {
    pub fn new(board: &Board) -> Self {
        Self {
            scratch: Scratch::new(board),
            search_cooldown: 0,
        }
    }

    /// Replaces `plan` if it is used up or if a safe path to food has opened.
    pub fn steer(&mut self, context: &mut StepContext, plan: &mut BotPath) {
        let snakes = context.world.snakes().iter();
        if snakes.filter(|snake| snake.alive()).count() > 1 {
            plan.clear();
        }
        self.search_cooldown = self.search_cooldown.saturating_sub(1);
        if !plan.is_empty() && (plan.ends_in_meal() || self.search_cooldown > 0) {
            return;
        }
        // The longer the snake has found no safe food, the less often it is worth looking.
        self.search_cooldown = 4 + context.steps_since_progress / 16;
        if let Some(path) = self.path_to_food(context) {
            self.search_cooldown = path.len() as u64;
            *plan = BotPath::new(context, &path, false);
        } else if plan.is_empty() {
            let path = self.stall(context);
            *plan = BotPath::new(context, &path, false);
        }
    }

    /// A safe path to food. If all food is beyond the flood fill's limit, a safe path toward it.
    fn path_to_food(&mut self, context: &mut StepContext) -> Option<Vec<Cell>> {
        let world = context.world;
        let bonus = context.bonus_in_reach();
        let apple = context.nearest_apple()?;
        let forecast = BoardForecast::new(context);
        let mut flood = FloodFill::new(forecast.head());
        let mut meals = Vec::new();
        let wanted = MEALS_TRIED.min(world.apples().len()) + usize::from(bonus.is_some());
        while meals.len() < wanted
            && let Some((index, node)) = flood.next()
        {
            let is_apple = world.has_apple(node.cell);
            if Some(node.cell) == bonus {
                meals.insert(0, index);
            } else if is_apple {
                meals.push(index);
                continue;
            }
            for to in forecast.neighbours(node.cell) {
                if forecast.wait(to, node.time + 1, &self.scratch) <= node.time {
                    flood.enter(to, &forecast, &mut self.scratch);
                }
            }
        }
        flood.finish(&mut self.scratch, context.budget);
        if meals.is_empty() && flood.is_cut_short() {
            meals.push(flood.best_by(|node| context.distance(node.cell, apple)));
        }
        for (tried, meal) in meals.into_iter().enumerate() {
            if tried > 0 && context.budget.is_spent() {
                break;
            }
            let path = flood.path_to(meal);
            if !path.is_empty()
                && TailRoute::after(&path, context, &mut self.scratch, false).is_safe
            {
                return Some(path);
            }
        }
        None
    }

    /// The longest route to the tail or, if there is none, any move that does not crash.
    fn stall(&mut self, context: &mut StepContext) -> Vec<Cell> {
        let mut chase = TailRoute::after(&[], context, &mut self.scratch, true);
        if !chase.is_safe {
            // Plan only one step, because space may open up at any time.
            chase.route.truncate(1);
        }
        let world = context.world;
        let head = context.snake.head();
        let open = Direction::ALL.into_iter().filter(|&direction| {
            context.snake.can_turn(direction) && !world.would_crash(context.seat, direction)
        });
        let open: Vec<Cell> = open
            .filter_map(|direction| world.board().neighbour(head, direction))
            .collect();
        if chase
            .route
            .first()
            .is_some_and(|first| open.contains(first))
        {
            chase.route
        } else {
            open.into_iter().take(1).collect()
        }
    }
}
