//! What each menu holds.

mod modes;
mod records;
mod settings;

use super::App;
use super::choices::Choice;
use super::controls::{self, Action, BINDINGS, Device};
use super::round::Phase;
use crate::save::Settings;
use crate::view::art::{self, Strip};
use crate::view::menu::{Badge, Banner, Item, Menu, Value};

pub use settings::skin;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Pause,
    Result,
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
        matches!(self, Self::Pause | Self::Result)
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
        let (title, banner) = match page {
            Page::Pause => ("Paused".into(), Banner::None),
            Page::Result => (self.verdict().into(), self.score_banner()),
            Page::Main => ("Menu".into(), Banner::Logo),
            Page::Modes => ("Modes".into(), Banner::None),
            Page::Custom => ("Custom game".into(), Banner::None),
            Page::Records => ("Records".into(), Banner::Table(records::table(&self.save))),
            Page::Settings => ("Settings".into(), Banner::None),
            Page::Look => ("Look".into(), Banner::Lawn),
            Page::Controls => ("Controls".into(), Banner::None),
            Page::Rebind(_) => ("Press a key".into(), Banner::None),
        };
        let items = self
            .entries(page)
            .into_iter()
            .map(|entry| entry.item)
            .collect();
        Menu {
            title,
            banner,
            items,
            dialog: page.is_dialog().then(|| self.sights()),
        }
    }

    pub(super) fn entries(&self, page: Page) -> Vec<Entry> {
        let settings = &self.save.settings;
        let again = |label| self.button(label, art::AGAIN, Action::Restart);
        let menu = || self.button("Menu", art::BURGER, Action::Menu);
        match page {
            Page::Pause => vec![
                self.button("Resume", art::PLAY, Action::Pause),
                again("New game"),
                menu(),
            ],
            Page::Result if self.round.game.is_replay() => vec![again("Watch again"), menu()],
            Page::Result => vec![again("Play again"), menu()],
            Page::Main => self.main_entries(),
            Page::Modes => modes::entries(&self.save),
            Page::Custom => modes::custom_entries(settings),
            Page::Records => Vec::new(),
            Page::Settings => settings::entries(settings),
            Page::Look => settings::look_entries(settings),
            Page::Controls => settings::control_entries(settings),
            Page::Rebind(binding) => {
                let label = BINDINGS[binding].label;
                let key = Value::Key(BINDINGS[binding].key(settings).into());
                vec![Entry::new(&format!("Keep {label} on"), key, Choice::Back)]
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
            Entry::link("Settings", Page::Settings).with(Badge::Icon(art::GEAR)),
            Entry::link("Records", Page::Records).with(Badge::Icon(art::TROPHY)),
        ];
        resume.into_iter().chain(rest).collect()
    }

    /// A dialog's button shows its key to someone who has keys.
    fn button(&self, label: &str, icon: Strip, action: Action) -> Entry {
        let key = controls::key_for(action, &self.save.settings);
        let badge = if self.likely_device() == Device::Desk {
            Badge::Key(key.into())
        } else {
            Badge::Icon(icon)
        };
        Entry::new(label, Value::None, Choice::Act(action)).with(badge)
    }

    fn verdict(&self) -> &'static str {
        match () {
            () if self.round.is_won() => "You won!",
            () if self.round.is_record => "New best!",
            () if self.world().snakes()[0].alive() => "The end",
            () => "Game over",
        }
    }

    fn score_banner(&self) -> Banner {
        Banner::Score {
            food: self.style().food,
            score: self.round.score(),
            best: self.best(),
        }
    }
}

fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}
