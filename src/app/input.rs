//! Everything that enters the game, as plain data.

use glam::Vec2;

use crate::view::Screen;

/// Positions are in physical pixels from the top left of the window.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A key went down; repeats are not sent. Names are those of miniquad's `KeyCode`, such as
    /// `Up`, `W`, `Space` and `Escape`.
    Key(String),
    Pointer(Pointer, Stroke, Vec2),
    RightClick,
    /// A gamepad's button went down, or its stick was pushed to a new side.
    Pad(Pad),
    FocusLost,
    /// Sent before the first frame, and on every change.
    Screen(Screen),
    /// The system's preference, sent like `Screen`.
    PrefersReducedMotion(bool),
    /// The window is about to close, and this frame is the last.
    Closing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// The mouse and its main button. It also moves while the button is up.
    Mouse,
    Finger(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Down,
    Move,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pad {
    Up,
    Right,
    Down,
    Left,
    /// The bottom face button.
    Confirm,
    /// The right face button.
    Back,
    Start,
    LeftShoulder,
    RightShoulder,
}
