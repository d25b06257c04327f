//! Runs the rules in real time: the step clock, and who steers each snake.

mod bot_driver;
mod driver;
mod game;
mod pointing;
mod seats;
mod swipe;

pub use bot_driver::BotDriver;
pub use game::{Game, Pace, StepProgress};
pub use pointing::point;
pub use swipe::{Swipe, nearest};
