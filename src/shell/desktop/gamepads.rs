//! Gamepads through gilrs, plugged in at any time.

use std::collections::HashMap;
use std::thread;

use gilrs::{Axis, Button, Event, GamepadId, Gilrs};
use glam::vec2;

use super::inbox::Inbox;
use crate::app::{Input, Pad};
use crate::shell::pad::Gamepad;

const BUTTONS: [(Button, Pad); 9] = [
    (Button::South, Pad::Confirm),
    (Button::East, Pad::Back),
    (Button::LeftTrigger, Pad::LeftShoulder),
    (Button::RightTrigger, Pad::RightShoulder),
    (Button::Start, Pad::Start),
    (Button::DPadUp, Pad::Up),
    (Button::DPadDown, Pad::Down),
    (Button::DPadLeft, Pad::Left),
    (Button::DPadRight, Pad::Right),
];

pub const SUPPORTED: bool = true;

pub fn watch(inbox: Inbox) {
    thread::spawn(move || Gilrs::new().map(|gilrs| relay(gilrs, &inbox)).is_ok());
}

fn relay(mut gilrs: Gilrs, inbox: &Inbox) {
    let mut pads = HashMap::<GamepadId, Gamepad>::new();
    loop {
        if let Some(Event { id, .. }) = gilrs.next_event_blocking(inbox.ring()) {
            let presses = read(gilrs.gamepad(id), pads.entry(id).or_default());
            presses.for_each(|press| inbox.post([Input::Pad(id.into(), press)]));
        }
    }
}

fn read(state: gilrs::Gamepad, pad: &mut Gamepad) -> impl Iterator<Item = Pad> {
    let held = BUTTONS
        .iter()
        .filter(|(button, _)| state.is_pressed(*button));
    let held = held.map(|(_, pad)| *pad).collect();
    let stick = vec2(
        state.value(Axis::LeftStickX),
        -state.value(Axis::LeftStickY),
    );
    pad.update(held, stick).into_iter()
}
