//! What enters the game, and what keys, buttons and pointers mean.

mod bindings;
mod controller;
mod events;
mod keymap;
mod keys;
mod pointer;

pub use bindings::{Action, NavInput};
pub use controller::Controller;
pub use events::{Device, Input, PadButton};
pub use keymap::{Keymap, PLAYTEST_KEY};
pub use keys::Key;
pub(crate) use keys::with_keys;
pub use pointer::{Pointer, PointerPhase, PressTracker};
