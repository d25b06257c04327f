//! Messages that show one after another, each long enough to read.

use std::time::Duration;

use super::words::capitalised;
use crate::feel::{LETTER_TIME, NOTICE_TIME};

/// Each with the time it has left.
#[derive(Default)]
pub struct Notices(Vec<(String, Duration)>);

impl Notices {
    pub fn post(&mut self, notice: &str) {
        // Errors are worded for the command line.
        let notice = capitalised(notice).replace('`', "\"");
        if self.0.iter().all(|(waiting, _)| *waiting != notice) {
            let time = NOTICE_TIME + LETTER_TIME * notice.len().min(200) as u32;
            self.0.push((notice, time));
        }
    }

    pub fn withdraw(&mut self, notice: &str) {
        self.0.retain(|(waiting, _)| waiting != notice);
    }

    pub fn shown(&self) -> Option<&str> {
        self.0.first().map(|(notice, _)| notice.as_str())
    }

    pub fn pass(&mut self, elapsed: Duration) {
        if let Some((_, left)) = self.0.first_mut() {
            *left = left.saturating_sub(elapsed);
            self.0.retain(|(_, left)| !left.is_zero());
        }
    }
}
