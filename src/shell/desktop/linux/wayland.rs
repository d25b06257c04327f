//! What miniquad cannot do under Wayland: wake the idle window, and tell the keyboard layout.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use macroquad::miniquad::window;
use signal_hook::consts::SIGURG;
use wayland_client::protocol::wl_keyboard::{self, WlKeyboard};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_seat::{self, Capability, WlSeat};
use wayland_client::{Connection, Dispatch, EventQueue, QueueHandle, WEnum};

use super::keymap;
use crate::shell::desktop::{file_dialog, inbox::Inbox, window::NativeWindow};
use crate::shell::layout::Layout;

/// After its last frame, the window takes about this long to hear from the compositor and sleep.
const TIME_TO_FALL_ASLEEP: Duration = Duration::from_millis(50);

pub struct WaylandWindow {
    inbox: Inbox,
    resting_since: Arc<Mutex<Option<Instant>>>,
    /// The events of a second connection, which only listens for keymaps.
    events: Option<EventQueue<KeymapListener>>,
    listener: KeymapListener,
}

impl WaylandWindow {
    pub fn new(socket: UnixStream) -> Self {
        let resting_since = Arc::default();
        let events = Connection::from_socket(socket).ok().map(|connection| {
            let events = connection.new_event_queue();
            connection.display().get_registry(&events.handle(), ());
            events
        });
        let mut window = Self {
            inbox: Inbox::new(waker(Arc::clone(&resting_since))),
            resting_since,
            events,
            listener: KeymapListener::default(),
        };
        // One round trip brings the seat and another its keyboard. The next brings the keymap.
        window.round_trip();
        window.round_trip();
        window
    }

    fn round_trip(&mut self) -> Option<usize> {
        self.events.as_mut()?.roundtrip(&mut self.listener).ok()
    }
}

/// Miniquad sleeps in `poll`, which a signal interrupts. It then draws if an update is scheduled.
fn waker(resting_since: Arc<Mutex<Option<Instant>>>) -> impl Fn() {
    // SAFETY: this only returns the thread's id.
    let window_thread = unsafe { libc::pthread_self() } as usize;
    // Only a signal that has a handler interrupts.
    let _ = signal_hook::flag::register(SIGURG, Arc::default());
    move || {
        // Miniquad panics if it finds its state locked by another thread, so it must be asleep.
        if let Ok(mut since) = resting_since.lock()
            && (since.take_if(|since| since.elapsed() > TIME_TO_FALL_ASLEEP)).is_some()
        {
            window::schedule_update();
        }
        // SAFETY: the window's thread is the main one, which lives as long as the process.
        unsafe { libc::pthread_kill(window_thread as libc::pthread_t, SIGURG) };
    }
}

impl NativeWindow for WaylandWindow {
    fn inbox(&self) -> &Inbox {
        &self.inbox
    }

    fn layout(&mut self) -> Option<Layout> {
        self.round_trip();
        self.listener.layout.clone()
    }

    fn wheel_notch(&self) -> f32 {
        10.0
    }

    fn pick_file(&self) {
        file_dialog::pick_file(self.inbox.clone());
    }

    fn set_resting(&self, is_resting: bool) {
        if let Ok(mut since) = self.resting_since.lock() {
            *since = is_resting.then(Instant::now);
        }
    }
}

/// Scheduling an update panics once miniquad's loop has ended.
impl Drop for WaylandWindow {
    fn drop(&mut self) {
        self.set_resting(false);
    }
}

#[derive(Default)]
struct KeymapListener {
    layout: Option<Layout>,
}

impl Dispatch<WlRegistry, ()> for KeymapListener {
    fn event(
        _: &mut Self,
        registry: &WlRegistry,
        event: wl_registry::Event,
        _: &(),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        if let wl_registry::Event::Global {
            name, interface, ..
        } = event
            && interface == "wl_seat"
        {
            registry.bind::<WlSeat, _, _>(name, 1, queue, ());
        }
    }
}

impl Dispatch<WlSeat, ()> for KeymapListener {
    fn event(
        _: &mut Self,
        seat: &WlSeat,
        event: wl_seat::Event,
        _: &(),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        if let wl_seat::Event::Capabilities {
            capabilities: WEnum::Value(capabilities),
        } = event
            && capabilities.contains(Capability::Keyboard)
        {
            seat.get_keyboard(queue, ());
        }
    }
}

impl Dispatch<WlKeyboard, ()> for KeymapListener {
    fn event(
        listener: &mut Self,
        _: &WlKeyboard,
        event: wl_keyboard::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let wl_keyboard::Event::Keymap { fd, size, .. } = event {
            // The size counts a final zero.
            let mut text = vec![0; size.saturating_sub(1) as usize];
            if File::from(fd).read_exact_at(&mut text, 0).is_ok() {
                listener.layout = keymap::parse(&text);
            }
        }
    }
}
