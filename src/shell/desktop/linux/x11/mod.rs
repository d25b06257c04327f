//! A second connection to the X server, for what miniquad cannot do: wake the idle window, receive
//! drops from file managers, read the keyboard layout and set a minimum size.

mod drops;

use std::error::Error;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use macroquad::miniquad::window::schedule_update;
use x11rb::connection::Connection;
use x11rb::properties::{WmClass, WmSizeHints};
use x11rb::protocol::Event;
use x11rb::protocol::res::{ClientIdMask, ClientIdSpec, ConnectionExt as _};
use x11rb::protocol::xproto::{
    BUTTON_RELEASE_EVENT, ButtonIndex, ButtonReleaseEvent, ChangeWindowAttributesAux,
    ConnectionExt as _, EventMask,
};
use x11rb::rust_connection::RustConnection;

use super::WINDOW_CLASS;
use super::keymap::{self, KEY_CODE_OFFSET};
use crate::shell::desktop::{SMALLEST_WINDOW, file_dialog, inbox::Inbox, window::NativeWindow};
use crate::shell::layout::{Layout, Symbols};

/// A window that was not found cannot be woken, so it looks for input this often.
const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// The bits of a key mask that number the active layout, and their value for the second.
const LAYOUT_BITS: u16 = 0x6000;
const SECOND_LAYOUT: u16 = 0x2000;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub struct X11Window {
    window: Option<Window>,
    inbox: Inbox,
}

impl X11Window {
    pub fn new(window: Option<Window>) -> Self {
        let to_wake = window.clone();
        let inbox = Inbox::new(move || to_wake.iter().for_each(Window::wake));
        if let Some(window) = window.clone() {
            window.listen(inbox.clone());
        }
        Self { window, inbox }
    }
}

impl NativeWindow for X11Window {
    fn inbox(&self) -> &Inbox {
        &self.inbox
    }

    fn layout(&mut self) -> Option<Layout> {
        self.window.as_ref()?.layout().ok()
    }

    fn pick_file(&self) {
        file_dialog::pick_file(self.inbox.clone());
    }

    fn set_resting(&self, is_resting: bool) {
        if is_resting && self.window.is_none() {
            thread::sleep(POLL_INTERVAL);
            schedule_update();
        }
    }
}

/// Finds the id of the game's window, which miniquad does not expose, among the windows that are
/// created between `start` and `find`.
pub struct WindowFinder {
    server: RustConnection,
    root: u32,
}

impl WindowFinder {
    pub fn start() -> Option<Self> {
        let (server, screen) = x11rb::connect(None).ok()?;
        let root = server.setup().roots.get(screen)?.root;
        select_events(&server, root, EventMask::SUBSTRUCTURE_NOTIFY).ok()?;
        Some(Self { server, root })
    }

    /// Call once the window is open.
    pub fn find(self) -> Option<Window> {
        select_events(&self.server, self.root, EventMask::NO_EVENT).ok()?;
        let events = std::iter::from_fn(|| self.server.poll_for_event().ok()?);
        let mut opened = events.filter_map(|event| match event {
            Event::CreateNotify(created) => Some(created.window),
            _ => None,
        });
        let window = Window {
            id: opened.find(|&id| self.is_ours(id).unwrap_or(false))?,
            root: self.root,
            server: Arc::new(self.server),
        };
        window.set_minimum_size().ok()?;
        Some(window)
    }

    fn is_ours(&self, window: u32) -> Result<bool> {
        let class = WmClass::get(&self.server, window)?.reply()?;
        let own_client = self.server.setup().resource_id_base;
        Ok(
            class.is_some_and(|class| class.class() == WINDOW_CLASS.as_bytes())
                && self.process_of(window)? == self.process_of(own_client)?,
        )
    }

    fn process_of(&self, client: u32) -> Result<Option<u32>> {
        let mask = ClientIdMask::LOCAL_CLIENT_PID;
        let query = [ClientIdSpec { client, mask }];
        let ids = self.server.res_query_client_ids(&query)?.reply()?.ids;
        Ok(ids.into_iter().flat_map(|id| id.value).next())
    }
}

/// A handle to the game's window that any thread can use.
#[derive(Clone)]
pub struct Window {
    server: Arc<RustConnection>,
    root: u32,
    id: u32,
}

impl Window {
    /// Starts a thread that receives drops, and requests a frame for events that miniquad misses.
    fn listen(self, inbox: Inbox) {
        thread::spawn(move || self.handle_events(&inbox).is_ok());
    }

    fn handle_events(&self, inbox: &Inbox) -> Result<()> {
        let mut drops = drops::DropTarget::new(self.clone(), inbox.clone())?;
        // Miniquad sleeps through exposure and focus, and holds back a key that comes right after another event.
        select_events(
            &self.server,
            self.id,
            EventMask::EXPOSURE | EventMask::KEY_PRESS | EventMask::FOCUS_CHANGE,
        )?;
        loop {
            match self.server.wait_for_event()? {
                Event::Expose(_) | Event::KeyPress(_) | Event::FocusIn(_) => inbox.request_frame(),
                // The source of a drag may go away in the middle of it.
                event => _ = drops.handle(event),
            }
        }
    }

    /// Only input wakes miniquad, so this sends a middle-button release, which the game ignores.
    fn wake(&self) {
        let release = ButtonReleaseEvent {
            response_type: BUTTON_RELEASE_EVENT,
            detail: ButtonIndex::M2.into(),
            event: self.id,
            ..ButtonReleaseEvent::default()
        };
        // This fails only when the window is gone.
        let _ = self.send(self.id, release);
    }

    fn send(&self, to: u32, event: impl Into<[u8; 32]>) -> Result<()> {
        let request = self
            .server
            .send_event(false, to, EventMask::NO_EVENT, event);
        Ok(request?.check()?)
    }

    fn layout(&self) -> Result<Layout> {
        let server = &self.server;
        let first = server.setup().min_keycode;
        let count = server.setup().max_keycode - first + 1;
        let mapping = server.get_keyboard_mapping(first, count)?;
        let mask = u16::from(server.query_pointer(self.root)?.reply()?.mask);
        let mapping = mapping.reply()?;
        // A key's list begins with two symbols for each of the first two layouts.
        let is_second = mask & LAYOUT_BITS == SECOND_LAYOUT;
        let active = if is_second { 2 } else { 0 };
        let mut layout = Layout::from_symbols(|position| {
            let character = |column: usize| {
                let row = (position.scan_code + KEY_CODE_OFFSET).checked_sub(first)?;
                let index = usize::from(row) * usize::from(mapping.keysyms_per_keycode) + column;
                keymap::character(*mapping.keysyms.get(index)?)
            };
            Symbols {
                in_first_layout: character(0),
                plain: character(active),
                shifted: character(active + 1),
            }
        });
        layout.characters_come_first = true;
        Ok(layout)
    }

    fn set_minimum_size(&self) -> Result<()> {
        let hints = WmSizeHints::get_normal_hints(&*self.server, self.id)?.reply()?;
        let hints = WmSizeHints {
            min_size: Some(SMALLEST_WINDOW),
            ..hints.unwrap_or_default()
        };
        Ok(hints.set_normal_hints(&*self.server, self.id)?.check()?)
    }
}

fn select_events(server: &RustConnection, window: u32, events: EventMask) -> Result<()> {
    let attributes = ChangeWindowAttributesAux::new().event_mask(events);
    let request = server.change_window_attributes(window, &attributes);
    Ok(request?.check()?)
}
