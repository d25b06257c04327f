//! Sees the window's messages before miniquad does, and handles those that it misses or mishandles.

use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;

use macroquad::miniquad::window::schedule_update;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::SC_SCREENSAVE;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture};
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    MINMAXINFO, PostMessageW, SC_MONITORPOWER, WM_ACTIVATE, WM_APP, WM_DROPFILES, WM_ENDSESSION,
    WM_GETMINMAXINFO, WM_LBUTTONDOWN, WM_LBUTTONUP, WM_PAINT, WM_RBUTTONDOWN, WM_RBUTTONUP,
    WM_SYSCOMMAND,
};

use super::display_scale;
use super::full_screen::FullScreen;
use crate::shell::desktop::{SMALLEST_WINDOW, inbox::Inbox, sharing, shutdown};

const WAKE: u32 = WM_APP;
const SET_FULL_SCREEN: u32 = WM_APP + 1;
/// The bits of a mouse message's `wparam` for the left and the right button.
const HELD_BUTTONS: WPARAM = 0b11;
/// The bits of `WM_SYSCOMMAND`'s `wparam` that name the command.
const COMMAND: u32 = 0xfff0;

struct State {
    inbox: Inbox,
    full_screen: FullScreen,
}

/// Starts handling the window's messages, and returns the inbox that wakes it.
pub fn intercept(window: HWND) -> Inbox {
    // A handle cannot be sent to another thread, but posting to it is allowed there.
    let address = window as usize;
    let inbox = Inbox::new(move || post(address as HWND, WAKE, 0));
    let state: &'static State = Box::leak(Box::new(State {
        inbox: inbox.clone(),
        full_screen: FullScreen::default(),
    }));
    // SAFETY: the window is this thread's, and the state is never freed.
    unsafe { SetWindowSubclass(window, Some(on_message), 0, &raw const *state as usize) };
    inbox
}

/// The change is made between frames, because it sends messages to miniquad.
pub fn request_full_screen(window: HWND, on: bool) {
    post(window, SET_FULL_SCREEN, on.into());
}

fn post(window: HWND, message: u32, wparam: WPARAM) {
    // SAFETY: the game's own messages carry no pointers, and posting to a closed window only fails.
    unsafe { PostMessageW(window, message, wparam, 0) };
}

unsafe extern "system" fn on_message(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _id: usize,
    state: usize,
) -> LRESULT {
    // SAFETY: `state` is the pointer from `intercept`, and each parameter is used as the
    // documentation of its message describes it.
    unsafe {
        let state = &*(state as *const State);
        match message {
            WAKE | WM_PAINT | WM_ACTIVATE => schedule_update(),
            SET_FULL_SCREEN => state.full_screen.set(window, wparam != 0),
            // Without the capture, a release outside the window would be lost.
            WM_LBUTTONDOWN | WM_RBUTTONDOWN => _ = SetCapture(window),
            WM_LBUTTONUP | WM_RBUTTONUP if wparam & HELD_BUTTONS == 0 => _ = ReleaseCapture(),
            // On a logout or a shutdown, the process ends as soon as this message returns.
            WM_ENDSESSION if wparam != 0 => shutdown::close_now(),
            WM_GETMINMAXINFO => {
                let smallest = &mut (*(lparam as *mut MINMAXINFO)).ptMinTrackSize;
                smallest.x = (SMALLEST_WINDOW.0 as f32 * display_scale()) as i32;
                smallest.y = (SMALLEST_WINDOW.1 as f32 * display_scale()) as i32;
            }
            // A gamepad does not hold off the screen saver.
            WM_SYSCOMMAND
                if state.full_screen.is_on()
                    && matches!(wparam as u32 & COMMAND, SC_SCREENSAVE | SC_MONITORPOWER) =>
            {
                return 0;
            }
            // Miniquad would read every file whole, and panic on a folder.
            WM_DROPFILES => {
                let path = take_first_path(wparam as HDROP);
                state.inbox.post([sharing::open_file(&path)]);
                return 0;
            }
            _ => {}
        }
        DefSubclassProc(window, message, wparam, lparam)
    }
}

/// # Safety
///
/// `files` must come from `WM_DROPFILES`. It is freed.
unsafe fn take_first_path(files: HDROP) -> PathBuf {
    // SAFETY: the buffer has the given length, which includes the final zero.
    unsafe {
        let length = DragQueryFileW(files, 0, null_mut(), 0);
        let mut path = vec![0; length as usize + 1];
        DragQueryFileW(files, 0, path.as_mut_ptr(), length + 1);
        DragFinish(files);
        OsString::from_wide(&path[..length as usize]).into()
    }
}
