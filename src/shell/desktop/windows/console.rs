//! The console. The game is a console program, so that shells wait for its commands and redirect
//! their output.

use std::io::{self, IsTerminal};
use std::os::windows::io::AsRawHandle;
use std::ptr::null_mut;
use std::sync::OnceLock;
use std::thread;

use windows_sys::Win32::Foundation::{FALSE, TRUE};
use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE, SetConsoleCtrlHandler,
    SetStdHandle,
};
use windows_sys::core::BOOL;

use crate::shell::desktop::{inbox::Inbox, shutdown};

static INBOX: OnceLock<Inbox> = OnceLock::new();

/// Closes the console that Windows opens for a double click. A shell's console stays.
pub fn close_if_unshared() {
    let mut processes = [0; 2];
    // SAFETY: the list has the given length.
    let users = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) };
    if users != 1 {
        return;
    }
    for (stream, is_console) in [
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ] {
        if is_console {
            // SAFETY: the standard library discards what is printed to a null handle.
            unsafe { SetStdHandle(stream, null_mut()) };
        }
    }
    // SAFETY: nothing prints to the console any more.
    unsafe { FreeConsole() };
}

/// Whether what is printed to stderr goes anywhere.
pub fn shows_errors() -> bool {
    !io::stderr().as_raw_handle().is_null()
}

/// Closes the game on Ctrl+C, and when the console is closed.
pub fn watch(inbox: Inbox) {
    INBOX.get_or_init(|| inbox);
    // SAFETY: the handler is a function, so it stays valid.
    unsafe { SetConsoleCtrlHandler(Some(on_console_event), TRUE) };
}

/// Runs on a new thread for each event. Returning ends the process, so the first event waits while
/// the game closes.
extern "system" fn on_console_event(_event: u32) -> BOOL {
    if INBOX.get().is_some_and(shutdown::request) {
        thread::sleep(shutdown::TIME_TO_CLOSE);
    }
    FALSE
}
