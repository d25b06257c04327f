//! What each system adds to miniquad's window.

use macroquad::miniquad::window;

use super::inbox::Inbox;
use crate::shell::layout::Layout;

/// The open window, as the system's own calls reach it.
pub trait NativeWindow {
    /// The queue whose inputs wake this window.
    fn inbox(&self) -> &Inbox;

    /// The keyboard layout that is active now.
    fn layout(&mut self) -> Option<Layout>;

    /// How much miniquad's wheel events add up to for one notch.
    fn wheel_notch(&self) -> f32 {
        1.0
    }

    /// Whether the window is known to have the focus, whatever miniquad reports.
    fn keeps_focus(&self) -> bool {
        false
    }

    fn set_full_screen(&self, on: bool) {
        window::set_fullscreen(on);
    }

    /// Lets the player choose a file, without waiting. The result comes through the inbox.
    fn pick_file(&self);

    /// Called with `true` when the game stops asking for frames, and `false` when a frame begins.
    fn set_resting(&self, _is_resting: bool) {}
}
