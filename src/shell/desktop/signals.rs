//! Closes the game on Ctrl+C, SIGTERM and SIGHUP.

use std::time::Duration;
use std::{mem, ptr, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::inbox::Inbox;
use super::shutdown;

/// A closing terminal and a logout each send two signals at once, which count as one.
const BURST: Duration = Duration::from_millis(500);

/// The first signal closes the game. A second one ends the process, and so does waiting too long.
pub fn watch(inbox: Inbox) {
    let mut wanted = vec![SIGINT, SIGTERM];
    if !ignores_hangup() {
        wanted.push(SIGHUP);
    }
    let Ok(mut signals) = Signals::new(wanted) else {
        return;
    };
    thread::spawn(move || {
        let first = signals.forever().next()?;
        shutdown::request(&inbox);
        thread::spawn(move || {
            thread::sleep(shutdown::TIME_TO_CLOSE);
            emulate_default_handler(first)
        });
        thread::sleep(BURST);
        signals.pending().for_each(drop);
        emulate_default_handler(signals.forever().next()?).ok()
    });
}

/// Whether the game was started with `nohup`.
fn ignores_hangup() -> bool {
    // SAFETY: zeros are a valid `sigaction`, and without a new action the call only reads.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(SIGHUP, ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}
