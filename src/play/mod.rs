//! The rules in time: the step clock, and who steers.

mod adviser;
mod driver;
mod game;
mod pointing;
mod seats;
mod swipe;

pub use adviser::Adviser;
pub use game::{Game, Pace, Stride};
pub use pointing::point;
pub use swipe::{Swipe, nearest};
