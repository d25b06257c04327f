//! Keeping the work in My levels as it goes.

use std::time::Duration;

use crate::app::App;
use crate::edit::EditableLevel;
use crate::feel::STORING_DELAY;
use crate::save::{LevelStoreOp, StoredLevel};

pub struct Ledger {
    /// As it was last stored.
    sketch: EditableLevel,
    /// The time since the player last did something.
    pub rested: Duration,
    /// The design that was opened, until it is first stored under an id of this window's own.
    origin: Option<StoredLevel>,
    id: Option<u64>,
}

impl Ledger {
    pub fn new(sketch: EditableLevel, origin: Option<StoredLevel>) -> Self {
        Self {
            sketch,
            rested: Duration::ZERO,
            origin,
            id: None,
        }
    }

    pub fn holds(&self, sketch: &EditableLevel) -> bool {
        self.sketch == *sketch
    }

    pub fn is_due(&self) -> bool {
        self.rested >= STORING_DELAY * (self.sketch.board().area() / 10_000) as u32
    }

    /// Whether the store has it as the one that is in the editor.
    pub fn is_marked_open(&self) -> bool {
        self.id.is_some() || self.origin.as_ref().is_some_and(|design| design.is_open)
    }
}

impl App {
    /// Stores any change, whether it is due or not.
    pub(in crate::app) fn store_work(&mut self) {
        if self.workshop.as_ref().is_some_and(|shop| !shop.is_stored()) {
            self.store_sketch(true);
        }
    }

    /// Under a new id at first, as another window may be editing the same design.
    pub(in crate::app) fn store_sketch(&mut self, is_open: bool) {
        let fresh = self.next_id();
        let Some(shop) = &mut self.workshop else {
            return;
        };
        let (sketch, ledger) = (shop.editor.level().clone(), &mut shop.ledger);
        ledger.sketch = sketch.clone();
        let (id, origin) = (*ledger.id.get_or_insert(fresh), ledger.origin.take());
        self.store_design(id, sketch, is_open);
        if let Some(origin) = origin {
            self.library.remove(origin.id);
            self.file(LevelStoreOp::Retire(origin));
        }
    }
}
