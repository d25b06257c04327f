//! The clipboard, dropped files and saved files. Each answers with an input for the app.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::mem;
use std::path::{Path, PathBuf};

use arboard::Error::ContentNotAvailable;
use macroquad::input::get_dropped_files;
use macroquad::miniquad::window;

use crate::app::Input;
use crate::files;
use crate::level::MAX_BYTES;
use crate::shell::opened;

/// Not miniquad's, which on X11 does not tell other programs that it holds text.
/// Stays open once used, since there a copy lasts only as long as its owner.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub fn copy(&mut self, text: &str) -> Input {
        Input::Reply(match self.open().and_then(|open| open.set_text(text)) {
            Ok(()) => "Copied.".into(),
            Err(error) => format!("Cannot copy: {error}"),
        })
    }

    /// Text, or a file that was copied in a file manager.
    pub fn paste(&mut self) -> Input {
        let read = |clipboard: &mut arboard::Clipboard| match clipboard
            .get()
            .file_list()
            .unwrap_or_default()
            .first()
        {
            Some(path) => Ok(open_file(path)),
            None => clipboard.get_text().map(Input::Opened),
        };
        match self.open().and_then(read) {
            Ok(input) => input,
            Err(ContentNotAvailable) => Input::Reply("The clipboard holds no text.".into()),
            Err(error) => Input::Reply(format!("Cannot paste: {error}")),
        }
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let open = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(open))
    }
}

/// Remembers the last path, since on Windows miniquad notes a drop without announcing it.
#[derive(Default)]
pub struct Drops(Option<PathBuf>);

impl Drops {
    /// The first file that was dropped on the window since the last frame.
    pub fn take(&mut self) -> Option<Input> {
        let before = mem::replace(&mut self.0, window::dropped_file_path(0));
        let is_new = !get_dropped_files().is_empty() || before != self.0;
        is_new.then(|| window::dropped_file_bytes(0))?.map(opened)
    }
}

pub fn open_file(path: &Path) -> Input {
    // Opening a named pipe would wait for ever.
    let read = fs::metadata(path).and_then(|found| match found.is_file() {
        true => files::read_capped(path, MAX_BYTES),
        false => Err(io::Error::other("it is a folder or a device")),
    });
    read.map_or_else(
        |error| Input::Reply(format!("Cannot open that file: {error}")),
        opened,
    )
}

/// Saves a file in the user's Downloads, or else in their home.
pub fn download(name: &str, text: &str) -> Input {
    let folder = std::env::home_dir().map(|home| {
        let downloads = home.join("Downloads");
        if downloads.is_dir() { downloads } else { home }
    });
    let saved = (folder.ok_or(ErrorKind::NotFound.into()))
        .and_then(|folder| write_new(&folder, name, text));
    Input::Reply(match saved {
        Ok(path) => format!("Saved as {}", path.display()),
        Err(error) => format!("Cannot save the file: {}", error.kind()),
    })
}

/// A name that is taken gets a number.
fn write_new(folder: &Path, name: &str, text: &str) -> io::Result<PathBuf> {
    let mut path = folder.join(name);
    let mut number = 1;
    let mut file = loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => break created?,
        }
        path = folder.join(name.replacen('.', &format!("-{number}."), 1));
    };
    let written = file.write_all(text.as_bytes());
    written.inspect_err(|_| _ = fs::remove_file(&path))?;
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_download_never_overwrites() {
        let folder = tempfile::tempdir().unwrap();
        let names = ["run.toml", "run-2.toml", "run-3.toml"];
        for name in names {
            let path = write_new(folder.path(), "run.toml", name).unwrap();
            assert_eq!(path, folder.path().join(name));
        }
        for name in names {
            assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), name);
        }
    }

    #[test]
    fn a_file_that_is_no_text_is_refused_with_the_cause() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        fs::write(path("binary"), [0xff, 0xfe]).unwrap();
        let huge = File::create(path("huge")).unwrap();
        huge.set_len(MAX_BYTES as u64 + 1).unwrap();
        for (name, cause) in [("binary", "UTF-8"), ("huge", "16 MiB"), ("", "folder")] {
            let input = open_file(&path(name));
            assert!(
                matches!(&input, Input::Reply(notice) if notice.contains(cause)),
                "{input:?}"
            );
        }
    }
}
