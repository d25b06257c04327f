//! Inputs from other threads, which must wake a resting window.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use crate::app::Input;

#[derive(Clone)]
pub struct Inbox {
    inputs: Arc<Mutex<Vec<Input>>>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Inbox {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            inputs: Arc::default(),
            wake: Arc::new(wake),
        }
    }

    pub fn post(&self, inputs: impl IntoIterator<Item = Input>) {
        self.inputs().extend(inputs);
    }

    /// Wakes the window if inputs wait for it. A window that is just falling asleep may miss that,
    /// so this returns how soon to call again.
    pub fn ring(&self) -> Option<Duration> {
        let is_waiting = !self.inputs().is_empty();
        is_waiting.then(|| {
            (self.wake)();
            Duration::from_millis(16)
        })
    }

    pub fn take(&self) -> Vec<Input> {
        std::mem::take(&mut self.inputs())
    }

    fn inputs(&self) -> MutexGuard<'_, Vec<Input>> {
        self.inputs.lock().expect("nobody panics with the lock")
    }
}
