//! A playtest: the level in the editor, played without touching the records.

use super::{Button, Panel, classic};
use crate::app::context::Context;
use crate::app::input::Device;
use crate::app::playthrough::Playthrough;
use crate::tr;
use crate::view::key_label;

pub fn introduction(playthrough: &Playthrough, context: &Context) -> Vec<String> {
    let mut lines = classic::introduction(playthrough);
    if context.device() == Device::KeyboardMouse {
        let key = context.keymap.leave_playtest_key();
        lines.push(tr!("start-playtest", key = key_label(key.name())));
    }
    lines
}

pub fn result(playthrough: &Playthrough, context: &Context) -> Panel {
    let mut result = classic::result(playthrough, context);
    result
        .buttons
        .retain(|button| !matches!(button, Button::Replay | Button::Menu));
    result.buttons.push(Button::Edit);
    result
}
