//! What one window has changed in the save, in a form that any window can apply.

use super::document::Document;
use super::{Save, Settings};

/// Stands between the two saves in the text of a change.
const SEPARATOR: &str = "\n---\n";

/// The difference between two states of one window's save.
#[derive(Default, PartialEq)]
pub struct SaveChange {
    old_settings: Settings,
    /// The new settings, what was added to the totals, and the records that were raised.
    new: Save,
}

impl SaveChange {
    pub(super) fn between(old: &Save, new: &Save) -> Self {
        let mut change = Self::default();
        if old.settings != new.settings {
            change.old_settings = old.settings.clone();
            change.new.settings = new.settings.clone();
        }
        if old.campaign != new.campaign {
            change.new.campaign = new.campaign.clone();
        }
        if old.exported_games != new.exported_games {
            change.new.exported_games = new.exported_games;
        }
        change.new.totals = new.own_totals().since(old.own_totals());
        change.new.best = new.bests_unlike(old);
        change
    }

    pub(super) fn parse(bytes: &[u8]) -> Option<Self> {
        let (old, new) = str::from_utf8(bytes).ok()?.split_once(SEPARATOR)?;
        let read = |text: &str| Some(Document::parse(text.as_bytes()).0?.save().clone());
        Some(Self {
            old_settings: read(old)?.settings,
            new: read(new)?,
        })
    }

    pub(super) fn to_text(&self) -> String {
        let old = Save {
            settings: self.old_settings.clone(),
            ..Save::default()
        };
        let saves = [&old, &self.new].map(|save| Document::of(save).to_text());
        saves.join(SEPARATOR)
    }

    pub(super) fn apply_to(&self, document: &Document) -> Document {
        let mut before = document.save().clone();
        let mut after = before.clone();
        before.settings = self.old_settings.clone();
        after.settings = self.new.settings.clone();
        after.totals = after.totals.plus(self.new.totals);
        after.merge_records(&self.new);
        document.with_changes(&before, &after)
    }
}
