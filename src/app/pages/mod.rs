//! What each menu holds.

mod dialogs;
mod modes;
mod records;
mod runs;
mod settings;

use super::App;
use super::choices::Choice;
use super::controls::{Action, BINDINGS};
use super::round::Phase;
use crate::save::Settings;
use crate::view::art;
use crate::view::menu::{Badge, Banner, Item, Menu, Value};

pub use settings::skin;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Pause,
    Result,
    /// What can be done with a replay.
    Offer,
    Share,
    Runs,
    Main,
    Modes,
    Custom,
    Records,
    Settings,
    Look,
    Controls,
    /// Waits for the key for this one of `BINDINGS`.
    Rebind(usize),
}

impl Page {
    /// Whether it leaves the board and the HUD in view.
    pub fn is_dialog(self) -> bool {
        matches!(self, Self::Pause | Self::Result | Self::Offer)
    }
}

/// An item, and what it does.
pub struct Entry {
    item: Item,
    pub choice: Choice,
}

impl Entry {
    fn new(label: &str, value: Value, choice: Choice) -> Self {
        Self {
            item: Item {
                label: label.into(),
                value,
                ..Item::default()
            },
            choice,
        }
    }

    fn setting(label: &str, value: Value, adjust: fn(&mut Settings, i32)) -> Self {
        Self::new(label, value, Choice::Adjust(adjust))
    }

    fn link(label: &str, page: Page) -> Self {
        Self::new(label, Value::More, Choice::Open(page))
    }

    fn with(mut self, badge: Badge) -> Self {
        self.item.badge = badge;
        self
    }
}

impl App {
    pub(super) fn menu(&self, page: Page) -> Menu {
        let items = self
            .entries(page)
            .into_iter()
            .map(|entry| entry.item)
            .collect();
        let (title, banner) = match page {
            Page::Pause | Page::Result | Page::Offer => {
                return Menu {
                    items,
                    ..self.dialog(page)
                };
            }
            Page::Main => ("Menu", Banner::Logo),
            Page::Modes => ("Modes", Banner::None),
            Page::Custom => ("Custom game", Banner::None),
            Page::Runs => ("Replays", Banner::None),
            Page::Share => ("Share", Banner::None),
            Page::Records => (
                "Records",
                Banner::Table(records::table(&self.save, self.today())),
            ),
            Page::Settings => ("Settings", Banner::None),
            Page::Look => ("Look", Banner::Lawn),
            Page::Controls => ("Controls", Banner::None),
            Page::Rebind(_) => ("Press a key", Banner::None),
        };
        Menu {
            title: title.into(),
            banner,
            items,
            ..Menu::default()
        }
    }

    pub(super) fn entries(&self, page: Page) -> Vec<Entry> {
        let settings = &self.save.settings;
        match page {
            Page::Pause | Page::Result | Page::Offer => self.dialog_entries(page),
            Page::Main => self.main_entries(),
            Page::Modes => modes::entries(&self.save, self.today()),
            Page::Custom => modes::custom_entries(settings),
            Page::Runs => runs::entries(&self.shelf, &self.round.tally),
            Page::Share => runs::share_entries(self.show.is_none() && self.is_daily()),
            Page::Records => Vec::new(),
            Page::Settings => settings::entries(settings),
            Page::Look => settings::look_entries(settings),
            Page::Controls => settings::control_entries(settings),
            Page::Rebind(binding) => {
                let key = Value::Key(BINDINGS[binding].key(settings).into());
                vec![Entry::new(
                    &format!("{}: keep", BINDINGS[binding].label),
                    key,
                    Choice::Back,
                )]
            }
        }
    }

    pub(super) fn first_focus(&self, page: Page) -> usize {
        let is_current = |entry: &Entry| matches!(entry.choice, Choice::Play(mode) if mode == self.save.settings.mode);
        if page == Page::Modes {
            self.entries(page).iter().position(is_current).unwrap_or(0)
        } else {
            0
        }
    }

    fn main_entries(&self) -> Vec<Entry> {
        let resume = match self.round.phase {
            Phase::Ready => Some("Play"),
            Phase::Counting(_) | Phase::Running => Some("Resume"),
            Phase::Over(_) => None,
        };
        let resume = resume.map(|label| {
            Entry::new(label, Value::None, Choice::Resume).with(Badge::Icon(art::PLAY))
        });
        let rest = [
            Entry::new("New game", Value::None, Choice::Act(Action::Restart))
                .with(Badge::Icon(art::AGAIN)),
            Entry::link("Modes", Page::Modes).with(Badge::Icon(art::GRID)),
            Entry::link("Replays", Page::Runs).with(Badge::Icon(art::FILM)),
            Entry::new("Demo", Value::None, Choice::Demo).with(Badge::Icon(art::ROBOT)),
            Entry::link("Settings", Page::Settings).with(Badge::Icon(art::GEAR)),
            Entry::link("Records", Page::Records).with(Badge::Icon(art::TROPHY)),
        ];
        resume.into_iter().chain(rest).collect()
    }
}
