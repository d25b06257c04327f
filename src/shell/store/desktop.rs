//! Saving on a thread of its own, so that no frame waits for a disk.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use super::{Folder, Loaded, StoreUpdate};
use crate::save::{Collection, Save, SaveSync, Store, StoreOp};

enum Job {
    Save(Box<Save>),
    Change(StoreOp),
    Refresh,
}

/// The worker's answer to a batch of jobs.
#[derive(Default)]
struct Answer {
    jobs: usize,
    updates: Vec<StoreUpdate>,
    /// The stored runs and levels, if the batch asked for them.
    snapshot: Option<[StoreUpdate; 2]>,
}

/// The frame loop's end of the thread that reads and writes the store.
pub struct Saver {
    /// The worker's inbox and its thread, until [`Self::finish`].
    worker: Option<(Sender<Job>, JoinHandle<()>)>,
    answers: Receiver<Answer>,
    unanswered_jobs: usize,
    /// Whether a snapshot was dropped as out of date, and has yet to be asked for again.
    owes_snapshot: bool,
}

impl Saver {
    pub fn open() -> (Self, Loaded) {
        Self::open_in(Folder::in_data_dir())
    }

    pub fn open_in(store: impl Store + Send + 'static) -> (Self, Loaded) {
        let (sync, save, notice) = SaveSync::open(store);
        let loaded = Loaded {
            save,
            runs: sync.latest_runs(),
            levels: sync.latest_levels(),
            notice,
        };
        let (job_sender, jobs) = channel();
        let (answer_sender, answers) = channel();
        let thread = thread::spawn(move || work(sync, &jobs, &answer_sender));
        let saver = Self {
            worker: Some((job_sender, thread)),
            answers,
            unanswered_jobs: 0,
            owes_snapshot: false,
        };
        (saver, loaded)
    }

    pub fn submit(&mut self, save: &Save) {
        self.send(Job::Save(Box::new(save.clone())));
    }

    pub fn change(&mut self, op: impl Into<StoreOp>) {
        self.send(Job::Change(op.into()));
    }

    /// Rereads the store, which another window may have changed while the player was away.
    pub fn on_player_return(&mut self) {
        self.send(Job::Refresh);
    }

    fn send(&mut self, job: Job) {
        if let Some((jobs, _)) = &self.worker
            && jobs.send(job).is_ok()
        {
            self.unanswered_jobs += 1;
        }
    }

    /// Takes the updates that have arrived. It never waits.
    pub fn poll(&mut self) -> Vec<StoreUpdate> {
        let mut updates = Vec::new();
        for answer in self.answers.try_iter() {
            self.unanswered_jobs -= answer.jobs;
            updates.extend(answer.updates);
            if let Some(snapshot) = answer.snapshot {
                // A snapshot that is older than a submitted change would undo it in the app.
                self.owes_snapshot = self.unanswered_jobs > 0;
                if !self.owes_snapshot {
                    updates.extend(snapshot);
                }
            }
        }
        // Waiting for a pause keeps a stream of edits from rereading every level for each edit.
        if self.owes_snapshot && self.unanswered_jobs == 0 {
            self.owes_snapshot = false;
            self.send(Job::Refresh);
        }
        updates
    }

    /// Whether an answer is still to come. The window must not rest, since no answer wakes it.
    pub fn is_busy(&self) -> bool {
        self.unanswered_jobs > 0
    }

    /// Waits until all that was submitted is written, and takes no more. Dropping does the same.
    pub fn finish(&mut self) {
        if let Some((jobs, thread)) = self.worker.take() {
            drop(jobs);
            // If the worker panicked, its message has been printed already.
            let _ = thread.join();
        }
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.finish();
    }
}

/// The worker thread. It answers each batch of jobs, until the [`Saver`] finishes.
fn work(mut sync: SaveSync<impl Store>, jobs: &Receiver<Job>, answers: &Sender<Answer>) {
    let mut newest_save = None;
    while let Ok(first) = jobs.recv() {
        let mut answer = Answer::default();
        let mut must_write = false;
        let mut must_refresh = false;
        for job in [first].into_iter().chain(jobs.try_iter()) {
            answer.jobs += 1;
            must_write |= !matches!(job, Job::Refresh);
            match job {
                // Each save holds all changes before it, so a slow disk skips to the newest.
                Job::Save(save) => newest_save = Some(save),
                Job::Change(op) => sync.queue(op),
                Job::Refresh => must_refresh = true,
            }
        }
        if must_write {
            answer.updates = write_all(&mut sync, newest_save.as_deref());
        }
        if must_refresh {
            answer
                .updates
                .push(StoreUpdate::Save(Box::new(sync.latest_save())));
            answer.snapshot = Some([
                StoreUpdate::Runs(sync.latest_runs()),
                StoreUpdate::Levels(sync.latest_levels()),
            ]);
        }
        let _ = answers.send(answer);
    }
    // The window is closing. Try once more, in case the store was failing.
    let _ = answers.send(Answer {
        updates: write_all(&mut sync, newest_save.as_deref()),
        ..Answer::default()
    });
}

fn write_all(sync: &mut SaveSync<impl Store>, save: Option<&Save>) -> Vec<StoreUpdate> {
    let mut updates = Vec::new();
    if let Some(save) = save {
        let (answer, notice) = sync.sync(save);
        updates.push(StoreUpdate::Save(Box::new(answer)));
        updates.extend(notice.map(StoreUpdate::Notice));
    }
    for collection in [Collection::Levels, Collection::Runs] {
        updates.extend(sync.flush(collection).map(StoreUpdate::Notice));
    }
    updates.extend(sync.take_unstored_levels().map(StoreUpdate::UnstoredLevels));
    updates
}
