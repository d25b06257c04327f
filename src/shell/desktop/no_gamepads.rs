//! Stands in for `gamepads.rs` on Linux without the `gamepad` feature, which needs libudev.

use std::time::Duration;

use crate::app::Input;

pub enum Gamepads {}

impl Gamepads {
    pub fn open() -> Option<Self> {
        None
    }

    pub fn take(&mut self) -> Vec<Input> {
        match *self {}
    }

    pub fn wait(&mut self, _longest: Duration) {
        match *self {}
    }
}
