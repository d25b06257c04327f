//! Drag and drop on X11 (XDND). Miniquad cannot read the `file://` lists of file managers.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

use percent_encoding::percent_decode;
use x11rb::NONE;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt, CreateWindowAux, PropMode, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

use super::{Result, Window};
use crate::app::Input;
use crate::level::{self, MAX_BYTES};
use crate::shell::desktop::{inbox::Inbox, sharing::open_file};

const XDND_VERSION: u32 = 5;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        XdndActionCopy, XdndAware, XdndDrop, XdndFinished, XdndPosition, XdndProxy, XdndSelection,
        XdndStatus, UTF8_STRING, URI_LIST: b"text/uri-list",
    }
}

/// A hidden window that receives drops in place of the game's window, as its XDND proxy.
pub struct DropTarget {
    game_window: Window,
    id: u32,
    atoms: Atoms,
    inbox: Inbox,
    /// The window that the latest drag comes from.
    source: u32,
}

impl DropTarget {
    pub fn new(game_window: Window, inbox: Inbox) -> Result<Self> {
        let server = &*game_window.server;
        let id = server.generate_id()?;
        let atoms = Atoms::new(server)?.reply()?;
        let class = WindowClass::INPUT_ONLY;
        let attributes = CreateWindowAux::new();
        server.create_window(
            0,
            id,
            game_window.root,
            0,
            0,
            1,
            1,
            0,
            class,
            0,
            &attributes,
        )?;
        for (window, property, kind, value) in [
            (id, atoms.XdndAware, AtomEnum::ATOM, XDND_VERSION),
            (id, atoms.XdndProxy, AtomEnum::WINDOW, id),
            (game_window.id, atoms.XdndProxy, AtomEnum::WINDOW, id),
        ] {
            server.change_property32(PropMode::REPLACE, window, property, kind, &[value])?;
        }
        server.flush()?;
        Ok(Self {
            game_window,
            id,
            atoms,
            inbox,
            source: NONE,
        })
    }

    pub fn handle(&mut self, event: Event) -> Result<()> {
        let atoms = self.atoms;
        let window = self.game_window.id;
        match event {
            Event::ClientMessage(message) if message.type_ == atoms.XdndPosition => {
                self.source = message.data.as_data32()[0];
                self.reply_to_source(atoms.XdndStatus, [window, 1, 0, 0, atoms.XdndActionCopy])
            }
            Event::ClientMessage(message) if message.type_ == atoms.XdndDrop => {
                self.request_data(atoms.URI_LIST, message.data.as_data32()[2])
            }
            // The source has no list of files, so it is asked for text.
            Event::SelectionNotify(reply)
                if reply.property == NONE && reply.target == atoms.URI_LIST =>
            {
                self.request_data(atoms.UTF8_STRING, reply.time)
            }
            Event::SelectionNotify(_) => {
                self.inbox.post([dropped(&self.read()?)]);
                self.reply_to_source(atoms.XdndFinished, [window, 1, atoms.XdndActionCopy, 0, 0])
            }
            _ => Ok(()),
        }
    }

    fn reply_to_source(&self, kind: u32, data: [u32; 5]) -> Result<()> {
        let message = ClientMessageEvent::new(32, self.source, kind, data);
        self.game_window.send(self.source, message)
    }

    fn request_data(&self, format: u32, time: u32) -> Result<()> {
        let server = &self.game_window.server;
        let selection = self.atoms.XdndSelection;
        let request = server.convert_selection(self.id, selection, format, selection, time);
        Ok(request?.check()?)
    }

    fn read(&self) -> Result<Vec<u8>> {
        let server = &self.game_window.server;
        let selection = self.atoms.XdndSelection;
        // X11 counts in words of four bytes. One more than the limit shows that the data is too long.
        let words = MAX_BYTES as u32 / 4 + 1;
        let request = server.get_property(true, self.id, selection, AtomEnum::ANY, 0, words);
        Ok(request?.reply()?.value)
    }
}

/// Opens what was dropped: the first file of a list, or else a link or a level's text.
fn dropped(text: &[u8]) -> Input {
    match first_path(text) {
        Some(path) => open_file(&path),
        None => Input::Opened(level::decode(text)),
    }
}

fn first_path(text: &[u8]) -> Option<PathBuf> {
    let line = text.split(|byte| b"\r\n\0".contains(byte)).next()?;
    let path = match line.strip_prefix(b"file://") {
        Some(uri) => Vec::from_iter(percent_decode(uri).skip_while(|&host| host != b'/')),
        None => line.into(),
    };
    path.starts_with(b"/")
        .then(|| OsStr::from_bytes(&path).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drop_names_a_file_by_its_uri_or_its_path() {
        for (text, path) in [
            (
                "file:///a%20b/%C3%A9.toml\r\nfile:///c\r\n",
                Some("/a b/é.toml"),
            ),
            ("file://localhost/a.gnl", Some("/a.gnl")),
            ("/100%25.toml\n", Some("/100%25.toml")),
            ("https://example.org/#code", None),
            ("", None),
        ] {
            assert_eq!(first_path(text.as_bytes()), path.map(PathBuf::from));
        }
    }
}
