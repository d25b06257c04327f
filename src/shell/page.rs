//! The game on a page. The other side of every import is in `assets/web/`.

use std::time::Duration;

use glam::{Vec2, vec2};
use macroquad::miniquad::conf::Conf;

use super::pad::Gamepad;
use super::{Platform, Shell, Surroundings, configure, unix_seconds};
use crate::app::{Frame, Input, Launch, Pad};
use crate::level::{self, DAILY, Day, Level, MAX_SEED, MODES};

/// Buttons by their numbers in the browser's standard mapping.
const BUTTONS: [(u32, Pad); 9] = [
    (0, Pad::Confirm),
    (1, Pad::Back),
    (4, Pad::LeftShoulder),
    (5, Pad::RightShoulder),
    (9, Pad::Start),
    (12, Pad::Up),
    (13, Pad::Down),
    (14, Pad::Left),
    (15, Pad::Right),
];

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn frame_milliseconds() -> f64;
    safe fn density() -> f32;
    /// Sides count clockwise from the top.
    safe fn inset(side: u32) -> f32;
    safe fn prefers_reduced_motion() -> bool;
    safe fn may_sound() -> bool;
    safe fn restored_contexts() -> u32;
    /// Reads the gamepads for the two calls below, and returns how many places there are.
    safe fn read_gamepads() -> usize;
    safe fn gamepad_button(pad: usize, button: u32) -> bool;
    safe fn gamepad_axis(pad: usize, axis: u32) -> f32;
    /// Returns the length of the part, and copies it if it fits.
    fn address_part(name: *const u8, name_length: usize, text: *mut u8, room: usize) -> usize;
    fn present(status: *const u8, length: usize, disposable: bool);
}

pub fn play() {
    let (level, seed) = (requested_level(), requested_seed());
    let launch = Launch {
        notices: level
            .as_ref()
            .err()
            .into_iter()
            .chain(seed.as_ref().err())
            .cloned()
            .collect(),
        level: level.unwrap_or_default(),
        seed: seed.unwrap_or_default(),
        ..Launch::default()
    };
    let config = configure(Conf {
        icon: None,
        ..Conf::default()
    });
    macroquad::Window::from_config(config, async {
        Shell::new(Page::default(), launch).run().await;
    });
}

fn requested_level() -> Result<Option<Level>, String> {
    match (address("#"), address("mode")) {
        (Some(code), _) => Level::from_code(&code).map(Some).map_err(|e| e.to_string()),
        (None, Some(name)) => level::mode_on(&name, Day::from_unix_seconds(unix_seconds()))
            .map(Some)
            .ok_or_else(|| format!("No such mode. Try one of: {}, {DAILY}", MODES.join(", "))),
        (None, None) => Ok(None),
    }
}

fn requested_seed() -> Result<Option<u64>, String> {
    let parse = |text: String| {
        let seed = text.parse().ok().filter(|&seed| seed <= MAX_SEED);
        seed.ok_or(format!("A seed is a number from 0 to {MAX_SEED}"))
    };
    address("seed").map(parse).transpose()
}

/// A parameter of the page's address, or for `#` what follows that.
fn address(name: &str) -> Option<String> {
    // SAFETY: both pointers come with their lengths.
    let copy_to = |text: &mut [u8]| unsafe {
        address_part(name.as_ptr(), name.len(), text.as_mut_ptr(), text.len())
    };
    let mut text = vec![0; copy_to(&mut [])];
    copy_to(&mut text);
    String::from_utf8(text).ok().filter(|text| !text.is_empty())
}

#[derive(Default)]
struct Page {
    pads: Vec<Gamepad>,
}

impl Platform for Page {
    fn begin_frame(&mut self) -> Duration {
        Duration::from_micros((frame_milliseconds() * 1000.0) as u64)
    }

    fn surroundings(&self) -> Surroundings {
        Surroundings {
            density: density(),
            insets: [vec2(inset(3), inset(0)), vec2(inset(1), inset(2))],
            reduced_motion: prefers_reduced_motion(),
            may_sound: may_sound(),
            context: restored_contexts(),
        }
    }

    fn pad_inputs(&mut self) -> Vec<Input> {
        self.pads.resize_with(read_gamepads(), Gamepad::default);
        let read = |(index, pad): (usize, &mut Gamepad)| {
            let held = BUTTONS
                .iter()
                .filter(|(button, _)| gamepad_button(index, *button));
            let stick = Vec2::from([0, 1].map(|axis| gamepad_axis(index, axis)));
            pad.update(held.map(|(_, pad)| *pad).collect(), stick)
        };
        self.pads.iter_mut().enumerate().flat_map(read).collect()
    }

    fn present(&mut self, frame: &Frame) {
        // SAFETY: the pointer comes with its length.
        unsafe { present(frame.status.as_ptr(), frame.status.len(), frame.disposable) }
    }

    /// The page asks for a frame when something happens.
    fn rest(&mut self, _focused: bool) {}
}
