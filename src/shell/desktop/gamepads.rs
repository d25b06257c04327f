//! Reads gamepads through gilrs, on Windows and macOS. They can be plugged in at any time.

use std::collections::HashMap;
use std::thread;

use gilrs::{Axis, Button, Event, GamepadId, Gilrs};
use glam::vec2;

use super::inbox::Inbox;
use crate::app::{Input, PadButton};
use crate::shell::gamepad::Gamepad;

const BUTTONS: [(Button, PadButton); 9] = [
    (Button::South, PadButton::Confirm),
    (Button::East, PadButton::Back),
    (Button::LeftTrigger, PadButton::LeftShoulder),
    (Button::RightTrigger, PadButton::RightShoulder),
    (Button::Start, PadButton::Start),
    (Button::DPadUp, PadButton::Up),
    (Button::DPadDown, PadButton::Down),
    (Button::DPadLeft, PadButton::Left),
    (Button::DPadRight, PadButton::Right),
];

/// Starts a thread that posts each button press to `inbox`.
pub fn watch(inbox: Inbox) {
    thread::spawn(move || Gilrs::new().map(|gilrs| relay(gilrs, &inbox)).is_ok());
}

fn relay(mut gilrs: Gilrs, inbox: &Inbox) {
    let mut pads = HashMap::<GamepadId, Gamepad>::new();
    loop {
        if let Some(Event { id, .. }) = gilrs.next_event_blocking(None) {
            let presses = read_presses(gilrs.gamepad(id), pads.entry(id).or_default());
            for button in presses {
                inbox.post([Input::Pad(id.into(), button)]);
            }
        }
    }
}

fn read_presses(state: gilrs::Gamepad, pad: &mut Gamepad) -> Vec<PadButton> {
    let held = BUTTONS
        .iter()
        .filter(|(button, _)| state.is_pressed(*button));
    let held = held.map(|(_, button)| *button).collect();
    let stick = vec2(
        state.value(Axis::LeftStickX),
        -state.value(Axis::LeftStickY),
    );
    pad.update(held, stick)
}
