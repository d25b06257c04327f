//! Sends runs and levels out of the game, as links and as files.

use super::Request;
use super::context::Context;
use crate::edit::EditableLevel;
use crate::level::Level;
use crate::text;

/// A run that the player can share.
#[derive(Clone)]
pub struct Shareable {
    /// The level with the moves of the run.
    pub recording: Level,
    /// The result in words, if the run is the player's own daily challenge.
    pub daily_result: Option<String>,
}

/// Copies a link to `level`, or its bare code if the game does not know where its page is.
pub fn copy_link(level: &Level, context: &mut Context) {
    let link = match &context.address {
        Some(address) => format!("{address}#{}", level.to_code()),
        None => level.to_code(),
    };
    context.request(Request::Copy(link));
}

pub fn save_file(level: &Level, context: &mut Context) {
    context.request(Request::Download {
        name: text::file_name(&text::level_title(level)),
        text: level.to_toml(),
    });
}

/// Copies a link to a level from the editor. If it cannot be played yet, a toast says why.
pub fn copy_editable_link(level: &EditableLevel, context: &mut Context) {
    if let Some(level) = context.toasts.or_reply(level.finish()) {
        copy_link(&level, context);
    }
}

/// Saves a level from the editor as a file, even if it is unfinished.
pub fn save_editable_file(level: &EditableLevel, context: &mut Context) {
    context.request(Request::Download {
        name: text::file_name(&level.level.name),
        text: level.to_unvalidated().into_toml(),
    });
}
