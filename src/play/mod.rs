//! The rules in time: the step clock, and who steers.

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
