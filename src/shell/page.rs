//! The game on a page. The other side of every import is in `assets/web/`.

use std::time::Duration;

use glam::{Vec2, vec2};
use macroquad::miniquad::{RawId, TextureId, conf::Conf};
use macroquad::texture::Texture2D;

use super::pad::Gamepad;
use super::painter::Atlas;
use super::{Platform, Shell, Surroundings, configure, opened, unix_seconds};
use crate::app::{Frame, Input, Launch, PadButton, Request};
use crate::level::{self, DAILY, Day, Level, MAX_SEED, MODES};
use crate::save::LevelStoreOp;

/// Buttons by their numbers in the browser's standard mapping.
const BUTTONS: [(u32, PadButton); 9] = [
    (0, PadButton::Confirm),
    (1, PadButton::Back),
    (4, PadButton::LeftShoulder),
    (5, PadButton::RightShoulder),
    (9, PadButton::Start),
    (12, PadButton::Up),
    (13, PadButton::Down),
    (14, PadButton::Left),
    (15, PadButton::Right),
];

// The kinds of message in `inbox.js`.
const REPLY: u32 = 1;
const OPENED: u32 = 2;
const FULL_SCREEN: u32 = 3;
const WINDOWED: u32 = 4;
const ANSWER: u32 = 5;
const NO_ANSWER: u32 = 6;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn frame_milliseconds() -> f64;
    safe fn density() -> f32;
    /// Sides count clockwise from the top.
    safe fn inset(side: u32) -> f32;
    safe fn prefers_reduced_motion() -> bool;
    safe fn prefers_touch() -> bool;
    safe fn may_sound() -> bool;
    safe fn has_new_context() -> bool;
    safe fn atlas_width() -> f32;
    safe fn atlas_height() -> f32;
    /// Returns the name of a new texture.
    safe fn upload_atlas() -> u32;
    /// Reads the gamepads for the two calls below, and returns how many places there are.
    safe fn read_gamepads() -> usize;
    safe fn gamepad_button(pad: usize, button: u32) -> bool;
    safe fn gamepad_axis(pad: usize, axis: u32) -> f32;
    /// Returns the length of the part, and copies it if it fits.
    fn address_part(name: *const u8, name_length: usize, text: *mut u8, room: usize) -> usize;
    fn present(status: *const u8, length: usize, disposable: bool);
    /// Moves on to the next message, and returns its kind, or 0 if there is none.
    safe fn next_message() -> u32;
    /// Like `address_part`.
    fn message_body(bytes: *mut u8, room: usize) -> usize;
    fn copy(text: *const u8, length: usize);
    safe fn paste();
    safe fn forget_address();
    fn ask(question: *const u8, question_length: usize, answer: *const u8, length: usize);
    fn download(name: *const u8, name_length: usize, text: *const u8, length: usize);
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
        address: address("/"),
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

/// A parameter of the page's address. `#` gives what follows that, and `/` the page's own address.
fn address(name: &str) -> Option<String> {
    // SAFETY: both pointers come with their lengths.
    let text = receive(|text| unsafe {
        address_part(name.as_ptr(), name.len(), text.as_mut_ptr(), text.len())
    });
    String::from_utf8(text).ok().filter(|text| !text.is_empty())
}

fn message() -> Option<Input> {
    // SAFETY: the pointer comes with its length.
    let body = || receive(|bytes| unsafe { message_body(bytes.as_mut_ptr(), bytes.len()) });
    match next_message() {
        REPLY => String::from_utf8(body()).ok().map(Input::Reply),
        OPENED => Some(opened(body())),
        FULL_SCREEN => Some(Input::FullScreen(true)),
        WINDOWED => Some(Input::FullScreen(false)),
        ANSWER => Some(Input::Answer(String::from_utf8(body()).ok())),
        NO_ANSWER => Some(Input::Answer(None)),
        _ => None,
    }
}

/// Asks for the length, and then for the bytes.
fn receive(copy_to: impl Fn(&mut [u8]) -> usize) -> Vec<u8> {
    let mut bytes = vec![0; copy_to(&mut [])];
    copy_to(&mut bytes);
    bytes
}

#[derive(Default)]
struct Page {
    pads: Vec<Gamepad>,
}

impl Platform for Page {
    fn upload_atlas(&mut self) -> Atlas {
        let texture = TextureId::from_raw_id(RawId::OpenGl(upload_atlas()));
        Atlas {
            texture: Texture2D::from_miniquad_texture(texture),
            size: vec2(atlas_width(), atlas_height()),
        }
    }

    fn has_new_context(&mut self) -> bool {
        has_new_context()
    }

    fn begin_frame(&mut self) -> Duration {
        Duration::from_micros((frame_milliseconds() * 1000.0) as u64)
    }

    fn surroundings(&self) -> Surroundings {
        Surroundings {
            density: density(),
            insets: [vec2(inset(3), inset(0)), vec2(inset(1), inset(2))],
            reduced_motion: prefers_reduced_motion(),
            has_touch: prefers_touch(),
            may_sound: may_sound(),
        }
    }

    fn inputs(&mut self) -> Vec<Input> {
        self.pads.resize_with(read_gamepads(), Gamepad::default);
        let read = |(index, pad): (usize, &mut Gamepad)| {
            let held = BUTTONS
                .iter()
                .filter(|(button, _)| gamepad_button(index, *button));
            let stick = Vec2::from([0, 1].map(|axis| gamepad_axis(index, axis)));
            let presses = pad.update(held.map(|(_, pad)| *pad).collect(), stick);
            presses
                .into_iter()
                .map(move |press| Input::Pad(index, press))
        };
        let presses = self.pads.iter_mut().enumerate().flat_map(read);
        presses.chain(std::iter::from_fn(message)).collect()
    }

    fn paste(&mut self) -> Option<Input> {
        paste();
        None
    }

    fn present(&mut self, frame: &Frame) {
        // SAFETY: the pointer comes with its length.
        unsafe { present(frame.status.as_ptr(), frame.status.len(), frame.disposable) }
        for request in &frame.requests {
            match request {
                // SAFETY: as above.
                Request::Copy(text) => unsafe { copy(text.as_ptr(), text.len()) },
                Request::Paste => paste(),
                // A reload should come back to the editor, not to the link that was opened before it.
                Request::File(LevelStoreOp::Write(design)) if design.is_open => forget_address(),
                // SAFETY: as above.
                Request::Ask { question, answer } => unsafe {
                    ask(
                        question.as_ptr(),
                        question.len(),
                        answer.as_ptr(),
                        answer.len(),
                    );
                },
                // SAFETY: as above.
                Request::Download { name, text } => unsafe {
                    download(name.as_ptr(), name.len(), text.as_ptr(), text.len());
                },
                _ => {}
            }
        }
    }

    /// The page asks for a frame when something happens.
    fn rest(&mut self, _focused: bool) {}
}
