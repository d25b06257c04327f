//! Messages that each show for long enough to read, the newest first.

use std::time::Duration;

use super::words::capitalised;
use crate::feel::{LETTER_TIME, NOTICE_TIME};

#[derive(Default)]
pub struct Notices {
    /// Each with the time it has left. None of them is ever skipped.
    news: Vec<(String, Duration)>,
    /// The answer to what the player last tried. It means nothing after the next try.
    reply: Option<(String, Duration)>,
}

impl Notices {
    pub fn post(&mut self, notice: &str) {
        let notice = timed(notice);
        self.news.retain(|(waiting, _)| *waiting != notice.0);
        self.news.push(notice);
    }

    pub fn reply(&mut self, notice: &str) {
        self.reply = Some(timed(notice));
    }

    pub fn drop_reply(&mut self) {
        self.reply = None;
    }

    pub fn shown(&self) -> Option<&str> {
        self.reply
            .as_ref()
            .or(self.news.last())
            .map(|(notice, _)| notice.as_str())
    }

    pub fn pass(&mut self, elapsed: Duration) {
        if let Some((_, left)) = self.reply.as_mut().or(self.news.last_mut()) {
            *left = left.saturating_sub(elapsed);
        }
        self.reply.take_if(|(_, left)| left.is_zero());
        self.news.retain(|(_, left)| !left.is_zero());
    }
}

fn timed(notice: &str) -> (String, Duration) {
    // Errors are worded for the command line.
    let text = capitalised(notice).replace('`', "\"");
    (
        text,
        NOTICE_TIME + LETTER_TIME * notice.len().min(200) as u32,
    )
}
