//! The save, the runs and the levels as one TOML text.
//!
//! The text is read one part at a time, each within the limits of a stored file. Parsing it whole
//! could take many times its size in memory.

use std::iter;

use super::document::Document;
use super::syntax::{self, Inline};
use super::{Damage, FORMAT, MAX_EXPORT_BYTES, Run, Save, SaveProblem, StoredLevel};
use crate::level::EXPORT_MARKER;

const COMMENT: &str = "# Your Grass Snake data. To import it, paste it or drop it on the game.";
const RUN_HEADER: &str = "[[runs]]";
const LEVEL_HEADER: &str = "[[levels]]";
/// The last line, which shows that the text is complete.
const END: &str = "[end_of_export]";

/// Everything that a player has stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Export {
    pub save: Save,
    pub runs: Vec<Run>,
    pub levels: Vec<StoredLevel>,
}

/// Why a text cannot be imported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExportError {
    /// It is longer than [`MAX_EXPORT_BYTES`].
    TooLarge,
    NotAnExport,
    /// Its format is higher than this version's.
    Newer,
    /// Its start or its end is missing.
    Incomplete,
    DamagedSave(Damage),
    /// The run that starts on this line cannot be read.
    DamagedRun(usize),
    /// The level that starts on this line cannot be read.
    DamagedLevel(usize),
}

impl Export {
    pub fn to_text(&self) -> String {
        let save = Document::of(&self.save).to_text();
        let mut text = format!("{COMMENT}\n{EXPORT_MARKER} = {FORMAT}\n{save}");
        for run in &self.runs {
            text += &entry_text(RUN_HEADER, run.id, &run.to_string());
        }
        for level in &self.levels {
            text += &entry_text(LEVEL_HEADER, level.id, &level.to_string());
        }
        text + "\n" + END + "\n"
    }

    /// Whether the text is meant as an export, even a damaged or a newer one.
    pub fn is_export(text: &str) -> bool {
        marker_line(text).is_some() || is_complete(text)
    }

    /// Reads all of an export or none of it. Each run gets its [`Run::order`], so that it keeps its
    /// age when it joins a history.
    pub fn parse(text: &str) -> Result<Self, ExportError> {
        if text.len() > MAX_EXPORT_BYTES {
            return Err(ExportError::TooLarge);
        }
        check_marker_and_end(text)?;

        let mut export = Self::default();
        let mut parts = parts(text);
        if let Some(part) = parts.next() {
            export.save = parse_save(&part.body)?;
        }
        for Part { header, line, body } in parts {
            if header == RUN_HEADER {
                let run = entry_id(&body).and_then(|id| Run::parse(id, body.as_bytes()));
                let run = run.ok_or(ExportError::DamagedRun(line))?;
                export.runs.push(run.with_order());
            } else if header == LEVEL_HEADER {
                let level = entry_id(&body).and_then(|id| StoredLevel::parse(id, body.as_bytes()));
                export
                    .levels
                    .push(level.ok_or(ExportError::DamagedLevel(line))?);
            } else if !body.trim().is_empty() {
                return Err(ExportError::DamagedSave(Damage::Line(line)));
            }
        }
        Ok(export)
    }
}

/// A stored file as an element of an array of tables. Its id is a string, because TOML's integers
/// have only 63 bits.
fn entry_text(header: &str, id: u64, file: &str) -> String {
    let mut text = format!("\n{header}\nid = \"{id}\"\n");
    for (key, value) in &syntax::reparse(file) {
        text += &format!("{} = {}\n", key.get_ref(), Inline(value.get_ref()));
    }
    text
}

fn entry_id(body: &str) -> Option<u64> {
    let table = syntax::parse_file(body.as_bytes()).ok()?;
    // This is the header of the next entry, with a typo in it.
    if body.lines().any(|line| line.starts_with("[[")) {
        return None;
    }
    table.get("id")?.get_ref().as_str()?.parse().ok()
}

/// The trimmed lines of a text. Those of a Markdown fence are blank, so line numbers stay right.
fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.lines().map(|line| {
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.starts_with("```") || line.starts_with("~~~") {
            ""
        } else {
            line.trim_end_matches("```")
        }
    })
}

fn is_content(line: &&str) -> bool {
    !line.is_empty() && !line.starts_with('#')
}

fn marker_line(text: &str) -> Option<&str> {
    lines(text)
        .find(is_content)
        .filter(|line| line.starts_with(EXPORT_MARKER))
}

fn is_complete(text: &str) -> bool {
    lines(text).rfind(is_content) == Some(END)
}

fn check_marker_and_end(text: &str) -> Result<(), ExportError> {
    let marker = marker_line(text);
    let version = marker.and_then(|line| {
        let table = syntax::parse_file(line.as_bytes()).ok()?;
        syntax::as_u64(table.get(EXPORT_MARKER)?.get_ref())
    });
    if version > Some(FORMAT) {
        return Err(ExportError::Newer);
    }
    match (marker.is_some(), is_complete(text)) {
        (true, true) => Ok(()),
        (false, false) => Err(ExportError::NotAnExport),
        _ => Err(ExportError::Incomplete),
    }
}

/// The save, a run, a level or the end.
struct Part<'a> {
    /// It is empty for the save, which comes first.
    header: &'a str,
    /// The number of the header's line, counted from 1.
    line: usize,
    body: String,
}

fn parts(text: &str) -> impl Iterator<Item = Part<'_>> {
    let is_header = |line: &str| [RUN_HEADER, LEVEL_HEADER, END].contains(&line);
    let mut lines = iter::once("").chain(lines(text)).enumerate().peekable();
    iter::from_fn(move || {
        let (line, header) = lines.next()?;
        let mut body = String::new();
        while let Some((_, content)) = lines.next_if(|(_, content)| !is_header(content)) {
            body += content;
            body += "\n";
        }
        Some(Part { header, line, body })
    })
}

fn parse_save(body: &str) -> Result<Save, ExportError> {
    // This is the header of the first entry, with a typo in it.
    if let Some(index) = body.lines().position(|line| line.starts_with("[[")) {
        return Err(ExportError::DamagedSave(Damage::Line(index + 1)));
    }
    match Document::parse(body.as_bytes()) {
        (document, None) => Ok(document.unwrap_or_default().save().clone()),
        (_, Some(SaveProblem::Damaged(damage))) => Err(ExportError::DamagedSave(damage)),
        (_, Some(SaveProblem::Newer)) => Err(ExportError::Newer),
    }
}
