//! Works out what kind of level a text holds, and takes off whatever surrounds it.

use super::limits::check_size;
use super::source::{non_blank_lines, normalise};
use super::{Cause, Error, ForeignFormat, file, unpack};

/// A message may have a few blocks of code before the one with the level.
const MAX_FENCED_BLOCKS: usize = 8;
/// The longest word after an opening fence that is taken for the name of a language.
const MAX_LANGUAGE_LENGTH: usize = 12;

/// The first key of an export of all data. Its value is the version of the format.
pub const EXPORT_MARKER: &str = "grass_snake_export";

/// The level in a text. Its lines keep their numbers, so that an error can point at one.
pub enum Content {
    Toml(String),
    /// A map that came with no keys, as the TOML of a level.
    BareMap(String),
    Foreign(ForeignFormat, String),
}

impl Content {
    /// `expected` is the format that the file's extension names.
    pub fn find(text: &str, expected: Option<ForeignFormat>) -> Result<Self, Error> {
        // An export may be larger than any level.
        if is_export(text) {
            return Err(Cause::Export.into());
        }
        check_size(text.len())?;
        if text.contains('\0') {
            return Err(Cause::NotText.into());
        }
        let text = normalise(text);
        // In a valid file, a fence can only be part of a comment or a string.
        if let Some(fence) = fence_in(&text)
            && !file::is_toml(&text)
        {
            for block in fenced_blocks(&text, fence) {
                match Self::find_unfenced(block, None) {
                    Err(error) if error.cause == Cause::NoLevel => {}
                    found => return found,
                }
            }
        }
        Self::find_unfenced(text, expected)
    }

    fn find_unfenced(text: String, expected: Option<ForeignFormat>) -> Result<Self, Error> {
        let plain = with_plain_typography(&text);
        if let Some(code) = stored_code(&plain) {
            return unpack(code).map(Self::Toml);
        }
        let foreign = || expected.or_else(|| ForeignFormat::recognise(&text));
        if has_level_keys(&plain) {
            return if file::is_toml(&text) {
                Ok(Self::Toml(text))
            } else if file::is_toml(&plain) {
                Ok(Self::Toml(plain))
            } else if let Some(format) = foreign() {
                Ok(Self::Foreign(format, text))
            } else {
                check_typography(&text)?;
                Ok(Self::Toml(text))
            };
        }
        let error = match unpack(&text) {
            Ok(toml) => return Ok(Self::Toml(toml)),
            Err(error) => error,
        };
        match foreign() {
            Some(format) => Ok(Self::Foreign(format, text)),
            None if is_bare_map(&plain) => Ok(Self::BareMap(format!("map = '''{plain}'''"))),
            None => Err(error),
        }
    }
}

/// The key and the value of a line like `key = value`.
fn assignment(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once('=')?;
    Some((key.trim().trim_matches(['"', '\'']), value.trim()))
}

fn is_export(text: &str) -> bool {
    let lines = text.trim_start_matches('\u{feff}').lines();
    let first = lines
        .filter(|line| !line.starts_with('#'))
        .find_map(assignment);
    first.is_some_and(|(key, _)| key == EXPORT_MARKER)
}

fn has_board_key(text: &str) -> bool {
    let mut assignments = text.lines().filter_map(assignment);
    assignments.any(|(key, _)| matches!(key, "map" | "size"))
}

/// Whether `text` was meant as a level's TOML. A `name` in a table is common in other files.
fn has_level_keys(text: &str) -> bool {
    let is_outside_tables = |line: &&str| !line.trim_start().starts_with('[');
    let mut top_lines = text.lines().take_while(is_outside_tables);
    has_board_key(text) || top_lines.any(file::has_top_level_key)
}

/// The share code in the file of a stored run or a stored level.
fn stored_code(text: &str) -> Option<&str> {
    let mut assignments = text.lines().filter_map(assignment);
    let (_, code) = assignments.find(|&(key, _)| key == "code")?;
    let is_stored = !has_board_key(text) && code.starts_with(['"', '\'']);
    is_stored.then(|| code.trim_matches(['"', '\'']))
}

/// Whether `text` is mostly the symbols of a map. A mistake in it is left for the reader to name.
fn is_bare_map(text: &str) -> bool {
    let symbols = text.matches(|c| ".#*@^v<>".contains(c)).count();
    let visible = text.matches(|c: char| !c.is_whitespace()).count();
    let has_head = text.contains(|c| matches!(c, '1'..='6'));
    2 * symbols >= visible && (has_head || non_blank_lines(text).count() > 1)
}

/// The Markdown fence that `text` uses, if any.
fn fence_in(text: &str) -> Option<&'static str> {
    let inline = text.trim_start().starts_with('`').then_some("`");
    let mut fences = ["```", "~~~"].into_iter();
    fences.find(|fence| text.contains(fence)).or(inline)
}

/// The text inside each pair of fences, below an empty line for each line that came before it.
fn fenced_blocks<'a>(text: &'a str, fence: &'a str) -> impl Iterator<Item = String> + 'a {
    let openings = text.match_indices(fence).step_by(2);
    openings.take(MAX_FENCED_BLOCKS).map(move |(start, _)| {
        let rest = text[start..].trim_start_matches(|c| fence.contains(c));
        let block = rest.split_once(fence).map_or(rest, |(block, _)| block);
        let first_line = block.lines().next().unwrap_or_default();
        let word = first_line.trim();
        let is_language =
            word.len() <= MAX_LANGUAGE_LENGTH && word.chars().all(|c| c.is_ascii_alphabetic());
        let skipped = if is_language { first_line.len() } else { 0 };
        "\n".repeat(text[..start].matches('\n').count()) + &block[skipped..]
    })
}

/// Undoes what word processors and web pages do to quotes and spaces.
fn with_plain_typography(text: &str) -> String {
    let plain = |character| match character {
        '“' | '”' | '„' => Some('"'),
        '‘' | '’' | '‚' => Some('\''),
        '\u{a0}' | '\u{2002}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\u{200b}' | '\u{2060}' | '\u{feff}' => None,
        _ => Some(character),
    };
    text.chars().filter_map(plain).collect()
}

/// Blames curly quotes or special spaces if they are on the line where the TOML goes wrong.
fn check_typography(invalid_toml: &str) -> Result<(), Error> {
    if let Err(error) = file::read_unvalidated(invalid_toml)
        && let Some(number) = error.line
        && let Some(line) = invalid_toml.lines().nth(number - 1)
        && with_plain_typography(line) != line
    {
        return Err(Error::at(number, Cause::Typography));
    }
    Ok(())
}
