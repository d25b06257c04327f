//! The rules of the game. [`World::step`] takes a direction for each seat and returns the events.
//!
//! There are no floats, clocks or I/O here, so a seed and the moves give the same game on every
//! platform. Stored replays rely on that, so the result of a step may never change.
//!
//! A *seat* is a snake that a player or a bot steers. Every snake is one, except the second snake
//! of the `mirror` twist. A *meal* is an apple eaten.

mod board;
mod collision;
mod dead_ends;
mod direction;
mod error;
mod event;
mod food;
mod grid;
mod item;
mod layout;
mod random;
mod settings;
mod snake;
mod twists;
mod work;
mod world;

pub use board::{Board, Portal};
pub use dead_ends::Placement;
pub use direction::Direction;
pub use error::RulesError;
pub use event::{Event, Outcome};
pub use food::Bonus;
pub use item::{Crate, Item};
pub use layout::{Layout, PortalPair};
pub use settings::{Goal, Rules};
pub use snake::{BodyCell, Snake};
pub use twists::{Twist, Twists};
pub use world::World;

/// A position on the board, from `[0, 0]` at the top left.
pub type Cell = glam::IVec2;

/// The most cells along one side of a board.
pub const MAX_SIDE: i32 = 1000;

/// The most snakes on a map, which has a digit for each.
pub const MAX_SNAKES: usize = 6;

/// No apple is added to a board that holds this many.
pub const MAX_APPLES: u32 = 1000;
