//! Drag and drop (XDND). Miniquad knows no `file://` lists, so a hidden window stands in for it.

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
use crate::level::MAX_BYTES;
use crate::shell::desktop::{inbox::Inbox, sharing::open_file};
use crate::shell::opened;

const XDND_VERSION: u32 = 5;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        XdndActionCopy, XdndAware, XdndDrop, XdndFinished, XdndPosition, XdndProxy, XdndSelection,
        XdndStatus, UTF8_STRING, URI_LIST: b"text/uri-list",
    }
}

pub struct Proxy {
    game: Window,
    id: u32,
    atoms: Atoms,
    inbox: Inbox,
    /// The window that the latest drag comes from.
    source: u32,
}

impl Proxy {
    pub fn new(game: Window, inbox: Inbox) -> Result<Self> {
        let server = &*game.server;
        let (id, atoms) = (server.generate_id()?, Atoms::new(server)?.reply()?);
        let (class, plain) = (WindowClass::INPUT_ONLY, CreateWindowAux::new());
        server.create_window(0, id, game.root, 0, 0, 1, 1, 0, class, 0, &plain)?;
        for (window, property, kind, value) in [
            (id, atoms.XdndAware, AtomEnum::ATOM, XDND_VERSION),
            (id, atoms.XdndProxy, AtomEnum::WINDOW, id),
            (game.id, atoms.XdndProxy, AtomEnum::WINDOW, id),
        ] {
            server.change_property32(PropMode::REPLACE, window, property, kind, &[value])?;
        }
        server.flush()?;
        Ok(Self {
            game,
            id,
            atoms,
            inbox,
            source: NONE,
        })
    }

    pub fn handle(&mut self, event: Event) -> Result<()> {
        let (atoms, game) = (self.atoms, self.game.id);
        match event {
            Event::ClientMessage(message) if message.type_ == atoms.XdndPosition => {
                self.source = message.data.as_data32()[0];
                self.answer(atoms.XdndStatus, [game, 1, 0, 0, atoms.XdndActionCopy])
            }
            Event::ClientMessage(message) if message.type_ == atoms.XdndDrop => {
                self.ask_for(atoms.URI_LIST, message.data.as_data32()[2])
            }
            Event::SelectionNotify(no) if no.property == NONE && no.target == atoms.URI_LIST => {
                self.ask_for(atoms.UTF8_STRING, no.time)
            }
            Event::SelectionNotify(_) => {
                self.inbox.post([dropped(self.read()?)]);
                self.answer(atoms.XdndFinished, [game, 1, atoms.XdndActionCopy, 0, 0])
            }
            _ => Ok(()),
        }
    }

    fn answer(&self, kind: u32, data: [u32; 5]) -> Result<()> {
        let message = ClientMessageEvent::new(32, self.source, kind, data);
        self.game.send(self.source, message)
    }

    fn ask_for(&self, format: u32, time: u32) -> Result<()> {
        let (server, drag) = (&self.game.server, self.atoms.XdndSelection);
        let request = server.convert_selection(self.id, drag, format, drag, time);
        Ok(request?.check()?)
    }

    fn read(&self) -> Result<Vec<u8>> {
        let (server, drag) = (&self.game.server, self.atoms.XdndSelection);
        let words = MAX_BYTES as u32 / 4 + 1;
        let request = server.get_property(true, self.id, drag, AtomEnum::ANY, 0, words);
        Ok(request?.reply()?.value)
    }
}

/// The first of some files, or else a link or a level's text.
fn dropped(text: Vec<u8>) -> Input {
    first_path(&text).map_or_else(|| opened(text), |path| open_file(&path))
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
