//! Where a snake is between steps: cells and a phase in, segments out.
//!
//! Positions are in cells, so `[4.5, 7.5]` is the middle of cell `[4, 7]`.

mod curve;
mod glide;
mod pose;

pub use glide::Glide;
pub use pose::{Crossing, Gate, Pose, Segment};
