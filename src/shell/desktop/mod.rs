//! The platform for the desktop: a window on Linux, Windows or macOS.

mod display;
#[cfg(not(target_os = "macos"))]
mod file_dialog;
#[cfg(not(target_os = "linux"))]
mod gamepads;
mod inbox;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod sharing;
mod shutdown;
#[cfg(unix)]
mod signals;
mod window;
#[cfg(windows)]
mod windows;

use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;
use std::thread::{self, JoinHandle, sleep};
use std::time::{Duration, Instant};

use image::RgbaImage;
use macroquad::miniquad::conf::{self, Icon};
use macroquad::miniquad::window::dpi_scale;
use macroquad::texture::Texture2D;

use super::layout::Layout;
use super::renderer::Atlas;
use super::{Platform, Shell, Surroundings, configure};
use crate::app::{Frame, Input, Launch, Request};
use crate::files;
use crate::level::Level;
use crate::tr;
use crate::view;
#[cfg(target_os = "linux")]
use linux::{self as system, gamepads};
#[cfg(target_os = "macos")]
use macos as system;
use sharing::Clipboard;
use window::NativeWindow;
#[cfg(windows)]
use windows as system;

const SMALLEST_WINDOW: (i32, i32) = (320, 240);
/// Keeps the loop from spinning without vsync. With it, frames up to 240 Hz take longer anyway.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);

/// Plays until the window closes.
pub fn play(
    level: Option<Level>,
    seed: Option<u64>,
    record: Option<PathBuf>,
) -> Result<(), String> {
    let mut config = configure(window_config());
    let opening = system::Opening::start(&mut config.miniquad_conf)?;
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

    let window_opened = display::report_failure_to_open();
    macroquad::Window::from_config(config, async move {
        window_opened();
        let window = opening.finish();
        #[cfg(unix)]
        signals::watch(window.inbox().clone());
        gamepads::watch(window.inbox().clone());
        let desktop = Desktop {
            launched: Instant::now(),
            last_frame: Instant::now(),
            atlas: Some(atlas),
            window,
            clipboard: Clipboard::default(),
            replies: Vec::new(),
            recorder,
        };
        shutdown::run(Shell::new(desktop, launch).run()).await;
    });
    failure.take().map_or(Ok(()), Err)
}

fn window_config() -> conf::Conf {
    conf::Conf {
        window_title: tr!("shell-title"),
        window_width: 960,
        window_height: 720,
        icon: Some(Icon {
            small: icon(16),
            medium: icon(32),
            big: icon(64),
        }),
        ..conf::Conf::default()
    }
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
    window: Box<dyn NativeWindow>,
    clipboard: Clipboard,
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
        self.window.set_resting(false);
        sleep(SHORTEST_FRAME.saturating_sub(self.last_frame.elapsed()));
        self.last_frame = Instant::now();
        self.last_frame - self.launched
    }

    fn surroundings(&self) -> Surroundings {
        Surroundings {
            density: dpi_scale(),
            may_sound: true,
            ..Surroundings::default()
        }
    }

    fn layout(&mut self) -> Option<Layout> {
        self.window.layout()
    }

    fn wheel_notch(&self) -> f32 {
        self.window.wheel_notch()
    }

    fn keeps_focus(&self) -> bool {
        self.window.keeps_focus()
    }

    fn set_full_screen(&mut self, on: bool) {
        self.window.set_full_screen(on);
    }

    fn inputs(&mut self) -> Vec<Input> {
        let mut inputs = std::mem::take(&mut self.replies);
        inputs.extend(sharing::take_dropped_file());
        inputs.extend(self.window.inbox().take());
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
                Request::PickFile => self.window.pick_file(),
                Request::Download { name, text } => {
                    self.replies.push(sharing::download(name, text))
                }
                _ => {}
            }
        }
    }

    fn rest(&mut self) {
        self.window.set_resting(true);
    }
}
