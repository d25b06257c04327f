//! Stands in for `x11/` on other systems.

use super::inbox::Inbox;

pub enum Lookout {}

impl Lookout {
    pub fn post() -> Option<Self> {
        None
    }

    pub fn find(self) -> Option<Window> {
        match self {}
    }
}

#[derive(Clone)]
pub enum Window {}

impl Window {
    pub fn wake(&self) {
        match *self {}
    }

    pub fn attend(self, _inbox: Inbox) {
        match self {}
    }
}
