//! Linux: a window under X11 or Wayland.

pub mod gamepads;
mod keymap;
mod wayland;
mod x11;

use std::env;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;

use macroquad::miniquad::conf::{Conf, LinuxBackend, WaylandDecorations};

use super::window::NativeWindow;

const WINDOW_CLASS: &str = "grass-snake";

/// A window that is about to open.
pub enum Opening {
    X11(Option<Box<x11::WindowFinder>>),
    /// With a second connection to the compositor.
    Wayland(UnixStream),
}

impl Opening {
    /// Chooses X11 where there is a choice, because miniquad supports it better.
    pub fn start(config: &mut Conf) -> Result<Self, String> {
        #[cfg(target_env = "gnu")]
        return_large_blocks();
        config.platform.linux_wm_class = WINDOW_CLASS;
        let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
        if variable("DISPLAY").is_some() {
            config.platform.linux_backend = LinuxBackend::X11Only;
            return Ok(Self::X11(x11::WindowFinder::start().map(Box::new)));
        }
        config.platform.linux_backend = LinuxBackend::WaylandOnly;
        // With libdecor installed, miniquad fails to open a window.
        config.platform.wayland_decorations = WaylandDecorations::ServerOnly;
        let name = variable("WAYLAND_DISPLAY")
            .ok_or("no display to play on: neither DISPLAY nor WAYLAND_DISPLAY is set")?;
        let socket = PathBuf::from(variable("XDG_RUNTIME_DIR").unwrap_or_default()).join(name);
        UnixStream::connect(&socket)
            .map(Self::Wayland)
            .map_err(|error| format!("cannot reach the display {}: {error}", socket.display()))
    }

    /// Call once the window is open.
    pub fn finish(self) -> Box<dyn NativeWindow> {
        match self {
            Self::X11(finder) => {
                let window = finder.and_then(|finder| finder.find());
                Box::new(x11::X11Window::new(window))
            }
            Self::Wayland(socket) => Box::new(wayland::WaylandWindow::new(socket)),
        }
    }
}

pub fn report_no_window(cause: &str) {
    let name = env::var("DISPLAY").map_or(String::new(), |name| format!(" {name}"));
    eprintln!("error: cannot open a window on the display{name}: {cause}");
}

/// Makes glibc return large freed blocks to the system. By default it keeps up to twice the size of
/// the largest for reuse, which would be 5 MB after the atlas and the music are loaded.
#[cfg(target_env = "gnu")]
fn return_large_blocks() {
    for limit in [libc::M_MMAP_THRESHOLD, libc::M_TRIM_THRESHOLD] {
        // SAFETY: this only tunes the allocator.
        unsafe { libc::mallopt(limit, 1 << 20) };
    }
}
