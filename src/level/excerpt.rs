//! Quoting a file in a message.

const MAX_CHARACTERS: usize = 40;

/// Text from a file, made fit for a message: short, on one line, and harmless to a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt(String);

impl Excerpt {
    pub fn new(text: &str) -> Self {
        let mut excerpt = String::new();
        let mut characters = text.chars();
        for character in characters.by_ref().take(MAX_CHARACTERS) {
            match character {
                '"' | '\'' | '\\' => excerpt.push(character),
                _ => excerpt.extend(character.escape_debug()),
            }
        }
        if characters.next().is_some() {
            excerpt.push_str("...");
        }
        Self(excerpt)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<char> for Excerpt {
    fn from(character: char) -> Self {
        Self::new(&character.to_string())
    }
}
