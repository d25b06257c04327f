//! The game in a window.

mod display;
#[cfg_attr(
    all(target_os = "linux", not(feature = "gamepad")),
    path = "no_gamepads.rs"
)]
mod gamepads;
mod inbox;
mod sharing;
#[cfg_attr(not(target_os = "linux"), path = "no_x11.rs")]
mod x11;

use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;
use std::thread::{self, JoinHandle, sleep};
use std::time::{Duration, Instant};

use image::RgbaImage;
use macroquad::miniquad::conf::{self, Icon};
use macroquad::miniquad::window;
use macroquad::texture::Texture2D;

use super::painter::Atlas;
use super::{Platform, Shell, Surroundings, configure};
use crate::app::{Frame, Input, Launch, Request};
use crate::files;
use crate::level::Level;
use crate::view;
use inbox::Inbox;
use sharing::{Clipboard, Drops};

const CLASS: &str = "grass-snake";
/// Keeps the loop from spinning without vsync. With it, frames up to 240 Hz take longer anyway.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);
/// Only on X11 can a gamepad wake a sleeping window. Elsewhere it naps, and a key waits for that.
const GAMEPAD_NAP: Duration = Duration::from_millis(105);
/// Nor does being uncovered wake it there, so one in the background is redrawn slowly.
const BACKGROUND_NAP: Duration = Duration::from_millis(250);

/// Plays until the window closes.
pub fn play(
    level: Option<Level>,
    seed: Option<u64>,
    record: Option<PathBuf>,
) -> Result<(), String> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    return_large_blocks();
    let mut config = configure(window_config()?);
    let launch = Launch {
        can_quit: true,
        level,
        seed,
        address: option_env!("GRASS_SNAKE_PAGE").map(String::from),
        ..Launch::default()
    };
    let failure = Rc::<Cell<_>>::default();
    let recorder = record.map(|path| Recorder {
        path,
        failure: Rc::clone(&failure),
    });
    // Opening a window takes longer than this.
    let atlas = thread::spawn(view::art::decode_atlas);
    let lookout = x11::Lookout::post();
    let always_naps = gamepads::SUPPORTED && lookout.is_none();
    config.miniquad_conf.platform.blocking_event_loop = !always_naps;

    let opened = display::report_failure_to_open();
    macroquad::Window::from_config(config, async move {
        opened();
        if always_naps {
            // macOS may end the process as soon as the window is gone.
            macroquad::input::prevent_quit();
        }
        let window = lookout.and_then(x11::Lookout::find);
        let desktop = Desktop {
            launched: Instant::now(),
            last_frame: Instant::now(),
            atlas: Some(atlas),
            can_be_woken: window.is_some(),
            inbox: listen(window),
            clipboard: Clipboard::default(),
            drops: Drops::default(),
            answers: Vec::new(),
            recorder,
        };
        Shell::new(desktop, launch).run().await;
    });
    failure.take().map_or(Ok(()), Err)
}

/// Once glibc has seen a large block freed, it keeps up to twice as much for reuse. Loading the
/// atlas and the tune would leave 5 MB behind.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn return_large_blocks() {
    for limit in [libc::M_MMAP_THRESHOLD, libc::M_TRIM_THRESHOLD] {
        // SAFETY: this only tunes the allocator.
        unsafe { libc::mallopt(limit, 1 << 20) };
    }
}

/// Starts the threads that wait for gamepads and drops.
fn listen(window: Option<x11::Window>) -> Inbox {
    let (game, sleeper) = (thread::current(), window.clone());
    let inbox = Inbox::new(move || {
        game.unpark();
        sleeper.iter().for_each(x11::Window::wake);
    });
    gamepads::watch(inbox.clone());
    if let Some(window) = window {
        window.attend(inbox.clone());
    }
    inbox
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
            linux_wm_class: CLASS,
            // With libdecor installed, miniquad fails to open a window.
            wayland_decorations: conf::WaylandDecorations::ServerOnly,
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
    atlas: Option<JoinHandle<RgbaImage>>,
    can_be_woken: bool,
    inbox: Inbox,
    clipboard: Clipboard,
    drops: Drops,
    /// To the requests of the last frame.
    answers: Vec<Input>,
    recorder: Option<Recorder>,
}

struct Recorder {
    path: PathBuf,
    /// Why the latest recording was not written.
    failure: Rc<Cell<Option<String>>>,
}

impl Recorder {
    fn record(&self, replay: &str) {
        let error = files::replace(&self.path, replay.as_bytes()).err();
        self.failure
            .set(error.map(|error| format!("cannot write {}: {error}", self.path.display())));
    }
}

impl Platform for Desktop {
    fn upload_atlas(&mut self) -> Atlas {
        let decoded = self.atlas.take().and_then(|decoder| decoder.join().ok());
        let image = decoded.expect("the atlas is uploaded once");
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
        inputs.extend(self.inbox.take());
        inputs
    }

    fn paste(&mut self) -> Option<Input> {
        Some(self.clipboard.paste())
    }

    fn present(&mut self, frame: &Frame) {
        for request in &frame.requests {
            match request {
                Request::Record(replay) => self.recorder.iter().for_each(|to| to.record(replay)),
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
        if !self.can_be_woken && (gamepads::SUPPORTED || !focused) {
            thread::park_timeout(if focused { GAMEPAD_NAP } else { BACKGROUND_NAP });
            window::schedule_update();
        }
    }
}
