//! Full screen on the window's own monitor. Miniquad's always takes the primary monitor, and does
//! not restore the window's size.

use std::cell::Cell;
use std::ptr::null_mut;

use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GWL_STYLE, GetWindowLongW, GetWindowPlacement, HWND_TOP, SWP_FRAMECHANGED, SWP_NOMOVE,
    SWP_NOSIZE, SWP_NOZORDER, SetWindowLongW, SetWindowPlacement, SetWindowPos, WINDOWPLACEMENT,
    WS_OVERLAPPEDWINDOW,
};

const FRAME: i32 = WS_OVERLAPPEDWINDOW as i32;

/// Holds the window's placement from before full screen, while full screen is on.
#[derive(Default)]
pub struct FullScreen(Cell<Option<WINDOWPLACEMENT>>);

impl FullScreen {
    pub fn is_on(&self) -> bool {
        self.0.get().is_some()
    }

    pub fn set(&self, window: HWND, on: bool) {
        if on && !self.is_on() {
            self.0.set(Some(enter(window)));
        } else if !on && let Some(placement) = self.0.take() {
            leave(window, &placement);
        }
    }
}

fn enter(window: HWND) -> WINDOWPLACEMENT {
    let mut placement = WINDOWPLACEMENT {
        length: size_of::<WINDOWPLACEMENT>() as u32,
        ..WINDOWPLACEMENT::default()
    };
    let mut monitor = MONITORINFO {
        cbSize: size_of::<MONITORINFO>() as u32,
        ..MONITORINFO::default()
    };
    // SAFETY: the window is this thread's, and both structures state their size.
    unsafe {
        GetWindowPlacement(window, &mut placement);
        let nearest = MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST);
        GetMonitorInfoW(nearest, &mut monitor);
        let style = GetWindowLongW(window, GWL_STYLE);
        SetWindowLongW(window, GWL_STYLE, style & !FRAME);
        let area = monitor.rcMonitor;
        let width = area.right - area.left;
        let height = area.bottom - area.top;
        let flags = SWP_FRAMECHANGED;
        SetWindowPos(window, HWND_TOP, area.left, area.top, width, height, flags);
    }
    placement
}

fn leave(window: HWND, placement: &WINDOWPLACEMENT) {
    // SAFETY: the window is this thread's, and the placement came from the system.
    unsafe {
        let style = GetWindowLongW(window, GWL_STYLE);
        SetWindowLongW(window, GWL_STYLE, style | FRAME);
        SetWindowPlacement(window, placement);
        let flags = SWP_FRAMECHANGED | SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER;
        SetWindowPos(window, null_mut(), 0, 0, 0, 0, flags);
    }
}
