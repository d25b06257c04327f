//! Turns the messages that the page's scripts post into inputs for the app.

use super::imports;
use crate::app::Input;
use crate::level::MAX_BYTES;
use crate::tr;

// The kinds of message, as `assets/web/inbox.js` numbers them.
const OPENED: u32 = 1;
const FULL_SCREEN: u32 = 2;
const WINDOWED: u32 = 3;
const PROMPT_ANSWERED: u32 = 4;
const PROMPT_CANCELLED: u32 = 5;
const COPIED: u32 = 6;
const COPY_BLOCKED: u32 = 7;
const PASTE_BLOCKED: u32 = 8;
const NO_TEXT: u32 = 9;
const FILE_TOO_LARGE: u32 = 10;
const FILE_UNREADABLE: u32 = 11;
const DOWNLOADING: u32 = 12;

/// Takes the oldest message from the page's queue.
pub fn next_input() -> Option<Input> {
    Some(match imports::next_message() {
        OPENED => opened(body()),
        FULL_SCREEN => Input::FullScreen(true),
        WINDOWED => Input::FullScreen(false),
        PROMPT_ANSWERED => Input::Answer(Some(body_text())),
        PROMPT_CANCELLED => Input::Answer(None),
        COPIED => Input::Reply(tr!("shell-copied")),
        COPY_BLOCKED => Input::Reply(tr!("shell-copy-blocked")),
        PASTE_BLOCKED => Input::Reply(tr!("shell-paste-blocked")),
        NO_TEXT => Input::Reply(tr!("shell-no-text")),
        FILE_TOO_LARGE => Input::Reply(tr!("shell-file-too-large", mebibytes = MAX_BYTES >> 20)),
        FILE_UNREADABLE => Input::Reply(tr!("shell-file-unreadable")),
        DOWNLOADING => Input::Reply(tr!("shell-downloading", name = body_text())),
        _ => return None,
    })
}

fn body() -> Vec<u8> {
    // SAFETY: the pointer comes with its length.
    imports::read_bytes(|buffer| unsafe {
        imports::message_body(buffer.as_mut_ptr(), buffer.len())
    })
}

fn body_text() -> String {
    String::from_utf8_lossy(&body()).into_owned()
}

/// What the bytes of a file mean to the app.
fn opened(bytes: Vec<u8>) -> Input {
    Input::Opened(String::from_utf8_lossy(&bytes).into_owned())
}
