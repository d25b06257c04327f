//! Inputs from other threads, which must wake a resting window.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use crate::app::Input;

#[derive(Clone)]
pub struct Inbox {
    /// `Some`, even of nothing, until a frame has taken it.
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

    /// Posting nothing asks for a frame.
    pub fn post(&self, inputs: impl IntoIterator<Item = Input>) {
        self.inputs().get_or_insert_default().extend(inputs);
    }

    /// Wakes the window if inputs wait for it. A window that is just falling asleep may miss that,
    /// so this returns how soon to call again.
    pub fn ring(&self) -> Option<Duration> {
        let is_waiting = self.inputs().is_some();
        is_waiting.then(|| {
            (self.wake)();
            Duration::from_millis(16)
        })
    }

    pub fn take(&self) -> Vec<Input> {
        self.inputs().take().unwrap_or_default()
    }

    fn inputs(&self) -> MutexGuard<'_, Option<Vec<Input>>> {
        self.inputs.lock().expect("nobody panics with the lock")
    }
}
