//! macOS: what miniquad's window lacks, through AppKit.

use std::ptr::NonNull;

use block2::RcBlock;
use dispatch2::DispatchQueue;
use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::window;
use objc2::rc::{Retained, autoreleasepool};
use objc2::runtime::AnyObject;
use objc2::{MainThreadMarker, class, msg_send};
use objc2_app_kit::{
    NSApplication, NSApplicationWillTerminateNotification, NSEvent, NSEventModifierFlags,
    NSEventType, NSModalResponse, NSModalResponseOK, NSOpenPanel, NSView, NSWindow,
    NSWindowDidBecomeKeyNotification, NSWindowDidEnterFullScreenNotification,
    NSWindowDidExitFullScreenNotification, NSWindowDidResignKeyNotification,
};
use objc2_core_foundation::{
    CFRunLoop, CFRunLoopActivity, CFRunLoopObserver, kCFRunLoopDefaultMode,
};
use objc2_core_graphics::CGEvent;
use objc2_foundation::{NSNotification, NSNotificationCenter, NSNotificationName, NSPoint, NSSize};

use super::{SMALLEST_WINDOW, inbox::Inbox, sharing, shutdown, window::NativeWindow};
use crate::app::Input;
use crate::shell::layout::Layout;

/// The keys of a US keyboard, in the order of macOS's key codes. A space is any other key.
const KEY_CODES: &str = "asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `";

/// A window that is about to open.
pub struct Opening;

impl Opening {
    pub fn start(_config: &mut Conf) -> Result<Self, String> {
        Ok(Self)
    }

    /// Call once the window is open.
    pub fn finish(self) -> Box<dyn NativeWindow> {
        let window = game_window().expect("the window is open");
        let (width, height) = SMALLEST_WINDOW;
        window.setContentMinSize(NSSize::new(width.into(), height.into()));
        enable_vsync();
        let inbox = Inbox::new(|| DispatchQueue::main().exec_async(wake));
        watch_notifications(&inbox);
        watch_drops(inbox.clone());
        Box::new(Window { window, inbox })
    }
}

struct Window {
    window: Retained<NSWindow>,
    inbox: Inbox,
}

impl NativeWindow for Window {
    fn inbox(&self) -> &Inbox {
        &self.inbox
    }

    fn layout(&mut self) -> Option<Layout> {
        Some(Layout::from_labels(|key| {
            let code = KEY_CODES.find(key.us_label)?;
            autoreleasepool(|_| label(code as u16))
        }))
    }

    fn wheel_notch(&self) -> f32 {
        40.0
    }

    /// Miniquad reports every move of the window as a loss of the focus.
    fn keeps_focus(&self) -> bool {
        self.window.isKeyWindow()
    }

    /// The sheet opens between frames, because its animation may make miniquad draw.
    fn pick_file(&self) {
        let inbox = self.inbox.clone();
        DispatchQueue::main().exec_async(move || show_open_panel(inbox));
    }
}

/// Call on the main thread, while the window is open.
fn game_window() -> Option<Retained<NSWindow>> {
    // SAFETY: miniquad's view is an `NSView`, which it never releases.
    let view = unsafe { &*window::apple_view().cast::<NSView>() };
    view.window()
}

fn show_open_panel(inbox: Inbox) {
    let Some(window) = game_window().filter(|window| window.attachedSheet().is_none()) else {
        return;
    };
    let panel = NSOpenPanel::openPanel(MainThreadMarker::from(&*window));
    let chosen = panel.clone();
    let on_close = RcBlock::new(move |response: NSModalResponse| {
        let url = chosen.URL().filter(|_| response == NSModalResponseOK);
        let path = url.and_then(|url| url.to_file_path());
        inbox.post([sharing::picked(path.as_deref())]);
    });
    panel.beginSheetModalForWindow_completionHandler(&window, &on_close);
}

pub fn report_no_window(cause: &str) {
    eprintln!("error: cannot open a window on the display: {cause}");
}

/// The character that a key types on the active layout, without modifiers.
fn label(key_code: u16) -> Option<char> {
    let press = CGEvent::new_keyboard_event(None, key_code, true)?;
    let press = NSEvent::eventWithCGEvent(&press)?;
    let text = press.charactersByApplyingModifiers(NSEventModifierFlags::empty())?;
    text.to_string().chars().next()
}

/// Miniquad turns vsync off, and paces the frames itself only in a window that never sleeps.
fn enable_vsync() {
    const SWAP_INTERVAL: isize = 222;
    let interval: i32 = 1;
    // SAFETY: these are the documented methods of `NSOpenGLContext`, with their argument types.
    unsafe {
        let context: Option<Retained<AnyObject>> =
            msg_send![class!(NSOpenGLContext), currentContext];
        if let Some(context) = context {
            let () = msg_send![&context, setValues: &interval, forParameter: SWAP_INTERVAL];
        }
    }
}

/// Schedules a frame, and ends miniquad's wait for an event by posting an empty one.
fn wake() {
    window::schedule_update();
    let event = NSEvent::otherEventWithType_location_modifierFlags_timestamp_windowNumber_context_subtype_data1_data2(
        NSEventType::ApplicationDefined, NSPoint::ZERO, NSEventModifierFlags::empty(), 0.0, 0, None, 0, 0, 0,
    );
    if let (Some(event), Some(main_thread)) = (event, MainThreadMarker::new()) {
        NSApplication::sharedApplication(main_thread).postEvent_atStart(&event, false);
    }
}

fn watch_notifications(inbox: &Inbox) {
    let post_on = |name, input: Option<Input>| {
        let inbox = inbox.clone();
        observe(name, move || inbox.post(input.clone()));
    };
    // SAFETY: AppKit never changes these names.
    unsafe {
        // Quitting and logging out end the process without returning to miniquad's loop.
        observe(NSApplicationWillTerminateNotification, shutdown::close_now);
        post_on(NSWindowDidBecomeKeyNotification, None);
        post_on(NSWindowDidResignKeyNotification, None);
        for (name, on) in [
            (NSWindowDidEnterFullScreenNotification, true),
            (NSWindowDidExitFullScreenNotification, false),
        ] {
            post_on(name, Some(Input::FullScreen(on)));
        }
    }
}

fn observe(name: &NSNotificationName, action: impl Fn() + Send + 'static) {
    let block = RcBlock::new(move |_: NonNull<NSNotification>| action());
    let center = NSNotificationCenter::defaultCenter();
    // SAFETY: the block can be sent to any thread. The center keeps the observer that it returns.
    unsafe { center.addObserverForName_object_queue_usingBlock(Some(name), None, None, &block) };
}

/// A drop does not make miniquad draw, so this looks for one whenever the window is about to sleep.
fn watch_drops(inbox: Inbox) {
    let block = RcBlock::new(move |_: *mut CFRunLoopObserver, _: CFRunLoopActivity| {
        if let Some(file) = sharing::take_dropped_file() {
            inbox.post([file]);
        }
    });
    let activity = CFRunLoopActivity::BeforeWaiting.bits();
    // SAFETY: the observer is added to the main thread's loop, so only that thread runs the block.
    unsafe {
        let observer = CFRunLoopObserver::with_handler(None, activity, true, 0, Some(&block));
        if let Some(main_loop) = CFRunLoop::main() {
            main_loop.add_observer(observer.as_deref(), kCFRunLoopDefaultMode);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn key_codes_are_those_of_an_ansi_keyboard() {
        for (label, code) in [('w', 0x0d), ('l', 0x25), ('.', 0x2f), ('`', 0x32)] {
            assert_eq!(KEY_CODES.find(label), Some(code));
        }
    }
}
