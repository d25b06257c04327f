//! The game in a window.

mod display;
#[cfg_attr(
    all(target_os = "linux", not(feature = "gamepad")),
    path = "no_gamepads.rs"
)]
mod gamepads;
mod sharing;

use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use macroquad::miniquad::conf::{self, Icon};
use macroquad::miniquad::window;
use macroquad::texture::Texture2D;

use super::painter::Atlas;
use super::{Platform, Shell, Surroundings, configure};
use crate::app::{Frame, Input, Launch, Request};
use crate::files;
use crate::level::Level;
use crate::view;
use gamepads::Gamepads;
use sharing::{Clipboard, Drops};

/// Keeps the loop from spinning without vsync. With it, frames up to 240 Hz take longer anyway.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);
/// Gamepads cannot wake a sleeping window, so it naps. A key waits for half a nap on average.
const GAMEPAD_NAP: Duration = Duration::from_millis(105);
/// Being uncovered does not wake a window either, so one in the background is redrawn slowly.
const BACKGROUND_NAP: Duration = Duration::from_millis(250);

/// Plays until the window closes.
pub fn play(
    level: Option<Level>,
    seed: Option<u64>,
    record: Option<PathBuf>,
) -> Result<(), String> {
    let mut config = configure(window_config()?);
    let launch = Launch {
        can_quit: true,
        level,
        seed,
        address: option_env!("GRASS_SNAKE_PAGE").map(String::from),
        ..Launch::default()
    };
    let desktop = Desktop {
        launched: Instant::now(),
        last_frame: Instant::now(),
        gamepads: Gamepads::open(),
        clipboard: Clipboard::default(),
        drops: Drops::default(),
        answers: Vec::new(),
        record,
        failure: Rc::default(),
    };
    let failure = Rc::clone(&desktop.failure);
    let naps = desktop.gamepads.is_some();
    config.miniquad_conf.platform.blocking_event_loop = !naps;

    let opened = display::report_failure_to_open();
    macroquad::Window::from_config(config, async move {
        opened();
        if naps {
            // macOS may end the process as soon as the window is gone.
            macroquad::input::prevent_quit();
        }
        Shell::new(desktop, launch).run().await;
    });
    failure.take().map_or(Ok(()), Err)
}

/// The program has no console of its own, so commands print to the one that ran them, if any.
#[cfg(windows)]
pub fn attach_console() {
    const PARENT_PROCESS: u32 = u32::MAX;
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }
    AttachConsole(PARENT_PROCESS);
}

fn window_config() -> Result<conf::Conf, String> {
    Ok(conf::Conf {
        window_title: "Grass Snake".into(),
        window_width: 960,
        window_height: 720,
        icon: Some(Icon {
            small: icon(16),
            medium: icon(32),
            big: icon(64),
        }),
        platform: conf::Platform {
            linux_backend: display::backend()?,
            linux_wm_class: "grass-snake",
            ..conf::Platform::default()
        },
        ..conf::Conf::default()
    })
}

fn icon<const BYTES: usize>(side: u32) -> [u8; BYTES] {
    let pixels = view::icon(side).into_raw();
    pixels.try_into().expect("the icon has the given side")
}

struct Desktop {
    launched: Instant,
    last_frame: Instant,
    gamepads: Option<Gamepads>,
    clipboard: Clipboard,
    drops: Drops,
    /// To the requests of the last frame.
    answers: Vec<Input>,
    record: Option<PathBuf>,
    /// Why the latest recording was not written.
    failure: Rc<Cell<Option<String>>>,
}

impl Desktop {
    fn record(&self, replay: &str) {
        if let Some(path) = &self.record {
            let error = files::replace(path, replay.as_bytes()).err();
            self.failure
                .set(error.map(|error| format!("cannot write {}: {error}", path.display())));
        }
    }
}

impl Platform for Desktop {
    fn upload_atlas(&mut self) -> Atlas {
        let image = view::art::decode_atlas();
        let texture = Texture2D::from_rgba8(image.width() as u16, image.height() as u16, &image);
        let size = texture.size();
        Atlas { texture, size }
    }

    fn begin_frame(&mut self) -> Duration {
        sleep(SHORTEST_FRAME.saturating_sub(self.last_frame.elapsed()));
        self.last_frame = Instant::now();
        self.last_frame - self.launched
    }

    fn surroundings(&self) -> Surroundings {
        Surroundings {
            density: window::dpi_scale(),
            may_sound: true,
            ..Surroundings::default()
        }
    }

    fn inputs(&mut self) -> Vec<Input> {
        let mut inputs = std::mem::take(&mut self.answers);
        inputs.extend(self.drops.take());
        inputs.extend(self.gamepads.iter_mut().flat_map(Gamepads::take));
        inputs
    }

    fn paste(&mut self) -> Option<Input> {
        Some(self.clipboard.paste())
    }

    fn present(&mut self, frame: &Frame) {
        for request in &frame.requests {
            match request {
                Request::Record(replay) => self.record(replay),
                Request::Copy(text) => self.answers.push(self.clipboard.copy(text)),
                Request::Paste => self.answers.push(self.clipboard.paste()),
                Request::Download { name, text } => {
                    self.answers.push(sharing::download(name, text))
                }
                _ => {}
            }
        }
    }

    fn rest(&mut self, focused: bool) {
        match &mut self.gamepads {
            Some(gamepads) => gamepads.wait(if focused { GAMEPAD_NAP } else { BACKGROUND_NAP }),
            None if focused => {}
            None => {
                sleep(BACKGROUND_NAP);
                window::schedule_update();
            }
        }
    }
}
