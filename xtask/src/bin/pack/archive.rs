//! Writes the release files as zips, which every system can open.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result};
use cargo_metadata::camino::Utf8Path;
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::GAME;

/// A zip file in memory. The same contents always give the same bytes.
pub struct Archive(ZipWriter<Cursor<Vec<u8>>>);

impl Default for Archive {
    fn default() -> Self {
        Self(ZipWriter::new(Cursor::default()))
    }
}

impl Archive {
    /// Adds a file, or all the files under a folder. Only the game gets the permission to run.
    pub fn add(&mut self, source: &Utf8Path, name: &Utf8Path) -> Result<()> {
        for entry in WalkDir::new(source).sort_by_file_name() {
            let path = entry?.into_path();
            if path.is_file() {
                let name = name.as_std_path().join(path.strip_prefix(source)?);
                self.add_file(&path, &name)?;
            }
        }
        Ok(())
    }

    fn add_file(&mut self, source: &Path, name: &Path) -> Result<()> {
        let contents = fs::read(source).with_context(|| source.display().to_string())?;
        let mode = if name.ends_with(GAME) { 0o755 } else { 0o644 };
        let options = SimpleFileOptions::default().unix_permissions(mode);
        self.0.start_file_from_path(name, options)?;
        Ok(self.0.write_all(&contents)?)
    }

    pub fn save(self, folder: &Utf8Path, name: &str) -> Result<()> {
        let path = folder.join(format!("{name}.zip"));
        let bytes = self.0.finish()?.into_inner();
        fs::create_dir_all(folder)?;
        fs::write(&path, &bytes).context(path.clone())?;
        println!("{path} is {} bytes", bytes.len());
        Ok(())
    }
}
