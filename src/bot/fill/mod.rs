//! Fills a board that has no walls and no other snake.
//!
//! The invariant: whenever a plan ends, the body has no debt or has an [`Exit`]. Either gives a
//! next plan with no search at all, so the search only ever saves steps.

mod exit;
mod field;
mod layer;
mod outlook;
mod search;
mod streets;
mod style;
#[cfg(test)]
mod tests;
mod tour;
mod trail;
mod window;

use super::{BotPath, Turn};
use crate::rules::{Cell, Snake, World};
use exit::{Escape, Exit};
use search::Search;
use streets::Streets;
use style::Credit;
use tour::Tour;
use trail::Trail;
use window::Window;

/// The most links to read in one step. A longer snake takes several to get to know.
const LINKS_PER_STEP: usize = 20_000;
const LONGEST_TO_FLIP: usize = 1500;
const TICKS_PER_LINK: usize = 4;

#[derive(Clone, Debug)]
pub struct Filler {
    trail: Trail,
    /// How many links at the head's end the trail lacks; `None` for all of them.
    unread: Option<usize>,
    /// Good from the end of the current plan.
    exit: Exit,
    tour: Tour,
    window: Window,
}

impl Filler {
    pub fn new(world: &World) -> Option<Self> {
        let board = world.board();
        let is_open =
            board.size().min_element() >= 2 && !board.cells().any(|cell| board.is_wall(cell));
        (is_open && world.snakes().len() == 1 && super::tactics::is_plain(world)).then(|| Self {
            trail: Trail::new(Streets::new(board.size())),
            unread: None,
            exit: Exit::default(),
            tour: Tour::default(),
            window: Window::default(),
        })
    }

    /// Notes that the snake has changed: by one step, as planned or not, or in some other way.
    pub fn observe(&mut self, snake: &Snake, stepped: bool, obeyed: bool) {
        let unread = self.unread.map(|unread| unread + 1);
        self.unread = unread.filter(|&unread| stepped && unread <= snake.len());
        if !obeyed {
            self.exit = Exit::default();
            self.tour.abandon();
        }
    }

    /// Sees to it that `plan` is a proven one. False if the body is too tangled for that.
    pub fn steer(&mut self, turn: &mut Turn, plan: &mut BotPath) -> bool {
        if !self.read(turn) {
            return false;
        }
        let cells = if plan.is_empty() {
            (self.search(turn).or_else(|| self.fall_back(turn))).or_else(|| self.flip(turn))
        } else if plan.is_proven() {
            None
        } else {
            self.fall_back(turn)
        };
        if let Some(cells) = cells {
            *plan = BotPath::new(turn, &cells, true);
        }
        plan.is_proven()
    }

    /// Brings the trail up to date, if one step is enough for that.
    fn read(&mut self, turn: &mut Turn) -> bool {
        let snake = turn.snake;
        let unread = self.unread.unwrap_or(snake.len());
        let left = unread.saturating_sub(LINKS_PER_STEP);
        for index in (left..unread).rev() {
            self.trail.extend(snake.body_cell(index).cell);
        }
        self.trail.trim(snake.len());
        self.unread = Some(left);
        turn.budget.spend((unread - left) * TICKS_PER_LINK);
        left == 0
    }

    fn search(&mut self, turn: &mut Turn) -> Option<Vec<Cell>> {
        if turn.snake.len() + 1 == self.trail.streets.area() {
            return last_move(turn).map(|apple| vec![apple]);
        }
        let bonus = turn.bonus_in_reach();
        let mut search = |bonus| Search::new(&mut self.window, &mut self.trail, turn, bonus)?.run();
        let found = bonus.and_then(|_| search(bonus)).or_else(|| search(None))?;
        self.exit = found.exit;
        self.tour.abandon();
        Some(found.cells)
    }

    /// The plan that the invariant promises. A body that someone else laid may have one too.
    fn fall_back(&mut self, turn: &mut Turn) -> Option<Vec<Cell>> {
        if self.trail.debt() == 0 {
            self.exit = Exit::default();
            return Some(self.tour.leg(&mut self.trail, turn));
        }
        self.tour.abandon();
        let world = turn.world;
        if Credit::of(world) == Credit::PastMeal {
            if self.exit.stages.is_empty() {
                self.exit = Exit::find(&mut self.trail, turn.budget).unwrap_or_default();
            }
            if let Some(cells) = self.exit.take(world.apples()[0]) {
                return Some(cells);
            }
        }
        let has_apple = |cell| world.has_apple(cell);
        Escape::avoiding(&has_apple, turn.snake.growing()).find(&mut self.trail, turn.budget)
    }

    /// Tries the mirror images of the streets, for a body that runs against these.
    fn flip(&mut self, turn: &mut Turn) -> Option<Vec<Cell>> {
        if turn.snake.len() > LONGEST_TO_FLIP {
            return None;
        }
        self.window = Window::default();
        // The fourth flip brings the streets back to what they were.
        (0..4).find_map(|_| {
            self.trail.streets = self.trail.streets.flipped();
            self.unread = None;
            self.read(turn);
            self.fall_back(turn)
        })
    }
}

/// The last apple needs no street, as nothing comes after it.
fn last_move(turn: &Turn) -> Option<Cell> {
    let apple = *turn.world.apples().first()?;
    (turn.distance(turn.snake.head(), apple) == 1).then_some(apple)
}
