//! Turns the messages that the page's scripts post into inputs for the app.

use super::imports;
use crate::app::{Input, Key};
use crate::save::MAX_EXPORT_BYTES;
use crate::tr;

// The kinds of message, as `assets/web/inbox.js` numbers them.
const NONE: u32 = 0;
const OPENED: u32 = 1;
const FULL_SCREEN: u32 = 2;
const WINDOWED: u32 = 3;
const PROMPT_ANSWERED: u32 = 4;
const PROMPT_CANCELLED: u32 = 5;
const COPIED: u32 = 6;
const NEEDS_GESTURE: u32 = 7;
const NO_FULL_SCREEN: u32 = 8;
const NO_TEXT: u32 = 9;
const FILE_TOO_LARGE: u32 = 10;
const FILE_UNREADABLE: u32 = 11;
const DOWNLOADING: u32 = 12;
const OPENED_FILE: u32 = 13;
const KEY_PRESSED: u32 = 14;
const KEY_REPEATED: u32 = 15;
const KEY_LABEL: u32 = 16;
const TYPED: u32 = 17;
const UNDO: u32 = 18;
const REDO: u32 = 19;

/// Empties the page's queue.
pub fn take_inputs() -> impl Iterator<Item = Input> {
    std::iter::repeat_with(|| imports::next_message())
        .take_while(|&kind| kind != NONE)
        .filter_map(|kind| to_input(kind, body()))
}

fn to_input(kind: u32, body: String) -> Option<Input> {
    Some(match kind {
        OPENED => Input::Opened(body),
        OPENED_FILE => {
            let (name, text) = body.split_once('\0')?;
            Input::OpenedFile {
                name: name.into(),
                text: text.into(),
            }
        }
        KEY_PRESSED => Input::Key(Key::from_name(&body)?),
        KEY_REPEATED => Input::Repeat(Key::from_name(&body)?),
        KEY_LABEL => {
            let (position, label) = body.split_once(' ')?;
            Input::KeyLabel {
                position: Key::from_name(position)?,
                label: Key::from_name(label)?,
            }
        }
        TYPED => Input::Typed(body.chars().find(|character| !character.is_control())?),
        UNDO => Input::Undo,
        REDO => Input::Redo,
        FULL_SCREEN => Input::FullScreen(true),
        WINDOWED => Input::FullScreen(false),
        PROMPT_ANSWERED => Input::Answer(Some(body)),
        PROMPT_CANCELLED => Input::Answer(None),
        COPIED => Input::Reply(tr!("shell-copied")),
        NEEDS_GESTURE => Input::Reply(tr!("shell-needs-gesture")),
        NO_FULL_SCREEN => Input::Reply(tr!("shell-no-full-screen")),
        NO_TEXT => Input::Reply(tr!("shell-no-text")),
        FILE_TOO_LARGE => Input::Reply(tr!(
            "shell-file-too-large",
            mebibytes = MAX_EXPORT_BYTES >> 20
        )),
        FILE_UNREADABLE => Input::Reply(tr!("shell-file-unreadable")),
        DOWNLOADING => Input::Reply(tr!("shell-downloading", name = body)),
        _ => return None,
    })
}

fn body() -> String {
    // SAFETY: the pointer comes with its length.
    let bytes = imports::read_bytes(|buffer| unsafe {
        imports::message_body(buffer.as_mut_ptr(), buffer.len())
    });
    String::from_utf8(bytes).expect("the page encodes its messages as UTF-8")
}
