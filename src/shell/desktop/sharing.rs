//! The clipboard, opened files and downloads. Each action returns an input for the app.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use arboard::Error::ContentNotAvailable;
use macroquad::input::get_dropped_files;

use crate::app::Input;
use crate::files;
use crate::level;
use crate::save::MAX_EXPORT_BYTES;
use crate::tr;

/// The system clipboard. Miniquad's is not used, because on X11 it does not tell other programs
/// that it holds text. It stays open once used, as an X11 copy lasts only as long as its owner.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub fn copy(&mut self, text: &str) -> Input {
        Input::Reply(match self.open().and_then(|open| open.set_text(text)) {
            Ok(()) => tr!("shell-copied"),
            Err(error) => tr!("shell-copy-failed", reason = error.to_string()),
        })
    }

    /// Opens the clipboard's text, or a file that was copied in a file manager.
    pub fn paste(&mut self) -> Input {
        let read = |clipboard: &mut arboard::Clipboard| {
            let paths = clipboard.get().file_list().unwrap_or_default();
            match paths.first() {
                Some(path) => Ok(open_file(path)),
                None => clipboard.get_text().map(Input::Opened),
            }
        };
        match self.open().and_then(read) {
            Ok(input) => input,
            Err(ContentNotAvailable) => Input::Reply(tr!("shell-clipboard-empty")),
            Err(error) => Input::Reply(tr!("shell-paste-failed", reason = error.to_string())),
        }
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let open = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(open))
    }
}

/// The first file of a drop that miniquad received, as it does on macOS and under Wayland.
pub fn take_dropped_file() -> Option<Input> {
    let file = get_dropped_files().into_iter().next()?;
    Some(opened_file(&file.path?, &file.bytes?))
}

/// Opens the file that the dialog gave. A missing dialog looks the same as a cancelled one.
pub fn picked(path: Option<&Path>) -> Input {
    path.map_or_else(|| Input::Reply(tr!("desktop-no-file-picked")), open_file)
}

/// Reads a file that was dropped, pasted or picked.
pub fn open_file(path: &Path) -> Input {
    // Opening a named pipe would wait for ever.
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return Input::Reply(tr!("shell-not-a-file"));
    }
    match files::read_capped(path, MAX_EXPORT_BYTES) {
        Ok(bytes) => opened_file(path, &bytes),
        Err(error) => Input::Reply(tr!("shell-open-failed", reason = error.to_string())),
    }
}

fn opened_file(path: &Path, bytes: &[u8]) -> Input {
    if bytes.len() > MAX_EXPORT_BYTES {
        let mebibytes = MAX_EXPORT_BYTES >> 20;
        return Input::Reply(tr!("shell-file-too-large", mebibytes = mebibytes));
    }
    let name = path.file_name().unwrap_or_default();
    let name = name.to_string_lossy().into_owned();
    let text = level::decode(bytes);
    Input::OpenedFile { name, text }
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
        Ok(path) => tr!("shell-download-saved", path = path.display().to_string()),
        Err(error) => tr!("shell-download-failed", reason = error.kind().to_string()),
    })
}

/// Writes a new file, and returns its path. If the name is taken, a number is added to it.
fn write_new(folder: &Path, name: &str, text: &str) -> io::Result<PathBuf> {
    let mut path = folder.join(name);
    let (stem, extension) = name.split_at(name.find('.').unwrap_or(name.len()));
    let mut number = 1;
    let mut file = loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => break created?,
        }
        path = folder.join(format!("{stem}-{number}{extension}"));
    };
    if let Err(error) = file
        .write_all(text.as_bytes())
        .and_then(|()| file.sync_all())
    {
        drop(file);
        let _ = fs::remove_file(&path);
        return Err(error);
    }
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
        for name in ["export", "export-2"] {
            let path = write_new(folder.path(), "export", "").unwrap();
            assert_eq!(path, folder.path().join(name));
        }
        for name in names {
            assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), name);
        }
    }

    #[test]
    fn a_file_opens_with_its_name() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("yard.nsnake");
        fs::write(&path, "#@#").unwrap();
        let name = "yard.nsnake".into();
        let text = "#@#".into();
        assert_eq!(picked(Some(&path)), Input::OpenedFile { name, text });
    }

    #[test]
    fn a_huge_file_or_a_folder_is_refused_with_the_cause() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        let huge = File::create(path("huge")).unwrap();
        huge.set_len(MAX_EXPORT_BYTES as u64 + 1).unwrap();
        for (name, cause) in [("huge", "64 MiB"), ("", "folder")] {
            let input = open_file(&path(name));
            assert!(
                matches!(&input, Input::Reply(notice) if notice.contains(cause)),
                "{input:?}"
            );
        }
    }
}
