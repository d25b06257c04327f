//! Carries inputs from other threads to the game loop, and wakes the window when it is idle.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use crate::app::Input;

const RETRY_INTERVAL: Duration = Duration::from_millis(16);

/// A queue of inputs that any thread can post to.
#[derive(Clone)]
pub struct Inbox {
    /// `Some` while a frame is wanted, even if the list is empty.
    inputs: Arc<Mutex<Option<Vec<Input>>>>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Inbox {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            inputs: Arc::default(),
            wake: Arc::new(wake),
        }
    }

    /// Adds inputs to the queue. An empty list only requests a frame.
    pub fn post(&self, inputs: impl IntoIterator<Item = Input>) {
        self.inputs().get_or_insert_default().extend(inputs);
    }

    /// Wakes the window if a frame is wanted. A window that is just going idle may miss the wake-up,
    /// so this returns how soon to call again.
    pub fn wake_if_pending(&self) -> Option<Duration> {
        if self.inputs().is_none() {
            return None;
        }
        (self.wake)();
        Some(RETRY_INTERVAL)
    }

    pub fn take(&self) -> Vec<Input> {
        self.inputs().take().unwrap_or_default()
    }

    fn inputs(&self) -> MutexGuard<'_, Option<Vec<Input>>> {
        self.inputs
            .lock()
            .expect("no thread panics while it holds the lock")
    }
}
