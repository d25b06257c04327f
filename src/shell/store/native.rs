//! Saving on a thread of its own, so that no frame waits for a disk.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use super::Folder;
use crate::save::{Keeper, Save, Store};

/// The result of one sync, and how many submitted saves it covers.
type Answer = ((Save, Option<String>), usize);

pub struct Saver {
    /// `None` once finished.
    writer: Option<(Sender<Save>, JoinHandle<()>)>,
    answers: Receiver<Answer>,
    unanswered: usize,
}

impl Saver {
    /// Also gives the save to play with, and perhaps a notice for the player.
    pub fn open() -> (Self, Save, Option<String>) {
        Self::open_in(Folder::usual())
    }

    pub fn open_in(store: impl Store + Send + 'static) -> (Self, Save, Option<String>) {
        let (keeper, save, notice) = Keeper::open(store);
        let (submit, submitted) = channel();
        let (answer, answers) = channel();
        let thread = thread::spawn(move || keep(keeper, &submitted, &answer));
        let saver = Self {
            writer: Some((submit, thread)),
            answers,
            unanswered: 0,
        };
        (saver, save, notice)
    }

    /// Never waits.
    pub fn submit(&mut self, save: &Save) {
        if let Some((submit, _)) = &self.writer {
            self.unanswered += usize::from(submit.send(save.clone()).is_ok());
        }
    }

    /// The next answer, for [`Save::absorb`], and perhaps a notice.
    pub fn poll(&mut self) -> Option<(Save, Option<String>)> {
        let (answer, covered) = self.answers.try_recv().ok()?;
        self.unanswered -= covered;
        Some(answer)
    }

    /// Whether an answer is still to be polled. It will not wake a window that rests.
    pub fn is_busy(&self) -> bool {
        self.unanswered > 0
    }

    /// Waits until all that was submitted is written, and takes no more. Dropping does the same.
    pub fn finish(&mut self) {
        if let Some((submit, thread)) = self.writer.take() {
            drop(submit);
            // A panic there has been printed already.
            let _ = thread.join();
        }
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.finish();
    }
}

fn keep(mut keeper: Keeper<impl Store>, submitted: &Receiver<Save>, answer: &Sender<Answer>) {
    let mut latest = None;
    while let Ok(first) = submitted.recv() {
        // Each save holds all before it, so a slow disk skips to the newest.
        let (save, covered) =
            (submitted.try_iter()).fold((first, 1), |(_, covered), save| (save, covered + 1));
        let _ = answer.send((keeper.sync(&save), covered));
        latest = Some(save);
    }
    // A last try, in case the store was failing.
    if let Some(save) = latest {
        let _ = answer.send((keeper.sync(&save), 0));
    }
}
