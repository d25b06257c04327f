//! Opens a level from any text: a file, or whatever a player pasted or dropped.

use super::content::Content;
use super::{Error, ForeignFormat, Level, Remark, file};
use crate::rules::World;

/// A level that was found in a text. The game and every command open levels through this type.
pub struct Opened {
    pub level: Level,
    /// What did not carry over from another game.
    pub remarks: Vec<Remark>,
    /// The world in which the moves end, if the level has any.
    pub end: Option<World>,
    is_imported: bool,
}

impl Opened {
    /// `file_name` may be a path, and is empty for text that comes from no file.
    pub fn read(file_name: &str, text: &str) -> Result<Self, Error> {
        let (stem, extension) = split_file_name(file_name);
        match Content::find(text, ForeignFormat::with_extension(extension))? {
            Content::Toml(toml) => Self::from_toml(&toml),
            Content::BareMap(toml) => {
                let mut opened = Self::from_toml(&toml)?;
                opened.level.name = stem.into();
                Ok(opened)
            }
            Content::Foreign(format, text) => {
                let (mut level, remarks) = format.read(&text)?;
                // A Nibbles level has no name of its own, only a placeholder.
                let is_unnamed = level.name.is_empty() || format == ForeignFormat::Nibbles;
                if is_unnamed && !stem.is_empty() {
                    level.name = stem.into();
                }
                Ok(Self {
                    level,
                    remarks,
                    end: None,
                    is_imported: true,
                })
            }
        }
    }

    fn from_toml(toml: &str) -> Result<Self, Error> {
        let (level, end) = file::read(toml)?;
        Ok(Self {
            level,
            remarks: Vec::new(),
            end,
            is_imported: false,
        })
    }
}

impl Level {
    /// Like [`Self::open`], for the text of a file. A bare map, or another game's level that has no
    /// name, takes the name of the file.
    pub fn open_file(name: &str, text: &str) -> Result<(Self, Vec<Remark>), Error> {
        let opened = Opened::read(name, text).map_err(Error::brief)?;
        Ok((opened.level, opened.remarks))
    }

    /// Like [`Self::open_file`], for the editor. Another game's level keeps only the start that is
    /// played, because the editor would take the others for rivals without a goal.
    pub fn open_to_edit(name: &str, text: &str) -> Result<(Self, Vec<Remark>), Error> {
        let mut opened = Opened::read(name, text).map_err(Error::brief)?;
        if opened.is_imported {
            opened.level = opened.level.for_one_player();
        }
        Ok((opened.level, opened.remarks))
    }
}

/// The name of a file without its folders, and its extension.
pub(super) fn split_file_name(path: &str) -> (&str, &str) {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    name.rsplit_once('.').unwrap_or((name, ""))
}
