//! A line of text that the player types for a level: its name, its hint or its size.

use crate::edit::{EditableLevel, Editor};
use crate::level::parse_size;
use crate::rules::MAX_SIDE;
use crate::{text, tr};

/// What is being typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Name,
    Hint,
    Size,
}

impl Field {
    pub fn title(self) -> String {
        match self {
            Self::Name => tr!("field-name"),
            Self::Hint => tr!("field-hint"),
            Self::Size => tr!("field-size"),
        }
    }

    pub fn question(self) -> String {
        match self {
            Self::Name => tr!("field-name-question", limit = self.max_characters()),
            Self::Hint => tr!("field-hint-question", limit = self.max_characters()),
            Self::Size => tr!("field-size-question"),
        }
    }

    /// What `level` has for it now.
    pub fn value(self, level: &EditableLevel) -> String {
        match self {
            Self::Name => level.level.name.clone(),
            Self::Hint => level.level.about.clone(),
            Self::Size => text::size(level.size()),
        }
    }

    fn max_characters(self) -> usize {
        match self {
            Self::Name => 28,
            Self::Hint => 80,
            Self::Size => 12,
        }
    }
}

/// A field with what has been typed into it so far.
#[derive(Clone)]
pub struct TextField {
    pub field: Field,
    pub text: String,
}

impl TextField {
    /// A hint is long enough to be worth correcting. The others are typed anew.
    pub fn new(field: Field, level: &EditableLevel) -> Self {
        let text = if field == Field::Hint {
            field.value(level)
        } else {
            String::new()
        };
        Self { field, text }
    }

    pub fn append(&mut self, text: &str) {
        let room = self
            .field
            .max_characters()
            .saturating_sub(self.text.chars().count());
        // The space that chose the field may arrive after it has opened.
        let text = if self.text.is_empty() {
            text.trim_start()
        } else {
            text
        };
        self.text
            .extend(text.chars().filter(|c| !c.is_control()).take(room));
    }

    /// Puts the text into the level. An empty name or size leaves the old one. The error is a message.
    pub fn apply(&self, editor: &mut Editor) -> Result<(), String> {
        let text = self.text.trim();
        match self.field {
            Field::Hint => editor.amend(|level| level.about = text.into()),
            _ if text.is_empty() => {}
            Field::Name => editor.amend(|level| level.name = text.into()),
            Field::Size => editor.resize(
                parse_size(text).ok_or_else(|| tr!("field-size-invalid", limit = MAX_SIDE))?,
            ),
        }
        Ok(())
    }
}
