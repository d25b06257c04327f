//! The system's dialog for opening a file, on Linux and Windows.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;

use super::inbox::Inbox;
use super::sharing;

static IS_OPEN: AtomicBool = AtomicBool::new(false);

/// Shows the dialog on a thread of its own, unless it is already showing, and posts the result.
pub fn pick_file(inbox: Inbox) {
    if IS_OPEN.swap(true, SeqCst) {
        return;
    }
    thread::spawn(move || {
        let path = rfd::FileDialog::new().pick_file();
        IS_OPEN.store(false, SeqCst);
        inbox.post([sharing::picked(path.as_deref())]);
    });
}
