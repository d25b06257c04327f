//! Saving on a thread of its own, so that no frame waits for a disk.

use std::mem;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use super::Folder;
use crate::save::{LevelStoreOp, Run, Save, SaveSync, Store, StoredLevel};

enum Job {
    Save(Box<Save>),
    Keep(Box<Run>),
    Discard(u64),
    File(LevelStoreOp),
}

/// The result of one sync, and how many jobs it covers.
type Answer = ((Save, Option<String>), usize);

pub struct Saver {
    /// `None` once finished.
    writer: Option<(Sender<Job>, JoinHandle<()>)>,
    answers: Receiver<Answer>,
    unanswered: usize,
    runs: Vec<Run>,
    levels: Vec<StoredLevel>,
}

impl Saver {
    /// Also gives the save to play with, and perhaps a notice for the player.
    pub fn open() -> (Self, Save, Option<String>) {
        Self::open_in(Folder::usual())
    }

    pub fn open_in(store: impl Store + Send + 'static) -> (Self, Save, Option<String>) {
        let (keeper, save, notice) = SaveSync::open(store);
        let (runs, levels) = (keeper.runs(), keeper.levels());
        let (submit, submitted) = channel();
        let (answer, answers) = channel();
        let thread = thread::spawn(move || work(keeper, &submitted, &answer));
        let saver = Self {
            writer: Some((submit, thread)),
            answers,
            unanswered: 0,
            runs,
            levels,
        };
        (saver, save, notice)
    }

    /// Hands over, once, the runs that were stored at the start.
    pub fn runs(&mut self) -> Vec<Run> {
        mem::take(&mut self.runs)
    }

    /// Like [`Self::runs`].
    pub fn levels(&mut self) -> Vec<StoredLevel> {
        mem::take(&mut self.levels)
    }

    pub fn file(&mut self, filing: LevelStoreOp) {
        self.send(Job::File(filing));
    }

    pub fn submit(&mut self, save: &Save) {
        self.send(Job::Save(save.clone().into()));
    }

    pub fn keep(&mut self, run: Run) {
        self.send(Job::Keep(run.into()));
    }

    /// Takes effect only once the runs kept before it are safe.
    pub fn discard(&mut self, id: u64) {
        self.send(Job::Discard(id));
    }

    /// Never waits.
    fn send(&mut self, job: Job) {
        if let Some((submit, _)) = &self.writer {
            self.unanswered += usize::from(submit.send(job).is_ok());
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

fn work(mut keeper: SaveSync<impl Store>, jobs: &Receiver<Job>, answer: &Sender<Answer>) {
    let mut latest = None;
    loop {
        // When no more can come there is one last round, in case the store was failing.
        let first = jobs.recv().ok();
        let mut covered = 0;
        for job in first.into_iter().chain(jobs.try_iter()) {
            covered += 1;
            match job {
                // Each save holds all before it, so a slow disk skips to the newest.
                Job::Save(save) => latest = Some(save),
                Job::Keep(run) => keeper.keep(*run),
                Job::Discard(id) => keeper.discard(id),
                Job::File(filing) => keeper.file(filing),
            }
        }
        let synced = latest.as_ref().map(|save| keeper.sync(save));
        let (save, notice) = synced.unwrap_or_default();
        let notices = [notice, keeper.sync_levels(), keeper.sync_runs()];
        let notice = notices
            .into_iter()
            .flatten()
            .reduce(|all, next| all + " " + &next);
        let _ = answer.send(((save, notice), covered));
        if covered == 0 {
            return;
        }
    }
}
