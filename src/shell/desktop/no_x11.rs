//! Stands in for `x11/` on other systems.

use super::inbox::Inbox;

/// Never created, as there is no X server to search.
pub enum WindowFinder {}

impl WindowFinder {
    pub fn start() -> Option<Self> {
        None
    }

    pub fn find(self) -> Option<Window> {
        match self {}
    }
}

/// Never created, as there is no X11 window.
#[derive(Clone)]
pub enum Window {}

impl Window {
    pub fn wake(&self) {
        match *self {}
    }

    pub fn listen(self, _inbox: Inbox) {
        match self {}
    }
}
