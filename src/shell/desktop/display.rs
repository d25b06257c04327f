//! Reports in one line when no window can be opened.

use std::{panic, process};

use super::system;

/// Miniquad panics when it cannot open a window. Until the returned function is called, any panic
/// is reported as a failure to open the window, and ends the program.
pub fn report_failure_to_open() -> impl FnOnce() {
    let previous_hook = panic::take_hook();
    panic::set_hook(Box::new(|info| {
        let payload = info.payload();
        let cause = (payload.downcast_ref::<&str>().copied())
            .or(payload.downcast_ref::<String>().map(String::as_str))
            .and_then(|message| message.lines().next())
            .unwrap_or_default();
        system::report_no_window(cause);
        process::exit(1);
    }));
    move || panic::set_hook(previous_hook)
}
