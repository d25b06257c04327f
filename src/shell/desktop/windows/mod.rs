//! Windows: the window's first size, the keyboard layout and errors without a console.

mod console;
mod full_screen;
mod messages;

use std::ptr::null_mut;

use macroquad::miniquad::conf::Conf;
use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::WindowFromDC;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::UI::HiDpi::GetDpiForSystem;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    MB_ICONERROR, MessageBoxW, SPI_GETWORKAREA, SetProcessDPIAware, SystemParametersInfoW,
    USER_DEFAULT_SCREEN_DPI, WHEEL_DELTA,
};

use super::{file_dialog, inbox::Inbox, window::NativeWindow};
use crate::shell::layout::Layout;
use crate::tr;

/// The part of the desktop's height and width that the first window may fill, without its frame.
const LARGEST_SHARE: f32 = 0.9;

/// A window that is about to open.
pub struct Opening;

impl Opening {
    pub fn start(config: &mut Conf) -> Result<Self, String> {
        console::close_if_unshared();
        let mut desktop = RECT::default();
        // SAFETY: the only pointer is to the `RECT` that the call fills.
        unsafe {
            SetProcessDPIAware();
            SystemParametersInfoW(SPI_GETWORKAREA, 0, (&raw mut desktop).cast(), 0);
        }
        // Miniquad takes the size in physical pixels.
        let size = glam::ivec2(config.window_width, config.window_height).as_vec2();
        let room = glam::ivec2(desktop.right - desktop.left, desktop.bottom - desktop.top);
        let largest_scale = (room.as_vec2() * LARGEST_SHARE / size).min_element();
        let size = size * display_scale().min(largest_scale).max(0.5);
        config.window_width = size.x as i32;
        config.window_height = size.y as i32;
        Ok(Self)
    }

    /// Call once the window is open.
    pub fn finish(self) -> Box<dyn NativeWindow> {
        // SAFETY: these calls only look up handles.
        let handle = unsafe { WindowFromDC(wglGetCurrentDC()) };
        let inbox = messages::intercept(handle);
        console::watch(inbox.clone());
        Box::new(Window { handle, inbox })
    }
}

struct Window {
    handle: HWND,
    inbox: Inbox,
}

impl NativeWindow for Window {
    fn inbox(&self) -> &Inbox {
        &self.inbox
    }

    fn layout(&mut self) -> Option<Layout> {
        Some(Layout::from_labels(|key| {
            // SAFETY: these calls accept any numbers.
            let label = unsafe {
                let virtual_key = MapVirtualKeyW(key.scan_code.into(), MAPVK_VSC_TO_VK);
                MapVirtualKeyW(virtual_key, MAPVK_VK_TO_CHAR)
            };
            // A dead key has its top bit set, so it is no character.
            char::from_u32(label)
        }))
    }

    fn wheel_notch(&self) -> f32 {
        WHEEL_DELTA as f32
    }

    fn set_full_screen(&self, on: bool) {
        messages::request_full_screen(self.handle, on);
    }

    fn pick_file(&self) {
        file_dialog::pick_file(self.inbox.clone());
    }
}

/// The user's display scale, such as 2 for 200%.
fn display_scale() -> f32 {
    // SAFETY: the call has no arguments.
    let dots_per_inch = unsafe { GetDpiForSystem() };
    dots_per_inch as f32 / USER_DEFAULT_SCREEN_DPI as f32
}

pub fn report_no_window(cause: &str) {
    if console::shows_errors() {
        return eprintln!("error: cannot open a window on the display: {cause}");
    }
    let wide = |text: String| Vec::from_iter(text.encode_utf16().chain([0]));
    let text = wide(tr!("desktop-no-window", reason = cause.to_string()));
    let title = wide(tr!("shell-title"));
    // SAFETY: both strings end with a zero.
    unsafe { MessageBoxW(null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR) };
}
