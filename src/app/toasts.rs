//! Short messages at the bottom of the screen. Each shows for long enough to be read.

use std::fmt::Display;
use std::time::Duration;

use crate::feel::{TOAST_LETTER_TIME, TOAST_TIME};
use crate::text;

/// A toast shows no more letters than this, however long its text is.
const MAX_LETTERS: usize = 200;

/// The toasts that are showing or waiting. The newest shows first.
#[derive(Default)]
pub struct Toasts {
    /// Things that the player must be told. None of them is skipped.
    notices: Vec<Toast>,
    /// The answer to what the player last tried. The next answer replaces it.
    reply: Option<Toast>,
}

struct Toast {
    text: String,
    time_left: Duration,
}

impl Toast {
    fn new(message: &dyn Display) -> Self {
        // Errors are worded for the command line too, in lower case and with backticks.
        let text = text::capitalise(&message.to_string()).replace('`', "\"");
        let letters = text.chars().count().min(MAX_LETTERS);
        Self {
            time_left: TOAST_TIME + TOAST_LETTER_TIME * letters as u32,
            text,
        }
    }
}

impl Toasts {
    pub fn notify(&mut self, message: impl Display) {
        let toast = Toast::new(&message);
        self.notices.retain(|waiting| waiting.text != toast.text);
        self.notices.push(toast);
    }

    /// Shows several notices in their order.
    pub fn notify_all(&mut self, messages: &[impl Display]) {
        for message in messages.iter().rev() {
            self.notify(message);
        }
    }

    pub fn reply(&mut self, message: impl Display) {
        self.reply = Some(Toast::new(&message));
    }

    /// The value of `result`, or else `None` with its error as the reply.
    pub fn or_reply<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|error| self.reply(error)).ok()
    }

    pub fn clear_reply(&mut self) {
        self.reply = None;
    }

    pub fn current(&self) -> Option<&str> {
        let toast = self.reply.as_ref().or(self.notices.last())?;
        Some(&toast.text)
    }

    pub fn update(&mut self, elapsed: Duration) {
        if let Some(toast) = self.reply.as_mut().or(self.notices.last_mut()) {
            toast.time_left = toast.time_left.saturating_sub(elapsed);
        }
        self.reply.take_if(|toast| toast.time_left.is_zero());
        self.notices.retain(|toast| !toast.time_left.is_zero());
    }
}
