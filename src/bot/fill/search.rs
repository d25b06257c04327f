//! Looks for a path to food that is short, leaves a tidy body, and keeps the invariant.
//!
//! The search goes over (cell, time), a layer a step, while the tail frees cells.

use super::exit::Exit;
use super::field::Field;
use super::layer::{History, Layer, Path};
use super::style::{Credit, OUTLOOK_COST, SLACK};
use super::trail::Trail;
use super::window::{Id, Window};
use crate::bot::Turn;
use crate::rules::Cell;

const TICKS_PER_PATH: usize = 4;
const TICKS_PER_SITE: usize = 5;
/// Once exits have taken this much effort, only a path that ends with no debt will do.
const EXIT_EFFORT: u64 = 1200;

/// A path that keeps the invariant.
pub struct Found {
    pub cells: Vec<Cell>,
    pub exit: Exit,
}

pub struct Search<'a, 'b> {
    field: Field<'a>,
    trail: &'a mut Trail,
    turn: &'a mut Turn<'b>,
    history: History,
    /// The last step on which to eat.
    horizon: u32,
    slack: u32,
    exit_effort: u64,
    /// The first path to a meal that was proved safe, and its score.
    safe: Option<(f32, Found)>,
    /// Later paths that beat it, best first. A proof is dear, so theirs are left for the end.
    rivals: Vec<(f32, Vec<Id>)>,
}

impl<'a, 'b> Search<'a, 'b> {
    /// A search for `bonus`, or else for any apple. `None` if that is out of reach.
    pub fn new(
        window: &'a mut Window,
        trail: &'a mut Trail,
        turn: &'a mut Turn<'b>,
        bonus: Option<Cell>,
    ) -> Option<Self> {
        let goal = bonus.or_else(|| turn.nearest_apple())?;
        if turn.budget.is_spent() {
            return None;
        }
        let ticks = window.frame(turn.world.board(), &trail.streets, turn.snake.head(), goal)?;
        turn.budget
            .spend(ticks + window.sites.len() * TICKS_PER_SITE);
        let (horizon, slack) = match bonus.and(turn.world.bonus()) {
            Some(bonus) => (bonus.steps_left, 0),
            None => (window.sites.len() as u32, SLACK),
        };
        Some(Self {
            field: Field::new(window, trail, turn, bonus)?,
            history: History::default(),
            exit_effort: 0,
            safe: None,
            rivals: Vec::new(),
            trail,
            turn,
            horizon,
            slack,
        })
    }

    pub fn run(mut self) -> Option<Found> {
        let (field, debt) = (&self.field, self.trail.debt());
        let start = Path {
            end: field.window.id(self.trail.head()),
            paid_at: debt + self.turn.snake.growing() * debt.min(1),
            ..Path::default()
        };
        let [mut layer, mut next] = [(); 2].map(|()| Layer::new(field.waits.len(), start));
        let mut time = 0;
        while time < self.horizon && !layer.paths.is_empty() && !self.turn.budget.is_spent() {
            time += 1;
            self.field.advance(&layer, &mut next, time, self.horizon);
            // A path copies a bit set that grows with the window, and a roaming one has more moves.
            let copying = self.field.window.sites.len() / 1000;
            let ticks = (TICKS_PER_PATH + copying) << usize::from(self.field.style.roams);
            self.turn.budget.spend((layer.paths.len() + 1) * ticks);
            std::mem::swap(&mut layer, &mut next);
            self.history.record(&layer);
            let meal = layer.best(|path| self.field.is_goal(path.end).then_some(path.score));
            if let Some(meal) = meal {
                self.consider(self.history.trace(meal), layer.paths[meal].score);
            }
        }
        let rivals = std::mem::take(&mut self.rivals);
        let best = rivals.iter().find_map(|(_, path)| self.vouch(path));
        let best = best.or_else(|| Some(self.safe.take()?.1));
        best.or_else(|| self.set_out(&layer))
    }

    fn consider(&mut self, path: Vec<Id>, score: f32) {
        if let Some((to_beat, _)) = self.safe {
            let score = score + self.outlook_cost(&path);
            if score < to_beat {
                let place = self.rivals.partition_point(|rival| rival.0 <= score);
                self.rivals.insert(place, (score, path));
            }
        } else if let Some(found) = self.vouch(&path) {
            self.safe = Some((score + self.outlook_cost(&path), found));
            self.horizon = self.horizon.min(path.len() as u32 + self.slack);
        }
    }

    /// Nothing where the next apple is not the only one, or may be outside the window.
    fn outlook_cost(&mut self, path: &[Id]) -> f32 {
        let cells = self.field.window.sites.len();
        if self.field.style.credit != Credit::PastMeal || cells < self.trail.streets.area() {
            return 0.0;
        }
        self.turn.budget.spend(cells);
        OUTLOOK_COST * self.field.outlook_after(path)
    }

    /// Plays `path` on the trail, to see whether the invariant holds after its meal.
    fn vouch(&mut self, path: &[Id]) -> Option<Found> {
        let cells = self.field.window.cells(path);
        let tail_moves = (path.len() as u32 - 1).saturating_sub(self.turn.snake.growing());
        let may_owe = self.field.style.credit == Credit::PastMeal && self.exit_effort < EXIT_EFFORT;
        let budget = &mut *self.turn.budget;
        budget.spend(path.len() * TICKS_PER_PATH);
        let before = budget.effort();
        let exit = self.trail.attempt(|trail| {
            cells.iter().for_each(|&cell| trail.push(cell));
            trail.set_tail(trail.tail() + u64::from(tail_moves));
            match trail.debt() {
                0 => Some(Exit::default()),
                _ => may_owe.then(|| Exit::find(trail, budget))?,
            }
        });
        self.exit_effort += budget.effort() - before;
        Some(Found { cells, exit: exit? })
    }

    /// With no time left to find a meal, takes the most promising path until about half way,
    /// to a point where it has no debt. The next search has less far to look.
    fn set_out(&mut self, layer: &Layer) -> Option<Found> {
        if !self.turn.budget.is_spent() || self.turn.is_overdue() || self.history.is_empty() {
            return None;
        }
        let remaining = |path: &Path| self.field.remaining[usize::from(path.end)] as f32;
        let best =
            layer.best(|path| (remaining(path) > 0.0).then(|| path.score + remaining(path)))?;
        let mut cells = self.field.window.cells(&self.history.trace(best));
        let growing = self.turn.snake.growing() as usize;
        let mut stop = None;
        self.trail.attempt(|trail| {
            for (step, &cell) in (1..).zip(&cells) {
                trail.push(cell);
                trail.set_tail(trail.tail() + u64::from(step > growing));
                if trail.debt() == 0 && stop.is_none_or(|_| 2 * step <= cells.len()) {
                    stop = Some(step);
                }
            }
        });
        cells.truncate(stop?);
        let exit = Exit::default();
        Some(Found { cells, exit })
    }
}
