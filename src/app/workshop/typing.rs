//! The page that asks for a line of text.

use crate::app::controls::Device;
use crate::app::pages::Page;
use crate::app::{App, Input, Request};
use crate::edit::EditableLevel;
use crate::level::parse_size;
use crate::rules::MAX_SIDE;
use crate::sound::Cue;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name,
    About,
    Size,
}

impl Field {
    pub fn title(self) -> &'static str {
        ["Name", "Hint", "Size"][self as usize]
    }

    fn longest(self) -> usize {
        [28, 80, 12][self as usize]
    }

    pub fn question(self) -> String {
        match self {
            Self::Size => "Width and height, like 25x19".into(),
            _ => format!("{}, in up to {} characters", self.title(), self.longest()),
        }
    }

    pub fn text(self, sketch: &EditableLevel) -> String {
        match self {
            Self::Name => sketch.level.name.clone(),
            Self::About => sketch.level.about.clone(),
            Self::Size => format!("{}×{}", sketch.size().x, sketch.size().y),
        }
    }
}

impl App {
    /// A phone has no keys but those that the platform brings up.
    pub(in crate::app) fn ask_for(&mut self, field: Field) {
        let has_keys = self.likely_device() != Device::Touch;
        let Some(shop) = &mut self.workshop else {
            return;
        };
        // A hint is long enough to be worth mending, and the others are typed anew.
        let text = field.text(shop.level());
        shop.typed = if field == Field::About {
            text.clone()
        } else {
            String::new()
        };
        self.open(Page::Type(field));
        self.out.requests.extend((!has_keys).then(|| Request::Ask {
            question: field.question(),
            answer: text,
        }));
    }

    /// Takes `input` unless the page's buttons should.
    pub(super) fn type_in(&mut self, field: Field, input: &Input) -> bool {
        let Some(shop) = &mut self.workshop else {
            return false;
        };
        let mut append = |text: &str| {
            let room = field.longest().saturating_sub(shop.typed.chars().count());
            // The space that chose the field may arrive after it.
            let text = if shop.typed.is_empty() {
                text.trim_start()
            } else {
                text
            };
            (shop.typed).extend(text.chars().filter(|c| !c.is_control()).take(room));
        };
        match input {
            Input::Typed(character) => append(&character.to_string()),
            Input::Opened(text) => append(text),
            Input::Answer(None) => self.back(),
            Input::Answer(Some(text)) => {
                shop.typed = text.trim().chars().take(field.longest()).collect();
                self.accept(field);
            }
            Input::Key(key) | Input::Repeat(key) if key == "Backspace" => drop(shop.typed.pop()),
            Input::Key(key) => return key != "Escape" && !key.ends_with("Enter"),
            _ => return false,
        }
        true
    }

    pub(in crate::app) fn accept(&mut self, field: Field) {
        let Some(shop) = &mut self.workshop else {
            return;
        };
        let text = shop.typed.trim();
        match (field, parse_size(text)) {
            (Field::About, _) => shop.editor.amend(&|level| level.about = text.into()),
            _ if text.is_empty() => {}
            (Field::Name, _) => shop.editor.amend(&|level| level.name = text.into()),
            (Field::Size, Some(size)) => shop.editor.resize(size),
            (Field::Size, None) => {
                let rule = format!("Type a width and a height from 1 to {MAX_SIDE}, like 25x19.");
                return self.notices.reply(&rule);
            }
        }
        self.notices.drop_reply();
        self.pages.pop();
        self.out.cues.push(Cue::Confirm);
    }
}
