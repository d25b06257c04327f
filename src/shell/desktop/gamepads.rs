//! Gamepads through gilrs, plugged in at any time.

use std::collections::HashMap;
use std::time::Duration;

use gilrs::{Axis, Button, GamepadId, Gilrs};
use glam::vec2;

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

pub struct Gamepads {
    gilrs: Gilrs,
    pads: HashMap<GamepadId, Gamepad>,
    inputs: Vec<Input>,
}

impl Gamepads {
    pub fn open() -> Option<Self> {
        Some(Self {
            gilrs: Gilrs::new().ok()?,
            pads: HashMap::new(),
            inputs: Vec::new(),
        })
    }

    pub fn take(&mut self) -> Vec<Input> {
        while let Some(event) = self.gilrs.next_event() {
            self.read(event.id);
        }
        std::mem::take(&mut self.inputs)
    }

    /// Returns early when a gamepad does something.
    pub fn wait(&mut self, longest: Duration) {
        if let Some(event) = self.gilrs.next_event_blocking(Some(longest)) {
            self.read(event.id);
        }
    }

    fn read(&mut self, id: GamepadId) {
        let state = self.gilrs.gamepad(id);
        let held = BUTTONS
            .iter()
            .filter(|(button, _)| state.is_pressed(*button));
        let held = held.map(|(_, pad)| *pad).collect();
        let stick = vec2(
            state.value(Axis::LeftStickX),
            -state.value(Axis::LeftStickY),
        );
        let pad = self.pads.entry(id).or_default();
        let presses = pad.update(held, stick).into_iter();
        self.inputs
            .extend(presses.map(|press| Input::Pad(id.into(), press)));
    }
}
