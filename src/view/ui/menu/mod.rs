//! Menus: their contents, their layout, their drawing and their text for screen readers.

mod draw;
mod layout;
mod records;
mod speech;

use crate::level::SkinId;
use crate::save::LevelSummary;
use crate::view::gfx::art::Strip;
use crate::view::{FocalPoint, Rect, Theme};

pub use draw::draw;
pub use layout::{Hit, MenuLayout};
pub use records::{Records, Total};

/// The contents of a menu or a dialog.
#[derive(Default)]
pub struct Menu {
    pub title: String,
    pub banner: Banner,
    /// Lines of small text under the banner.
    pub caption: Vec<String>,
    pub items: Vec<Item>,
    /// If set, the menu is a small panel of buttons that keeps clear of these points on the board.
    /// Otherwise it is centred over a dimmed background, and has a back button.
    pub dialog: Option<Vec<FocalPoint>>,
}

/// What stands between the title and the items.
#[derive(Default)]
pub enum Banner {
    #[default]
    None,
    /// The game's logo, which replaces the title.
    Logo,
    Score {
        food: Strip,
        score: u64,
        best: Option<u64>,
    },
    /// How many of three stars have popped in.
    Stars(f32),
    /// A progress bar, from 0 to 1.
    Progress(f32),
    Standings(Vec<Standing>),
    /// A text field. The placeholder shows while it is empty.
    Typing {
        text: String,
        placeholder: String,
    },
    /// An empty space of this height, in which the app draws a board.
    BoardPreview(i32),
    Records(Records),
}

/// One player's row on a scoreboard.
pub struct Standing {
    pub skin: SkinId,
    pub name: String,
    pub wins: u32,
    pub needed: u32,
}

/// One row or button of a menu.
#[derive(Default)]
pub struct Item {
    pub badge: Badge,
    pub label: String,
    pub detail: String,
    pub value: Value,
}

/// The picture in front of an item's label.
#[derive(Default)]
pub enum Badge {
    #[default]
    None,
    Icon(Strip),
    /// A head in this skin. It is faint if the flag is false, for a snake that is not playing.
    Snake(SkinId, bool),
    Key(String),
    Picture(Rect, &'static Theme),
    Level(LevelSummary, &'static Theme),
}

/// The value or control after an item's label.
#[derive(Default)]
pub enum Value {
    #[default]
    None,
    /// The item opens another menu.
    More,
    /// One of several options, which left and right step through.
    Choice(String),
    /// A text that is changed on the screen that the item opens.
    Text(String),
    /// A volume from 0 to 10.
    Volume(u8),
    Switch(bool),
    Key(String),
    /// A score, and whether it is a best.
    Score(u64, bool),
}

impl Item {
    /// Whether left and right change the item's value.
    pub fn is_adjustable(&self) -> bool {
        matches!(self.value, Value::Choice(_) | Value::Volume(_))
    }
}
