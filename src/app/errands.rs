//! What the menus do with My levels.

use super::course::Course;
use super::{App, Request};
use crate::edit::EditableLevel;
use crate::level::{Error, Level, UnvalidatedLevel};
use crate::rules::{Cell, Rules};
use crate::save::{LevelStoreOp, StoredLevel};
use crate::sound::Cue;

const NEW_SIZE: Cell = Cell::new(17, 15);

/// What can be done with a design from its page.
#[derive(Clone, Copy)]
pub enum Errand {
    Edit,
    Play,
    CopyLink,
    SaveFile,
    Duplicate,
    Delete,
}

impl App {
    pub(super) fn edit_new_level(&mut self) {
        self.edit_copy(Level::empty(NEW_SIZE, Rules::default()));
    }

    /// It joins My levels with its first change.
    pub(super) fn edit_copy(&mut self, mut level: Level) {
        if level.identify().is_some() && !level.has_own_name() && !level.name.is_empty() {
            level.about.clear();
        }
        self.edit(UnvalidatedLevel::of(level));
    }

    fn edit(&mut self, mut draft: UnvalidatedLevel) {
        if !draft.level.has_own_name() {
            draft.level.name = self.library.free_name("Level", 1);
        }
        self.enter_workshop(EditableLevel::new(draft), None);
    }

    /// Opens what was pasted or dropped, even if it is unfinished, and adds it to My levels.
    /// Gives the remarks on what did not carry over.
    pub(super) fn take_in(&mut self, text: &str) -> Result<Vec<String>, Error> {
        let mut remarks = Vec::new();
        match Level::open(text) {
            Ok((level, said)) => {
                remarks = said;
                self.edit_copy(level);
            }
            Err(error) => self.edit(UnvalidatedLevel::parse(text).map_err(|_| error)?),
        }
        self.store_sketch(true);
        Ok(remarks)
    }

    pub(super) fn run_errand(&mut self, errand: Errand, id: u64) {
        let Some(sketch) = self
            .library
            .sketch(id)
            .map(|sketch| EditableLevel::clone(sketch))
        else {
            return;
        };
        match errand {
            Errand::Edit => {
                let design = self.library.levels().find(|design| design.id == id);
                self.enter_workshop(sketch, design.cloned());
            }
            Errand::Play => {
                if let Some(level) = self.playable(&sketch) {
                    self.take_up(Course::of(level.for_one_player()));
                }
            }
            Errand::CopyLink | Errand::SaveFile => self.send_off(errand, &sketch),
            Errand::Duplicate => {
                let mut copy = sketch;
                let name = &copy.level.name;
                let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
                copy.level.name = self.library.free_name(stem.trim_end(), 2);
                let id = self.next_id();
                self.store_design(id, copy, false);
                self.back();
            }
            Errand::Delete => {
                self.library.remove(id);
                self.file(LevelStoreOp::Delete(id));
                self.pages.truncate(self.pages.len().saturating_sub(2));
                self.pages
                    .last_mut()
                    .into_iter()
                    .for_each(|(_, focus)| *focus = 0);
                self.out.cues.push(Cue::Back);
            }
        }
    }

    /// As a link, or as a file, which may be unfinished.
    pub(super) fn send_off(&mut self, errand: Errand, sketch: &EditableLevel) {
        let request = match errand {
            Errand::CopyLink => self
                .playable(sketch)
                .map(|level| Request::Copy(self.link(&level))),
            _ => Some(Request::download(&sketch.level, sketch.draft().into_toml())),
        };
        self.out.requests.extend(request);
    }

    /// If it cannot be played, a notice says why.
    pub(super) fn playable(&mut self, sketch: &EditableLevel) -> Option<Level> {
        (sketch.finish().map_err(|why| self.notices.reply(&why))).ok()
    }

    pub(super) fn store_design(&mut self, id: u64, sketch: EditableLevel, is_open: bool) {
        let design = StoredLevel {
            id,
            unix_seconds: self.unix_seconds,
            is_open,
            code: sketch.draft().into_code(),
        };
        self.library.put(design.clone(), sketch);
        self.file(LevelStoreOp::Write(design));
    }

    pub(super) fn file(&mut self, filing: LevelStoreOp) {
        self.out.requests.push(Request::File(filing));
    }
}
