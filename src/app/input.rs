//! Everything that enters the game, as plain data.

use glam::Vec2;

use super::controls::Device;
use crate::save::{Run, Save, StoredLevel};
use crate::view::WindowMetrics;

/// Positions are in physical pixels from the top left of the window.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A key went down. Names are those of miniquad's `KeyCode`, such as
    /// `Up`, `W`, `Space` and `Escape`.
    Key(String),
    /// A key is being held.
    Repeat(String),
    /// What a key press means as text. It comes beside the press.
    Typed(char),
    /// To [`super::Request::Ask`]; `None` if the player declined.
    Answer(Option<String>),
    /// The system's chords for these.
    Undo,
    Redo,
    Pointer(Pointer, PointerPhase, Vec2),
    RightClick,
    RightRelease,
    /// Notches away from the player.
    Wheel(i32),
    /// A button of the gamepad with this number went down, or its stick was pushed to a new side.
    Pad(usize, PadButton),
    FocusLost,
    /// The platform entered or left full screen, or refused to.
    FullScreen(bool),
    /// Sent before the first frame, and on every change.
    Window(WindowMetrics),
    /// The system's preference, sent like `WindowMetrics`.
    PrefersReducedMotion(bool),
    /// Whether the main pointer is a finger, sent like `WindowMetrics`.
    PrefersTouch(bool),
    /// Seconds since 1970 began in UTC, sent like `WindowMetrics`.
    Clock(u64),
    /// Text that was pasted, or that of a dropped file.
    Opened(String),
    /// What storage holds, with the records of other windows.
    Stored(Box<Save>),
    /// All stored runs, after another window may have changed them.
    StoredRuns(Vec<Run>),
    /// All stored levels, after another window may have changed them.
    StoredLevels(Vec<StoredLevel>),
    /// Something that the player should be told.
    Notice(String),
    /// The same for how a request went, or why a file will not open. The next one replaces it.
    Reply(String),
    /// The window is about to close, and this frame is the last.
    Closing,
}

impl Input {
    /// What the player used, if this came from a deliberate act.
    pub(super) fn device(&self) -> Option<Device> {
        match self {
            Self::Key(_)
            | Self::RightClick
            | Self::Pointer(Pointer::Mouse, PointerPhase::Down, _) => Some(Device::KeyboardMouse),
            Self::Pointer(Pointer::Finger(_), PointerPhase::Down, _) => Some(Device::Touch),
            Self::Pad(pad, _) => Some(Device::Gamepad(*pad)),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// The mouse and its main button. It also moves while the button is up.
    Mouse,
    Finger(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    Down,
    Move,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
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
