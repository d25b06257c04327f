//! Works out where a snake is drawn between two steps of the rules.
//!
//! Positions are in cells, so `[4.5, 7.5]` is the middle of cell `[4, 7]`.

mod curve;
mod interpolation;
mod pose;

pub use interpolation::SnakeMotion;
pub use pose::{Crossing, PortalEdge, Pose, Segment};
