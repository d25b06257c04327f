//! From the text of a file to a level.

use toml::Spanned;

use super::document::{Document, Text, field_names};
use super::rule_keys::RulesTable;
use super::schema::{LevelFile, ReplayTable};
use super::values::Format;
use super::{Validation, map};
use crate::level::limits::check_size;
use crate::level::work_limit::check_estimate;
use crate::level::{Cause, Error, FORMAT, Level, Look, Moves, Replay, ReplayError, RunFlags};
use crate::rules::Layout;

/// When the rules do not fit the board, the error points at the first of these that the file has.
const RULES_ERROR_KEYS: [&[&str]; 4] = [
    &["rules", "twists"],
    &["rules", "goal"],
    &["rules"],
    &["map"],
];

/// The level. Its moves are not played, and so may not fit it.
pub fn read(text: &str) -> Result<Level, Error> {
    read_with(text, Validation::Playable)
}

/// A level that may not be playable, and so must go into an `UnvalidatedLevel`.
pub fn read_unvalidated(text: &str) -> Result<Level, Error> {
    read_with(text, Validation::Unfinished)
}

/// The line of a valid file that holds the move of `seat` after its first `steps`.
pub fn line_of_move(text: &str, seat: usize, steps: u64) -> Option<usize> {
    let text = Text::new(text).ok()?;
    let document = text.parse().ok()?;
    let list = document.get(&["replay", "moves"])?;
    let strings: Vec<Spanned<String>> = document.deserialize(list).ok()?;
    let string = strings.get(seat)?;
    Some(document.line_in(string, Moves::line_after(string.get_ref(), steps)))
}

/// Whether a line of `text` sets one of a file's keys, as no line of a link or a message would.
pub fn has_top_level_key(text: &str) -> bool {
    let keys = field_names::<LevelFile>();
    text.split(['\n', '\r'])
        .filter_map(|line| line.split_once('='))
        .any(|(key, _)| keys.contains(&key.trim_matches([' ', '\t', '"', '\'', '\u{feff}'])))
}

fn read_with(text: &str, validation: Validation) -> Result<Level, Error> {
    check_size(text.len())?;
    let text = Text::new(text)?;
    let mut document = text.parse()?;
    if validation == Validation::Unfinished {
        document.remove("replay");
    }
    // The format comes first, since a newer one may have keys that this version does not know.
    check_format(&document)?;
    document.check_keys::<LevelFile>(&[])?;
    document.check_keys::<RulesTable>(&["rules"])?;
    document.check_keys::<Look>(&["look"])?;
    document.check_keys::<ReplayTable>(&["replay"])?;
    let file: LevelFile = document.deserialize(&document.root)?;

    let layout = read_layout(&document, &file, validation)?;
    let mut level = Level {
        name: file.name,
        about: file.about,
        look: file.look,
        ..Level::new(layout, file.rules.0)
    };
    if validation == Validation::Playable {
        check_rules(&document, &level)?;
    }
    if let Some(table) = file.replay {
        level.replay = Some(read_replay(&document, table, &level)?);
        check_estimate(&level)?;
    }
    Ok(level)
}

fn check_format(document: &Document) -> Result<(), Error> {
    if let Some(value) = document.get(&["format"]) {
        let Format(format) = document.deserialize(value)?;
        if format > FORMAT {
            return Err(document.error(value.span(), Cause::NewerFormat(format)));
        }
    }
    Ok(())
}

fn read_layout(
    document: &Document,
    file: &LevelFile,
    validation: Validation,
) -> Result<Layout, Error> {
    match (&file.map, &file.size) {
        (Some(text), None) => map::parse(text.get_ref(), file.rules.0.wrap, validation)
            .map_err(|error| document.locate(text, error)),
        (None, Some(size)) => Ok(Layout::empty(size.get_ref().0)),
        (Some(_), Some(size)) => Err(document.error(size.span(), Cause::BothMapAndSize)),
        (None, None) => Err(Error::at(1, Cause::NeitherMapNorSize)),
    }
}

fn check_rules(document: &Document, level: &Level) -> Result<(), Error> {
    // With none of these keys, the level is a bare board with the default rules, which always fit.
    match RULES_ERROR_KEYS.iter().find_map(|path| document.get(path)) {
        Some(value) => level
            .rules
            .check(&level.layout)
            .map_err(|error| document.error(value.span(), error)),
        None => Ok(()),
    }
}

fn read_replay(document: &Document, table: ReplayTable, level: &Level) -> Result<Replay, Error> {
    let mut replay = Replay {
        seed: table.seed,
        moves: Vec::new(),
        flags: RunFlags {
            practice: table.practice,
            assisted: table.assisted,
            stepwise: table.stepwise,
        },
        avoid_dead_ends: table.avoid_dead_ends,
    };
    if let Some(list) = table.moves {
        replay.moves = read_moves(document, &list, level.snakes())?;
    }
    Ok(replay)
}

fn read_moves(
    document: &Document,
    list: &Spanned<Vec<Spanned<String>>>,
    snakes: usize,
) -> Result<Vec<Moves>, Error> {
    let strings = list.get_ref();
    if !strings.is_empty() && strings.len() != snakes {
        let error = ReplayError::SnakeCount {
            expected: snakes,
            found: strings.len(),
        };
        return Err(document.error(list.span(), error));
    }
    strings
        .iter()
        .map(|string| {
            Moves::parse(string.get_ref()).map_err(|error| document.locate(string, error))
        })
        .collect()
}
