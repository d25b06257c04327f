//! Stands in for `gamepads.rs` on Linux without the `gamepad` feature, which needs libudev.

use super::inbox::Inbox;

pub const SUPPORTED: bool = false;

pub fn watch(_inbox: Inbox) {}
