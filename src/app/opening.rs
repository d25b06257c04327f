//! Putting a game away, and opening a stored run or whatever is pasted or dropped.

use super::course::Course;
use super::pages::Page;
use super::round::Round;
use super::show::Show;
use super::{App, Request};
use crate::level::Level;

impl App {
    /// Puts the player's game on the shelf, in place of any earlier state of it.
    pub(super) fn shelve(&mut self, unfinished: bool) {
        if self.round.scene.world().steps() > 0 && !self.round.tally.is_trial {
            // The seats of a match are not stored, so it can be watched but not carried on.

            let unfinished = unfinished && !self.round.scene.game.is_match();
            let run = self
                .round
                .tally
                .run(&self.round.scene, self.unix_seconds, unfinished);
            let dropped = self.shelf.put(run.clone());
            self.out.requests.push(Request::Keep(Box::new(run)));
            self.out
                .requests
                .extend(dropped.into_iter().map(Request::Discard));
        }
    }

    /// Watches a finished run from the shelf, or carries on an unfinished one.
    pub(super) fn open_run(&mut self, id: u64) {
        let mut runs = self
            .shelf
            .unfinished()
            .into_iter()
            .chain(self.shelf.finished());
        let Some(run) = runs.find(|run| run.id == id).cloned() else {
            return;
        };
        match Level::from_code(&run.code) {
            Ok(level) if run.unfinished => {
                self.close_round(false);
                if self.course.contest.is_some() {
                    self.course = Course::mode(&self.save.settings, self.today()).0;
                }
                self.round = Round::carried_on(level, &run, &self.save);
                self.rejoin_campaign();
                // Under a new id, as another window may still be playing the old one.
                self.enrol();
                self.shelf.remove(id);
                self.shelve(true);
                self.out.requests.push(Request::Discard(id));
                self.pages = vec![(Page::Pause, 0)];
            }
            Ok(level) => {
                let mut show = Show::replay(level);
                show.identity = Some((run.key, run.speed));
                self.put_on(show);
            }
            Err(error) => self
                .notices
                .reply(&format!("That run cannot be opened: {error}")),
        }
    }

    /// Whatever was pasted or dropped. If it is no level, nothing changes.
    pub(super) fn open_text(&mut self, text: &str) {
        self.notices.drop_reply();
        let is_for_editor =
            self.workshop.is_some() || self.pages.iter().any(|open| open.0 == Page::Levels);
        let opened = if is_for_editor {
            self.take_in(text)
        } else {
            Level::open(text).map(|(level, remarks)| {
                if level.has_moves() {
                    self.put_on(Show::replay(level))
                } else {
                    self.take_up(Course::of(level.for_one_player()))
                }
                remarks
            })
        };
        match opened {
            Ok(remarks) => remarks
                .iter()
                .rev()
                .for_each(|remark| self.notices.post(remark)),
            Err(error) => {
                self.pause();
                self.notices.reply(&error.to_string());
            }
        }
    }
}
