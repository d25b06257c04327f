//! The rules in time: the step clock, and who steers.

mod driver;
mod game;
mod pointing;
mod swipe;

pub use game::{Game, Pace, Stride};
pub use pointing::point;
pub use swipe::{Swipe, nearest};
