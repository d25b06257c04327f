//! What each menu holds.

mod dialogs;
mod level;
mod levels;
mod modes;
mod party;
mod records;
mod runs;
mod settings;
mod twists;

use super::App;
use super::choices::Choice;
use super::controls::{Action, BINDINGS};
use super::round::Phase;
use super::workshop::Field;
use crate::edit::EditableLevel;
use crate::save::Settings;
use crate::view::art;
use crate::view::menu::{Badge, Banner, Item, Menu, Value};

pub use level::next_side;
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
    /// The campaign's, which is no menu to look at.
    Map,
    Modes,
    Custom,
    Twists,
    Party,
    Records,
    Settings,
    Look,
    Controls,
    Keys,
    /// Waits for the key for this one of `BINDINGS`.
    Rebind(usize),
    Levels,
    /// The stored level with this id.
    Design(u64),
    Delete(u64),
    // The editor's.
    Level,
    Size,
    Rules,
    LevelTwists,
    Type(Field),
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
    pub(super) fn new(label: &str, value: Value, choice: Choice) -> Self {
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

    pub(super) fn icon(label: &str, icon: art::Strip, choice: Choice) -> Self {
        Self::new(label, Value::None, choice).with(Badge::Icon(icon))
    }

    fn link(label: &str, icon: art::Strip, page: Page) -> Self {
        Self::new(label, Value::More, Choice::Open(page)).with(Badge::Icon(icon))
    }

    fn with(mut self, badge: Badge) -> Self {
        self.item.badge = badge;
        self
    }
}

impl App {
    pub(super) fn menu(&self, page: Page) -> Menu {
        let items: Vec<_> = self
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
            Page::Map => ("Campaign", Banner::None),
            Page::Modes => ("Modes", Banner::None),
            Page::Custom => ("Custom game", Banner::BoardPreview(120)),
            Page::Twists | Page::LevelTwists => ("Twists", Banner::None),
            Page::Party => ("Party", Banner::None),
            Page::Runs => ("Replays", Banner::None),
            Page::Share => ("Share", Banner::None),
            Page::Records => (
                "Records",
                Banner::Records(records::records(&self.save, self.today())),
            ),
            Page::Settings => ("Settings", Banner::None),
            Page::Look => ("Look", Banner::BoardPreview(54)),
            Page::Controls => ("Controls", Banner::None),
            Page::Keys => ("Keys", Banner::None),
            Page::Rebind(_) => ("Press a key", Banner::None),
            Page::Levels => ("My levels", Banner::None),
            Page::Design(_) | Page::Level => ("Level", Banner::None),
            Page::Delete(_) => ("Delete it?", Banner::None),
            Page::Size => ("Size", Banner::None),
            Page::Rules => ("Rules", Banner::None),
            Page::Type(field) => (
                field.title(),
                self.workshop
                    .as_ref()
                    .map_or(Banner::None, |shop| Banner::Typing {
                        text: shop.typed.clone(),
                        placeholder: field.text(shop.editor.level()),
                    }),
            ),
        };
        let caption = match page {
            Page::Party => self.lobby_caption(),
            Page::Type(field) => vec![field.question()],
            Page::Size => vec!["Shrinking cuts off the right and the bottom.".into()],
            Page::Design(id) | Page::Delete(id) => vec![self.design_name(id)],
            Page::Rebind(binding) => {
                vec![format!("The next key will be {}.", BINDINGS[binding].label)]
            }
            Page::Runs if items.len() == 1 => {
                vec!["Your latest and best games are kept here.".into()]
            }
            _ => Vec::new(),
        };
        Menu {
            title: title.into(),
            banner,
            caption,
            items,
            ..Menu::default()
        }
    }

    pub(super) fn entries(&self, page: Page) -> Vec<Entry> {
        let settings = &self.save.settings;
        let of_sketch = |entries: fn(&EditableLevel) -> Vec<Entry>| {
            self.workshop
                .as_ref()
                .map_or(Vec::new(), |shop| entries(shop.editor.level()))
        };
        match page {
            Page::Levels => self.level_list(),
            Page::Design(id) => levels::design_entries(id),
            Page::Delete(id) => levels::delete_entries(id),
            Page::Level => of_sketch(level::entries),
            Page::Size => of_sketch(|sketch| level::size_entries(sketch.size())),
            Page::Rules => of_sketch(level::rule_entries),
            Page::LevelTwists => {
                of_sketch(|sketch| twists::switches(sketch.level.rules.twists).collect())
            }
            Page::Type(field) => vec![Entry::icon("OK", art::PLAY, Choice::Accept(field))],
            Page::Pause | Page::Result | Page::Offer => self.dialog_entries(page),
            Page::Main => self.main_entries(),
            Page::Map => self.map_entries(),
            Page::Modes => modes::entries(&self.save, self.today()),
            Page::Custom => modes::custom_entries(settings),
            Page::Twists => twists::entries(settings.twists(), self.twistable_mode()),
            Page::Party => self.lobby_entries(),
            Page::Runs => runs::entries(&self.shelf, &self.round.tally),
            Page::Share => runs::share_entries(self.show.is_none() && self.is_daily()),
            Page::Records => Vec::new(),
            Page::Settings => settings::entries(settings),
            Page::Look => settings::look_entries(settings),
            Page::Controls => settings::control_entries(settings),
            Page::Keys => settings::key_entries(settings),
            Page::Rebind(binding) => {
                let key = Value::Key(BINDINGS[binding].key(settings).into());
                vec![Entry::new("Keep the old one", key, Choice::Back)]
            }
        }
    }

    pub(super) fn first_focus(&self, page: Page) -> usize {
        let is_current = |entry: &Entry| matches!(entry.choice, Choice::Play(mode) if mode == self.course.mode_name().unwrap_or(&self.save.settings.mode));
        if page == Page::Modes {
            self.entries(page).iter().position(is_current).unwrap_or(0)
        } else if page == Page::Map {
            self.current_stop().index()
        } else {
            0
        }
    }

    fn main_entries(&self) -> Vec<Entry> {
        let mut entries = vec![match self.round.phase {
            Phase::Ready => Entry::icon("Play", art::PLAY, Choice::Resume),
            Phase::Counting(_) | Phase::Running => Entry::icon("Resume", art::PLAY, Choice::Resume),
            Phase::Over(_) => Entry::icon("New game", art::AGAIN, Choice::Act(Action::Restart)),
        }];
        entries.extend([
            Entry::link("Campaign", art::SIGNPOST, Page::Map),
            Entry::link("Modes", art::GRID, Page::Modes),
            Entry::link("Twists", art::SPIRAL, Page::Twists),
            Entry::link("Party", art::PEOPLE, Page::Party),
            Entry::link("Level editor", art::SHAPE, Page::Levels),
            Entry::link("Replays", art::FILM, Page::Runs),
            Entry::icon("Demo", art::ROBOT, Choice::Demo),
            Entry::link("Settings", art::GEAR, Page::Settings),
            Entry::link("Records", art::TROPHY, Page::Records),
        ]);
        entries.extend(
            self.can_quit
                .then(|| Entry::icon("Quit", art::CROSS, Choice::Quit)),
        );
        entries
    }
}
