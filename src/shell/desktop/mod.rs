//! The platform for the desktop: a window on Linux, Windows or macOS.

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

use super::renderer::Atlas;
use super::{Platform, Shell, Surroundings, configure};
use crate::app::{Frame, Input, Launch, Request};
use crate::files;
use crate::level::Level;
use crate::tr;
use crate::view;
use inbox::Inbox;
use sharing::{Clipboard, Drops};

const WINDOW_CLASS: &str = "grass-snake";
/// Keeps the loop from spinning without vsync. With it, frames up to 240 Hz take longer anyway.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);
/// Only on X11 can a gamepad wake an idle window. Elsewhere the loop sleeps for this long at a time,
/// which also delays the first key press.
const GAMEPAD_POLL_INTERVAL: Duration = Duration::from_millis(105);
/// Outside X11 an idle window does not wake when it is uncovered, so it redraws without the focus.
const BACKGROUND_REDRAW_INTERVAL: Duration = Duration::from_millis(250);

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
    // The atlas is decoded while the window opens, which takes longer.
    let atlas = thread::spawn(view::art::decode_atlas);
    let finder = x11::WindowFinder::start();
    let always_polls = gamepads::SUPPORTED && finder.is_none();
    config.miniquad_conf.platform.blocking_event_loop = !always_polls;

    let window_opened = display::report_failure_to_open();
    macroquad::Window::from_config(config, async move {
        window_opened();
        if always_polls {
            // macOS may end the process as soon as the window is gone.
            macroquad::input::prevent_quit();
        }
        let window = finder.and_then(x11::WindowFinder::find);
        let desktop = Desktop {
            launched: Instant::now(),
            last_frame: Instant::now(),
            atlas: Some(atlas),
            can_be_woken: window.is_some(),
            inbox: start_input_threads(window),
            clipboard: Clipboard::default(),
            drops: Drops::default(),
            replies: Vec::new(),
            recorder,
        };
        Shell::new(desktop, launch).run().await;
    });
    failure.take().map_or(Ok(()), Err)
}

/// Makes glibc return large freed blocks to the system. By default it keeps up to twice the size of
/// the largest for reuse, which would be 5 MB after the atlas and the music are loaded.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn return_large_blocks() {
    for limit in [libc::M_MMAP_THRESHOLD, libc::M_TRIM_THRESHOLD] {
        // SAFETY: this only tunes the allocator.
        unsafe { libc::mallopt(limit, 1 << 20) };
    }
}

/// Starts the threads that wait for gamepads and drops.
fn start_input_threads(window: Option<x11::Window>) -> Inbox {
    let game_thread = thread::current();
    let window_to_wake = window.clone();
    let inbox = Inbox::new(move || {
        game_thread.unpark();
        if let Some(window) = &window_to_wake {
            window.wake();
        }
    });
    gamepads::watch(inbox.clone());
    if let Some(window) = window {
        window.listen(inbox.clone());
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
        window_title: tr!("shell-title"),
        window_width: 960,
        window_height: 720,
        icon: Some(Icon {
            small: icon(16),
            medium: icon(32),
            big: icon(64),
        }),
        platform: conf::Platform {
            linux_backend: display::backend()?,
            linux_wm_class: WINDOW_CLASS,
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

/// The desktop as a [`Platform`].
struct Desktop {
    launched: Instant,
    last_frame: Instant,
    /// The thread that decodes the atlas, until its result is uploaded.
    atlas: Option<JoinHandle<RgbaImage>>,
    /// Whether other threads can wake the idle window, which they can on X11.
    can_be_woken: bool,
    inbox: Inbox,
    clipboard: Clipboard,
    drops: Drops,
    /// The replies to the last frame's requests.
    replies: Vec<Input>,
    recorder: Option<Recorder>,
}

/// Writes replays to the file that `--record` names.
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
        let mut inputs = std::mem::take(&mut self.replies);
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
                Request::Record(replay) => {
                    if let Some(recorder) = &self.recorder {
                        recorder.record(replay);
                    }
                }
                Request::Copy(text) => self.replies.push(self.clipboard.copy(text)),
                Request::Paste => self.replies.push(self.clipboard.paste()),
                Request::Download { name, text } => {
                    self.replies.push(sharing::download(name, text))
                }
                _ => {}
            }
        }
    }

    fn rest(&mut self, focused: bool) {
        if !self.can_be_woken && (gamepads::SUPPORTED || !focused) {
            thread::park_timeout(if focused {
                GAMEPAD_POLL_INTERVAL
            } else {
                BACKGROUND_REDRAW_INTERVAL
            });
            window::schedule_update();
        }
    }
}
