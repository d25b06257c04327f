//! Draws snakes: their animation, body and head.

pub mod animation;
pub mod body;
pub mod head;
pub mod metrics;
pub mod piece;
mod sprites;
