//! The platform for the browser. The page's scripts are in `assets/web/`.

mod imports;
mod inbox;

use std::time::Duration;

use glam::vec2;
use macroquad::miniquad::{RawId, TextureId, conf::Conf};
use macroquad::texture::Texture2D;

use super::gamepad::Gamepad;
use super::renderer::Atlas;
use super::{Platform, Shell, Surroundings, configure, unix_seconds};
use crate::app::{Frame, Input, Launch, PadButton, Request};
use crate::level::{self, DAILY, Day, Level, MAX_SEED, MODES};
use crate::save::MAX_EXPORT_BYTES;
use crate::tr;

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

/// Starts the game on the page's canvas.
pub fn play() {
    imports::set_max_file_bytes(MAX_EXPORT_BYTES);
    let mut notices = Vec::new();
    let level = requested_level().unwrap_or_else(|notice| {
        notices.push(notice);
        None
    });
    let seed = requested_seed().unwrap_or_else(|notice| {
        notices.push(notice);
        None
    });
    let launch = Launch {
        notices,
        level,
        link: address("#"),
        seed,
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

/// The mode that the address asks for, unless it also has a link.
fn requested_level() -> Result<Option<Level>, String> {
    match (address("#"), address("mode")) {
        (None, Some(name)) => level::mode_on(&name, Day::from_unix_seconds(unix_seconds()))
            .map(Some)
            .ok_or_else(|| {
                let modes = [&MODES[..], &[DAILY]].concat().join(", ");
                tr!("shell-unknown-mode", modes = modes)
            }),
        _ => Ok(None),
    }
}

fn requested_seed() -> Result<Option<u64>, String> {
    let parse = |text: String| {
        let seed = text.parse().ok().filter(|&seed| seed <= MAX_SEED);
        // Fluent's numbers are floats, which would round the limit.
        seed.ok_or_else(|| tr!("shell-bad-seed", max = MAX_SEED.to_string()))
    };
    address("seed").map(parse).transpose()
}

/// A query parameter of the page's address. The name `#` gives the whole address if it has a
/// fragment, and `/` gives the address that shared links lead to.
fn address(name: &str) -> Option<String> {
    // SAFETY: both pointers come with their lengths.
    let text = imports::read_bytes(|text| unsafe {
        imports::address_part(name.as_ptr(), name.len(), text.as_mut_ptr(), text.len())
    });
    String::from_utf8(text).ok().filter(|text| !text.is_empty())
}

/// The browser as a [`Platform`].
#[derive(Default)]
struct Page {
    pads: Vec<Gamepad>,
    has_presented: bool,
}

impl Platform for Page {
    fn upload_atlas(&mut self) -> Atlas {
        let texture = TextureId::from_raw_id(RawId::OpenGl(imports::upload_atlas()));
        Atlas {
            texture: Texture2D::from_miniquad_texture(texture),
            size: vec2(imports::atlas_width(), imports::atlas_height()),
        }
    }

    fn has_new_context(&mut self) -> bool {
        imports::has_new_context()
    }

    fn begin_frame(&mut self) -> Duration {
        Duration::from_micros((imports::frame_milliseconds() * 1000.0) as u64)
    }

    fn surroundings(&self) -> Surroundings {
        Surroundings {
            density: imports::density(),
            insets: [
                vec2(imports::inset(3), imports::inset(0)),
                vec2(imports::inset(1), imports::inset(2)),
            ],
            reduced_motion: imports::prefers_reduced_motion(),
            has_touch: imports::prefers_touch(),
            may_sound: imports::may_sound(),
        }
    }

    fn inputs(&mut self) -> Vec<Input> {
        self.pads
            .resize_with(imports::read_gamepads(), Gamepad::default);
        let mut inputs = Vec::new();
        for (index, pad) in self.pads.iter_mut().enumerate() {
            let held = BUTTONS
                .iter()
                .filter(|(number, _)| imports::gamepad_button(index, *number))
                .map(|(_, button)| *button);
            let stick = vec2(
                imports::gamepad_axis(index, 0),
                imports::gamepad_axis(index, 1),
            );
            for button in pad.update(held.collect(), stick) {
                inputs.push(Input::Pad(index, button));
            }
        }
        // A gamepad cannot work the page's dialog, so any press closes it.
        if !inputs.is_empty() && imports::cancel_dialog() {
            inputs.clear();
        }
        inputs.extend(inbox::take_inputs());
        inputs
    }

    fn paste(&mut self) -> Option<Input> {
        imports::paste();
        None
    }

    fn present(&mut self, frame: &Frame) {
        // SAFETY: the pointer comes with its length.
        unsafe { imports::present(frame.status.as_ptr(), frame.status.len(), frame.disposable) }
        imports::set_in_play(frame.in_play);
        for request in &frame.requests {
            match request {
                // SAFETY: as above.
                Request::Copy(text) => unsafe { imports::copy(text.as_ptr(), text.len()) },
                Request::Paste => imports::paste(),
                Request::PickFile => imports::pick_file(),
                Request::ForgetAddress => imports::forget_address(),
                // SAFETY: as above.
                Request::Ask { question, answer } => unsafe {
                    imports::ask(
                        question.as_ptr(),
                        question.len(),
                        answer.as_ptr(),
                        answer.len(),
                    );
                },
                // SAFETY: as above.
                Request::Download { name, text } => unsafe {
                    imports::download(name.as_ptr(), name.len(), text.as_ptr(), text.len());
                },
                _ => {}
            }
        }
        self.has_presented = true;
    }

    /// Miniquad would ask a frame after the gesture, which is too late for a browser.
    fn set_full_screen(&mut self, on: bool) {
        imports::set_full_screen(on, !self.has_presented);
    }

    /// There is nothing to wait for, because the scripts request a frame when something happens.
    fn rest(&mut self) {}
}
