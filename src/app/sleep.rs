//! Lets a screen that only waits for the player come to rest, so that it uses no processor time.

use std::time::Duration;

use crate::feel::{SLEEP_DELAY, SLEEP_FADE};

/// Counts the time that a screen has been waiting without input.
#[derive(Default)]
pub struct SleepTimer {
    waited: Duration,
}

impl SleepTimer {
    pub fn wake(&mut self) {
        self.waited = Duration::ZERO;
    }

    /// Lets time pass, and returns the part of it that animations should see.
    pub fn update(&mut self, elapsed: Duration) -> Duration {
        self.waited += elapsed;
        match self.waited.checked_sub(SLEEP_DELAY) {
            Some(fading) => elapsed.mul_f32((1.0 - fading.div_duration_f32(SLEEP_FADE)).max(0.0)),
            None => elapsed,
        }
    }

    pub fn is_asleep(&self) -> bool {
        self.waited >= SLEEP_DELAY + SLEEP_FADE
    }
}
