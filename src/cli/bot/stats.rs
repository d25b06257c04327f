//! The statistics that `grass-snake bot` prints.

use std::fmt;
use std::ops::Add;
use std::time::Duration;

use serde::Serialize;

use crate::rules::{Outcome, Snake, World};

/// Sums over games. They are integers, so the order in which games end changes nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct BotStats {
    games: u64,
    won: u64,
    crashed: u64,
    drawn: u64,
    steps: u128,
    squared_steps: u128,
    /// The cells that snakes covered at the end.
    covered: u64,
    /// The cells that the snakes could reach.
    floor: u64,
}

/// The result of all games, to print as text or as JSON.
#[derive(Serialize)]
pub struct Report {
    games: u64,
    won: u64,
    crashed: u64,
    drawn: u64,
    gave_up: u64,
    mean_steps: f64,
    /// The standard error of `mean_steps`, or `None` after a single game.
    standard_error: Option<f64>,
    /// The share of the floor that was covered in the end.
    mean_fill: f64,
    cpu_ms_per_game: f64,
}

impl BotStats {
    /// The statistics of one finished game.
    pub fn of(end: &World) -> Self {
        let snakes = end.snakes();
        let steps = u128::from(end.steps());
        let floor = end.board().reachable_from(snakes.iter().map(Snake::head));
        Self {
            games: 1,
            won: (end.outcome() == Outcome::Won).into(),
            crashed: (end.outcome() == Outcome::Crashed).into(),
            drawn: (end.outcome() == Outcome::Draw).into(),
            steps,
            squared_steps: steps * steps,
            covered: snakes.iter().map(|snake| snake.len() as u64).sum(),
            floor: floor.len() as u64,
        }
    }

    pub fn report(&self, cpu: Duration) -> Report {
        let games = self.games as f64;
        let spread = u128::from(self.games) * self.squared_steps - self.steps * self.steps;
        let standard_error = (spread as f64 / (games - 1.0)).sqrt() / games;
        Report {
            games: self.games,
            won: self.won,
            crashed: self.crashed,
            drawn: self.drawn,
            gave_up: self.games - self.won - self.crashed - self.drawn,
            mean_steps: self.steps as f64 / games,
            standard_error: (self.games > 1).then_some(standard_error),
            mean_fill: self.covered as f64 / self.floor as f64,
            cpu_ms_per_game: cpu.as_micros() as f64 / (1000.0 * games),
        }
    }
}

impl Add for BotStats {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            won: self.won + other.won,
            crashed: self.crashed + other.crashed,
            drawn: self.drawn + other.drawn,
            steps: self.steps + other.steps,
            squared_steps: self.squared_steps + other.squared_steps,
            covered: self.covered + other.covered,
            floor: self.floor + other.floor,
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "won {} of {}", self.won, self.games)?;
        if self.drawn > 0 {
            write!(f, ", drew {}", self.drawn)?;
        }
        if self.won + self.drawn < self.games {
            let Self {
                crashed, gave_up, ..
            } = self;
            let percent = 100.0 * self.mean_fill;
            write!(
                f,
                " (crashed {crashed}, gave up {gave_up}, mean fill {percent:.1}%)"
            )?;
        }
        write!(f, "\nmean steps {:.1}", self.mean_steps)?;
        if let Some(error) = self.standard_error {
            write!(f, ", standard error {error:.1}")?;
        }
        write!(f, "\nCPU time {:.1} ms a game", self.cpu_ms_per_game)
    }
}
