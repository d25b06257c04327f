//! My levels: the designs that are stored, and what the menus do with them.

use std::cell::OnceCell;
use std::rc::Rc;

use super::course::Course;
use super::{App, Request};
use crate::edit::Sketch;
use crate::level::{Draft, Level};
use crate::rules::{Cell, Rules};
use crate::save::{Design, Filing};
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

/// The last changed comes first. A sketch is unpacked when it is first asked for.
pub struct Library(Vec<(Design, OnceCell<Option<Rc<Sketch>>>)>);

impl Library {
    pub fn new(designs: Vec<Design>) -> Self {
        let mut library = Self(Vec::new());
        for design in designs {
            library.insert(design, OnceCell::new());
        }
        library
    }

    fn insert(&mut self, design: Design, sketch: OnceCell<Option<Rc<Sketch>>>) {
        let place = (self.0).partition_point(|(other, _)| other.unix_seconds > design.unix_seconds);
        self.0.insert(place, (design, sketch));
    }

    pub fn put(&mut self, design: Design, sketch: Sketch) {
        self.remove(design.id);
        self.insert(design, Some(Rc::new(sketch)).into());
    }

    pub fn remove(&mut self, id: u64) {
        self.0.retain(|(design, _)| design.id != id);
    }

    pub fn designs(&self) -> impl Iterator<Item = &Design> {
        self.0.iter().map(|(design, _)| design)
    }

    /// `None` also if it cannot be read.
    pub fn sketch(&self, id: u64) -> Option<&Rc<Sketch>> {
        let (design, sketch) = self.0.iter().find(|(design, _)| design.id == id)?;
        let unpack = || Some(Rc::new(Sketch::new(Draft::from_code(&design.code).ok()?)));
        sketch.get_or_init(unpack).as_ref()
    }

    /// `stem` and the first number with which no level has that name.
    fn free_name(&self, stem: &str, first: u32) -> String {
        let is_taken = |name: &String| {
            let mut sketches = self.designs().filter_map(|design| self.sketch(design.id));
            sketches.any(|sketch| sketch.level.name == *name)
        };
        let mut names = (first..).map(|number| format!("{stem} {number}"));
        names.find(|name| !is_taken(name)).unwrap_or_default()
    }
}

impl App {
    pub(super) fn edit_new_level(&mut self) {
        self.edit_copy(Level::empty(NEW_SIZE, Rules::default()));
    }

    /// It joins My levels with its first change.
    pub(super) fn edit_copy(&mut self, mut level: Level) {
        if level.identify().is_some() || level.title() != level.name {
            (level.name, level.about) = (self.library.free_name("Level", 1), String::new());
        }
        self.enter_workshop(Sketch::new(Draft::of(level)), None);
    }

    /// A level from outside joins My levels at once.
    pub(super) fn take_in(&mut self, level: Level) {
        self.edit_copy(level);
        self.store_sketch(true);
    }

    pub(super) fn run_errand(&mut self, errand: Errand, id: u64) {
        let Some(sketch) = self.library.sketch(id).map(|sketch| Sketch::clone(sketch)) else {
            return;
        };
        match errand {
            Errand::Edit => {
                let design = self.library.designs().find(|design| design.id == id);
                self.enter_workshop(sketch, design.cloned());
            }
            Errand::Play => {
                if let Some(level) = self.playable(&sketch) {
                    self.take_up(Course::of(level.alone()));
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
                self.file(Filing::Delete(id));
                self.pages.truncate(self.pages.len().saturating_sub(2));
                self.pages
                    .last_mut()
                    .into_iter()
                    .for_each(|(_, focus)| *focus = 0);
                self.out.cues.push(Cue::Back);
            }
        }
    }

    /// As a link or as a file.
    pub(super) fn send_off(&mut self, errand: Errand, sketch: &Sketch) {
        if let Some(level) = self.playable(sketch) {
            self.out.requests.push(match errand {
                Errand::CopyLink => Request::Copy(self.link(&level)),
                _ => Request::download(&level),
            });
        }
    }

    /// If it cannot be played, a notice says why.
    pub(super) fn playable(&mut self, sketch: &Sketch) -> Option<Level> {
        (sketch.finish().map_err(|why| self.notices.reply(&why))).ok()
    }

    pub(super) fn store_design(&mut self, id: u64, sketch: Sketch, is_open: bool) {
        let design = Design {
            id,
            unix_seconds: self.unix_seconds,
            is_open,
            code: sketch.draft().into_code(),
        };
        self.library.put(design.clone(), sketch);
        self.file(Filing::Write(design));
    }

    pub(super) fn file(&mut self, filing: Filing) {
        self.out.requests.push(Request::File(filing));
    }
}
