//! Carries inputs from other threads to the game loop, and wakes the window when it is idle.

use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::{self, Thread};
use std::time::Duration;

use crate::app::Input;

/// A window that is just going idle may miss a wake-up, so it is repeated until a frame comes.
const RETRY_INTERVAL: Duration = Duration::from_millis(16);

/// `Some` while a frame is wanted, even if the list is empty.
type Pending = Option<Vec<Input>>;

/// A queue of inputs that any thread can post to.
#[derive(Clone)]
pub struct Inbox {
    pending: Arc<Mutex<Pending>>,
    waker: Thread,
}

impl Inbox {
    /// `wake` makes the window draw a frame. It is called on a thread of its own.
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        let pending = Arc::default();
        let watched = Arc::clone(&pending);
        let waker = thread::spawn(move || {
            loop {
                thread::park();
                while lock(&watched).is_some() {
                    wake();
                    thread::park_timeout(RETRY_INTERVAL);
                }
            }
        });
        let waker = waker.thread().clone();
        Self { pending, waker }
    }

    pub fn post(&self, inputs: impl IntoIterator<Item = Input>) {
        lock(&self.pending).get_or_insert_default().extend(inputs);
        self.waker.unpark();
    }

    pub fn request_frame(&self) {
        self.post([]);
    }

    pub fn take(&self) -> Vec<Input> {
        lock(&self.pending).take().unwrap_or_default()
    }
}

fn lock(pending: &Mutex<Pending>) -> MutexGuard<'_, Pending> {
    pending
        .lock()
        .expect("no thread panics while it holds the lock")
}
