//! What `FILE` stands for: a file, a share code or a link.

use std::path::Path;

use crate::files;
use crate::level::{self, Error, MAX_BYTES};

/// No level packs into fewer characters, so a shorter word can only be a file's name.
const SHORTEST_CODE: usize = 16;

/// The text of a level, and what to call it in a message.
pub struct Source {
    name: String,
    text: String,
}

impl Source {
    pub fn open(file: &Path) -> Result<Self, String> {
        let argument = file.to_string_lossy();
        let (name, text) = match files::read_capped(file, MAX_BYTES) {
            Ok(bytes) => (argument.into_owned(), level::decode(bytes)),
            Err(_) if !file.exists() && may_be_code(&argument) => {
                let start: String = argument.chars().take(40).collect();
                (
                    format!("{start} (no such file, so read as a code or link)"),
                    level::unpack(&argument),
                )
            }
            Err(error) => return Err(format!("cannot read {argument}: {error}")),
        };
        let text = text.map_err(|error| format!("{name}: {error}"))?;
        Ok(Self { name, text })
    }

    pub fn parse<T>(&self, parse: fn(&str) -> Result<T, Error>) -> Result<T, String> {
        parse(&self.text).map_err(|error| format!("{}: {error}", self.name))
    }
}

fn may_be_code(argument: &str) -> bool {
    let is_link = argument.contains('#') || argument.contains("://");
    let is_path = argument
        .trim_end()
        .trim_end_matches('.')
        .contains(['.', '/', '\\']);
    is_link || (!is_path && argument.len() >= SHORTEST_CODE)
}
