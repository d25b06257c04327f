//! Everything that enters the game, as plain data.

use glam::Vec2;

use super::{Key, Pointer, PointerPhase};
use crate::save::{Run, Save, StoredLevel};
use crate::view::WindowMetrics;

/// One event from the platform. Positions are in physical pixels from the top left of the window.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A key went down. It is named by its label, or by its position if the label is no [`Key`].
    Key(Key),
    /// A key is being held.
    Repeat(Key),
    /// The key in this position, as a US keyboard names it, has another label on the player's layout.
    /// It is sent once the platform knows, and at the latest just before that key's press.
    KeyLabel {
        position: Key,
        label: Key,
    },
    /// The character that a key press types. It comes in addition to the press.
    Typed(char),
    /// The answer to [`crate::app::Request::Ask`], or `None` if the player declined.
    Answer(Option<String>),
    /// The system's shortcut for undo, such as Ctrl+Z.
    Undo,
    Redo,
    Pointer(Pointer, PointerPhase, Vec2),
    RightClick,
    RightRelease,
    /// The wheel turned by this many notches away from the player.
    Wheel(i32),
    /// A button of the gamepad with this number went down, or its stick was pushed to a new side.
    Pad(usize, PadButton),
    FocusLost,
    /// The platform entered or left full screen, or refused to.
    FullScreen(bool),

    // These four are sent before the first frame, and again on every change.
    Window(WindowMetrics),
    PrefersReducedMotion(bool),
    /// Whether the main pointer is a finger.
    PrefersTouch(bool),
    /// The time in seconds since the start of 1970 in UTC.
    Clock(u64),

    /// Text that was pasted or dropped.
    Opened(String),
    /// A file that was dropped or picked. `name` has no folders in it.
    OpenedFile {
        name: String,
        text: String,
    },
    /// The save as storage holds it, with the records of other windows.
    Stored(Box<Save>),
    /// All stored runs, after another window may have changed them.
    StoredRuns(Vec<Run>),
    /// All stored levels, after another window may have changed them.
    StoredLevels(Vec<StoredLevel>),
    /// The ids of the levels whose latest change could not be stored. It is sent whenever they change.
    UnstoredLevels(Vec<u64>),
    /// Whether the browser may erase what is stored without being asked to.
    StorageIsTemporary(bool),
    /// Something that the player must be told.
    Notice(String),
    /// How a request went, or why a file does not open. The next reply replaces it.
    Reply(String),
    /// The window is about to close, and this frame is the last.
    Closing,
}

impl Input {
    /// Whether it shows that somebody is at the game. The clock and other windows do not.
    pub fn is_activity(&self) -> bool {
        !matches!(
            self,
            Self::Clock(_) | Self::Stored(_) | Self::StoredRuns(_) | Self::StoredLevels(_)
        )
    }

    /// The device that the player used, if this is a press or a touch.
    pub fn device(&self) -> Option<Device> {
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

/// What the player plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    KeyboardMouse,
    Touch,
    Gamepad(usize),
}

/// A button of a gamepad. The four directions also come from its stick.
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
