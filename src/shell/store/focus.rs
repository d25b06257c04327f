//! Notices when the player comes back to the window, perhaps from another window of the game.

use std::mem;

use crate::app::Input;

/// Follows the window's focus from frame to frame.
#[derive(Default)]
pub struct FocusWatcher {
    awaits_focus: bool,
    awaits_input: bool,
}

impl FocusWatcher {
    /// Whether this frame brings the focus back, or the first input since the focus was lost. Both
    /// count, because not every system reports the focus, and a gamepad works without it.
    pub fn has_returned(&mut self, inputs: &[Input], is_focused: bool) -> bool {
        let mut has_returned = false;
        for input in inputs {
            if matches!(input, Input::FocusLost) {
                self.awaits_focus = true;
                self.awaits_input = true;
            } else {
                has_returned |= mem::take(&mut self.awaits_input);
            }
        }
        if is_focused && self.awaits_focus {
            *self = Self::default();
            has_returned = true;
        }
        has_returned
    }
}
