//! Opens a level from any text: a file, or whatever a player pasted or dropped.

use super::content::Content;
use super::{Error, ForeignFormat, Level, Remark, Timeline};

/// A level that was found in a text. The game and every command open levels through this type.
pub struct Opened {
    /// The level, whose moves have not been played yet.
    pub timeline: Timeline,
    /// What did not carry over from another game.
    pub remarks: Vec<Remark>,
    is_imported: bool,
}

impl Opened {
    /// `file_name` may be a path, and is empty for text that comes from no file.
    pub fn read(file_name: &str, text: &str) -> Result<Self, Error> {
        let (stem, extension) = split_file_name(file_name);
        match Content::find(text, ForeignFormat::with_extension(extension))? {
            Content::Toml(toml) => Timeline::read(&toml).map(Self::of),
            Content::BareMap(toml) => {
                let mut level = Level::parse(&toml)?;
                level.name = stem.into();
                Ok(Self::of(Timeline::new(level)))
            }
            Content::Foreign(format, text) => {
                let (mut level, remarks) = format.read(&text)?;
                // A Nibbles level has no name of its own, only a placeholder.
                let is_unnamed = level.name.is_empty() || format == ForeignFormat::Nibbles;
                if is_unnamed && !stem.is_empty() {
                    level.name = stem.into();
                }
                Ok(Self {
                    timeline: Timeline::new(level),
                    remarks,
                    is_imported: true,
                })
            }
        }
    }

    fn of(timeline: Timeline) -> Self {
        Self {
            timeline,
            remarks: Vec::new(),
            is_imported: false,
        }
    }
}

impl Level {
    /// Like [`Self::open`], for the text of a file. A bare map, or another game's level that has no
    /// name, takes the name of the file.
    pub fn open_file(name: &str, text: &str) -> Result<(Self, Vec<Remark>), Error> {
        let opened = Opened::read(name, text).map_err(Error::brief)?;
        let level = opened.timeline.check().map_err(Error::brief)?;
        Ok((level, opened.remarks))
    }

    /// Like [`Self::open_file`], for the editor, which has no use for a recording. Another game's
    /// level keeps only the start that is played, because the editor would take the others for
    /// rivals without a goal.
    pub fn open_to_edit(name: &str, text: &str) -> Result<(Self, Vec<Remark>), Error> {
        let opened = Opened::read(name, text).map_err(Error::brief)?;
        let mut level = opened.timeline.into_level();
        if let Some(replay) = &mut level.replay {
            replay.drop_moves();
        }
        if opened.is_imported {
            level = level.for_one_player();
        }
        Ok((level, opened.remarks))
    }
}

/// The name of a file without its folders, and its extension.
pub(super) fn split_file_name(path: &str) -> (&str, &str) {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    name.rsplit_once('.').unwrap_or((name, ""))
}
