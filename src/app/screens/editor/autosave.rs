//! Keeps the level in My levels up to date while it is edited.

use std::time::Duration;

use crate::app::Request;
use crate::app::context::Context;
use crate::edit::EditableLevel;
use crate::feel::AUTOSAVE_DELAY;
use crate::save::{LevelStoreOp, StoredLevel};

/// The number of cells for each of which storing waits one [`AUTOSAVE_DELAY`].
const CELLS_PER_DELAY: usize = 10_000;

/// What has been stored of the level in the editor.
pub struct Autosave {
    /// The level as it was last stored or opened. It is `None` for a copy that has yet to be stored.
    stored: Option<EditableLevel>,
    time_since_input: Duration,
    /// The stored level that was opened, until it is first stored under this window's own id.
    original: Option<StoredLevel>,
    id: Option<u64>,
}

impl Autosave {
    pub fn new(level: EditableLevel, original: Option<StoredLevel>) -> Self {
        Self {
            stored: Some(level),
            original,
            ..Self::for_copy()
        }
    }

    /// For a level from elsewhere, which has to be stored even if it is never changed.
    pub fn for_copy() -> Self {
        Self {
            stored: None,
            time_since_input: Duration::ZERO,
            original: None,
            id: None,
        }
    }

    pub fn holds(&self, level: &EditableLevel) -> bool {
        self.stored.as_ref() == Some(level)
    }

    /// Whether storage has refused the latest change.
    pub fn has_failed(&self, context: &Context) -> bool {
        self.id
            .is_some_and(|id| context.unstored_levels.contains(&id))
    }

    pub fn postpone(&mut self) {
        self.time_since_input = Duration::ZERO;
    }

    /// Lets time pass, and tells whether the player has rested for long enough to store a change.
    pub fn is_due_after(&mut self, elapsed: Duration, level: &EditableLevel) -> bool {
        self.time_since_input += elapsed;
        self.time_since_input >= AUTOSAVE_DELAY * (level.board().area() / CELLS_PER_DELAY) as u32
    }

    /// Stores under a new id at first, as another window may be editing the same level.
    pub fn store(&mut self, level: &EditableLevel, is_open: bool, context: &mut Context) {
        self.stored = Some(level.clone());
        let id = *self.id.get_or_insert_with(|| context.next_id());
        context.store_level(id, level, is_open);
        if let Some(original) = self.original.take() {
            context.levels.remove(original.id);
            context.request(Request::Level(LevelStoreOp::Retire(original)));
        }
        if is_open {
            context.forget_address();
        }
    }

    /// Stores any last change, and marks the level as no longer being in the editor.
    pub fn close(&mut self, level: &EditableLevel, context: &mut Context) {
        let is_marked_open =
            self.id.is_some() || self.original.as_ref().is_some_and(|stored| stored.is_open);
        if is_marked_open || !self.holds(level) {
            self.store(level, false, context);
        }
    }
}
