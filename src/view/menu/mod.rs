//! Menus: what one holds, where its parts go, and how they are drawn.

mod draw;
mod plan;
mod records;

use std::rc::Rc;

use super::art::Strip;
use super::{FocalPoint, Rect, Theme};
use crate::edit::EditableLevel;

pub use draw::draw;
pub use plan::{Hit, MenuLayout};
pub use records::{Records, Total};

#[derive(Default)]
pub struct Menu {
    pub title: String,
    pub banner: Banner,
    /// Lines of small text under the banner.
    pub caption: Vec<String>,
    pub items: Vec<Item>,
    /// A small panel of buttons, which keeps clear of these points on the board.
    /// Any other menu stands in the middle over a veil, with a button to go back.
    pub dialog: Option<Vec<FocalPoint>>,
}

/// What stands between the title and the items.
#[derive(Default)]
pub enum Banner {
    #[default]
    None,
    /// Takes the title's place.
    Logo,
    Score {
        food: Strip,
        score: u64,
        best: Option<u64>,
    },
    /// How many of three have popped in.
    Stars(f32),
    Standings(Vec<Standing>),
    /// What has been typed, and what stands there until something is.
    Typing {
        text: String,
        placeholder: String,
    },
    /// Room of this height for the app to show a board in.
    BoardPreview(i32),
    Records(Records),
}

/// A seat on a scoreboard.
pub struct Standing {
    pub skin: usize,
    pub name: String,
    pub wins: u32,
    pub needed: u32,
}

#[derive(Default)]
pub struct Item {
    pub badge: Badge,
    pub label: String,
    pub detail: String,
    pub value: Value,
}

/// What stands in front of a label.
#[derive(Default)]
pub enum Badge {
    #[default]
    None,
    Icon(Strip),
    /// A head in this skin, faint if the snake is not there.
    Snake(usize, bool),
    Key(String),
    Picture(Rect, &'static Theme),
    Level(Rc<EditableLevel>, &'static Theme),
}

/// What stands after a label.
#[derive(Default)]
pub enum Value {
    #[default]
    None,
    /// It leads to another menu.
    More,
    Choice(String),
    /// It leads to where this is changed.
    Text(String),
    /// From 0 to 10.
    Volume(u8),
    Switch(bool),
    Key(String),
    /// A score, and whether it is a best.
    Score(u64, bool),
}

impl Menu {
    /// For a screen reader: the item in focus, or all of the records.
    pub fn spoken(&self, focus: usize) -> String {
        let words = match (&self.banner, self.items.get(focus)) {
            (Banner::Records(records), _) => records.spoken(),
            (Banner::Typing { text, .. }, _) => format!("{text}. Type, and press Enter."),
            (_, item) => item.map(Item::spoken).unwrap_or_default(),
        };
        let words = self
            .caption
            .iter()
            .fold(words, |words, line| format!("{words} {line}"));
        if let Banner::Standings(_) | Banner::Stars(_) = self.banner {
            format!(
                "{}{} {words}",
                self.title,
                if self.title.ends_with('!') { "" } else { "." }
            )
        } else if self.dialog.is_some() {
            words
        } else {
            format!("{}: {words}", self.title)
        }
    }
}

impl Item {
    /// Whether left and right change it.
    pub fn is_adjustable(&self) -> bool {
        matches!(self.value, Value::Choice(_) | Value::Volume(_))
    }

    fn spoken(&self) -> String {
        let value = match &self.value {
            Value::None | Value::More => String::new(),
            Value::Choice(text) | Value::Text(text) | Value::Key(text) => format!(": {text}"),
            Value::Volume(level) => format!(": {level} of 10"),
            Value::Switch(on) => format!(": {}", if *on { "on" } else { "off" }),
            Value::Score(score, is_best) => {
                format!(", {} {score}", if *is_best { "best" } else { "score" })
            }
        };
        format!("{}{value}. {}", self.label, self.detail)
            .trim_end()
            .into()
    }
}
