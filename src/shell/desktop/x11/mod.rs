//! What miniquad cannot do for its X11 window, done over a connection of our own.

mod drops;

use std::error::Error;
use std::sync::Arc;
use std::thread;

use x11rb::connection::Connection;
use x11rb::properties::{WmClass, WmSizeHints};
use x11rb::protocol::Event;
use x11rb::protocol::res::{ClientIdMask, ClientIdSpec, ConnectionExt as _};
use x11rb::protocol::xproto::{
    BUTTON_RELEASE_EVENT, ButtonIndex, ButtonReleaseEvent, ChangeWindowAttributesAux,
    ConnectionExt as _, EventMask,
};
use x11rb::rust_connection::RustConnection;

use super::CLASS;
use super::inbox::Inbox;

const SMALLEST_WINDOW: (i32, i32) = (320, 240);

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Miniquad keeps its window's id to itself, so this notes the windows that open meanwhile.
pub struct Lookout {
    server: RustConnection,
    root: u32,
}

impl Lookout {
    pub fn post() -> Option<Self> {
        let (server, screen) = x11rb::connect(None).ok()?;
        let root = server.setup().roots.get(screen)?.root;
        watch(&server, root, EventMask::SUBSTRUCTURE_NOTIFY).ok()?;
        Some(Self { server, root })
    }

    /// Call once the window is open.
    pub fn find(self) -> Option<Window> {
        watch(&self.server, self.root, EventMask::NO_EVENT).ok()?;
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
        window.limit_size().ok()?;
        Some(window)
    }

    fn is_ours(&self, window: u32) -> Result<bool> {
        let class = WmClass::get(&self.server, window)?.reply()?;
        let ourselves = self.server.setup().resource_id_base;
        Ok(class.is_some_and(|class| class.class() == CLASS.as_bytes())
            && self.process_of(window)? == self.process_of(ourselves)?)
    }

    fn process_of(&self, client: u32) -> Result<Option<u32>> {
        let mask = ClientIdMask::LOCAL_CLIENT_PID;
        let query = [ClientIdSpec { client, mask }];
        let ids = self.server.res_query_client_ids(&query)?.reply()?.ids;
        Ok(ids.into_iter().flat_map(|id| id.value).next())
    }
}

/// The game's window, for any thread.
#[derive(Clone)]
pub struct Window {
    server: Arc<RustConnection>,
    root: u32,
    id: u32,
}

impl Window {
    /// Takes drops from now on, and asks for a frame when miniquad would sleep through the need.
    pub fn attend(self, inbox: Inbox) {
        thread::spawn(move || self.serve(&inbox).is_ok());
    }

    fn serve(&self, inbox: &Inbox) -> Result<()> {
        let mut drops = drops::Proxy::new(self.clone(), inbox.clone())?;
        // Miniquad ignores the first, and holds back a key that comes right after another event.
        watch(
            &self.server,
            self.id,
            EventMask::EXPOSURE | EventMask::KEY_PRESS,
        )?;
        loop {
            match self.server.wait_for_event()? {
                Event::Expose(_) | Event::KeyPress(_) => inbox.post([]),
                // The source of a drag may go away in the middle of it.
                event => _ = drops.handle(event),
            }
            while let Some(pause) = inbox.ring() {
                thread::sleep(pause);
            }
        }
    }

    /// Only input ends miniquad's sleep. The release of the middle button means nothing else.
    pub fn wake(&self) {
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

    fn limit_size(&self) -> Result<()> {
        let hints = WmSizeHints::get_normal_hints(&*self.server, self.id)?.reply()?;
        let hints = WmSizeHints {
            min_size: Some(SMALLEST_WINDOW),
            ..hints.unwrap_or_default()
        };
        Ok(hints.set_normal_hints(&*self.server, self.id)?.check()?)
    }
}

fn watch(server: &RustConnection, window: u32, events: EventMask) -> Result<()> {
    let attributes = ChangeWindowAttributesAux::new().event_mask(events);
    let request = server.change_window_attributes(window, &attributes);
    Ok(request?.check()?)
}
