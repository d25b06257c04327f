//! The whole game as one function from inputs to a frame.

mod frame;
mod input;

use std::time::Duration;

pub use frame::{Frame, Request};
pub use input::{Input, Pad, Pointer, Stroke};

pub struct App;

impl App {
    pub fn frame(&mut self, _inputs: &[Input], _elapsed: Duration) -> Frame {
        Frame::default()
    }
}

/// What a game starts with.
pub struct Launch {
    pub level: Option<crate::level::Level>,
    pub seed: Option<u64>,
    pub entropy: u64,
    pub notice: Option<String>,
}

impl App {
    pub fn new(_launch: Launch) -> Self {
        Self
    }
}
