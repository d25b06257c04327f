//! What a menu holds: its heading, and entries that each stand for a command.

use crate::app::context::Context;
use crate::app::input::{Device, Key};
use crate::level::ThemeId;
use crate::view::menu::{Badge, Banner, Item, Menu, Value};
use crate::view::{FocalPoint, Theme, art};

/// One row of a menu, with the command `C` that choosing it gives.
pub struct Entry<C> {
    item: Item,
    command: C,
    shortcut: Option<Key>,
}

impl<C> Entry<C> {
    pub fn new(label: String, command: C) -> Self {
        Self {
            item: Item {
                label,
                ..Item::default()
            },
            command,
            shortcut: None,
        }
    }

    /// An entry that leads to another menu.
    pub fn submenu(label: String, command: C) -> Self {
        Self::new(label, command).value(Value::More)
    }

    /// An entry whose value changes with left and right.
    pub fn choice(label: String, value: String, command: C) -> Self {
        Self::new(label, command).value(Value::Choice(value))
    }

    pub fn switch(label: String, is_on: bool, command: C) -> Self {
        Self::new(label, command).value(Value::Switch(is_on))
    }

    pub fn value(mut self, value: Value) -> Self {
        self.item.value = value;
        self
    }

    /// Adds a second line under the label.
    pub fn detail(mut self, detail: String) -> Self {
        self.item.detail = detail;
        self
    }

    pub fn badge(mut self, badge: Badge) -> Self {
        self.item.badge = badge;
        self
    }

    pub fn icon(self, icon: art::Strip) -> Self {
        self.badge(Badge::Icon(icon))
    }

    /// Adds the picture with this name in the atlas, or the first if there is none.
    pub fn picture(self, name: &str) -> Self {
        self.themed_picture(name, ThemeId::default())
    }

    pub fn themed_picture(self, name: &str, theme: ThemeId) -> Self {
        let index = art::VIGNETTES.iter().position(|&picture| picture == name);
        self.badge(Badge::Picture(
            art::VIGNETTE.frame(index.unwrap_or(0)),
            Theme::of(theme),
        ))
    }

    /// Lets `key` choose this entry, and shows it in place of the icon to a player at a keyboard.
    pub fn shortcut(mut self, key: Key, context: &Context) -> Self {
        self.shortcut = Some(key);
        if context.device() == Device::KeyboardMouse {
            self.item.badge = Badge::Key(key.name().into());
        }
        self
    }
}

/// A menu as it is now. It is rebuilt from the state, so it never goes out of date.
pub struct MenuContent<C> {
    pub(super) view: Menu,
    /// The command and the shortcut of each item in `view`.
    pub(super) commands: Vec<(C, Option<Key>)>,
}

impl<C> MenuContent<C> {
    pub fn new(title: String, entries: impl IntoIterator<Item = Entry<C>>) -> Self {
        let split = |entry: Entry<C>| (entry.item, (entry.command, entry.shortcut));
        let (items, commands) = entries.into_iter().map(split).unzip();
        Self {
            view: Menu {
                title,
                items,
                ..Menu::default()
            },
            commands,
        }
    }

    pub fn banner(mut self, banner: Banner) -> Self {
        self.view.banner = banner;
        self
    }

    /// Adds lines of small text above the entries.
    pub fn caption(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        self.view.caption.extend(lines);
        self
    }

    /// Makes it a small panel of buttons over the board, placed clear of `focal_points`.
    pub fn dialog(mut self, focal_points: Vec<FocalPoint>) -> Self {
        self.view.dialog = Some(focal_points);
        self
    }
}
