//! My levels, and the page of each.

use std::rc::Rc;

use super::modes::illustrated;
use super::{Entry, Page};
use crate::app::App;
use crate::app::choices::Choice;
use crate::app::errands::Errand;
use crate::edit::EditableLevel;
use crate::level::Day;
use crate::view::menu::{Badge, Value};
use crate::view::{Theme, art};

impl App {
    pub(super) fn level_list(&self) -> Vec<Entry> {
        let start = |label, choice, picture, about| {
            illustrated(Entry::new(label, Value::None, choice), picture, None, about)
        };
        let copy = format!("Start from {}.", self.course.level().1);
        let mut entries = vec![
            start(
                "New level",
                Choice::NewLevel,
                "custom",
                "Draw a level of your own.",
            ),
            start("Edit a copy", Choice::CopyLevel, "garden", &copy),
            start(
                "Paste a level",
                Choice::Paste,
                "paste",
                "A link, or the text of a file.",
            ),
        ];
        let levels = self.library.levels().filter_map(|design| {
            let sketch = self.library.sketch(design.id)?;
            let day = Day::from_unix_seconds(design.unix_seconds);
            let mut entry = Entry::new(
                &sketch.level.name,
                Value::More,
                Choice::Open(Page::Design(design.id)),
            );
            let note = if self.library.is_playable(design.id) {
                ""
            } else {
                " · unfinished"
            };
            entry.item.detail = format!("{}×{} · {day}{note}", sketch.size().x, sketch.size().y);
            Some(entry.with(self.miniature(sketch)))
        });
        entries.splice(1..1, levels);
        entries
    }

    fn miniature(&self, sketch: &Rc<EditableLevel>) -> Badge {
        let theme: &Theme = self.style_for(&sketch.level.look).theme;
        Badge::Level(Rc::clone(sketch), theme)
    }

    pub(super) fn design_name(&self, id: u64) -> String {
        let sketch = self.library.sketch(id);
        sketch.map_or(String::new(), |sketch| sketch.level.name.clone())
    }
}

pub fn design_entries(id: u64) -> Vec<Entry> {
    let errand = |label, icon, errand| Entry::icon(label, icon, Choice::Errand(errand, id));
    vec![
        errand("Edit", art::SHAPE, Errand::Edit),
        errand("Play", art::PLAY, Errand::Play),
        errand("Copy a link", art::LINK, Errand::CopyLink),
        errand("Save as a file", art::SHARE, Errand::SaveFile),
        errand("Duplicate", art::COPIES, Errand::Duplicate),
        Entry::link("Delete", art::CROSS, Page::Delete(id)),
    ]
}

pub fn delete_entries(id: u64) -> Vec<Entry> {
    vec![
        Entry::icon("Keep it", art::REWIND, Choice::Back),
        Entry::icon(
            "Delete it for good",
            art::CROSS,
            Choice::Errand(Errand::Delete, id),
        ),
    ]
}
