//! The list of stored runs, and the menu for sharing one.

use super::Entry;
use super::modes::illustrated;
use crate::app::choices::Choice;
use crate::app::sharing::Parcel;
use crate::app::tally::Tally;
use crate::app::words::{clock, describe};
use crate::level::Day;
use crate::save::{Run, RunHistory};
use crate::view::art;
use crate::view::menu::Value;

/// Games to carry on, then the best of the `current` game's kind, then the rest, newest first.
pub fn entries(shelf: &RunHistory, current: &Tally) -> Vec<Entry> {
    let best = current
        .key
        .as_ref()
        .and_then(|key| shelf.best(key, current.speed));
    let unfinished = shelf
        .unfinished()
        .into_iter()
        .filter(|run| run.id != current.id);
    let others = shelf
        .finished()
        .into_iter()
        .filter(|&run| Some(run) != best);
    let runs = unfinished
        .chain(best)
        .chain(others)
        .map(|run| entry(run, shelf.is_best(run)));
    let paste = Entry::new("Paste a link", Value::None, Choice::Paste);
    [illustrated(
        paste,
        "paste",
        None,
        "Watch or race a friend's run.",
    )]
    .into_iter()
    .chain(runs)
    .collect()
}

fn entry(run: &Run, is_best: bool) -> Entry {
    let when = if run.unfinished {
        "Carry on".into()
    } else {
        Day::from_unix_seconds(run.unix_seconds).to_string()
    };
    let detail = describe(
        &format!("{when} · {}", clock(run.time_ms)),
        run.speed,
        run.flags,
    );
    let kind = run
        .key
        .clone()
        .unwrap_or_else(|| run.title.to_ascii_lowercase());
    let picture = kind.split([' ', '+']).next().unwrap_or_default();
    illustrated(
        Entry::new(
            &run.title,
            Value::Score(run.score, is_best),
            Choice::Run(run.id),
        ),
        picture,
        None,
        &detail,
    )
}

pub fn share_entries(is_daily: bool) -> Vec<Entry> {
    let parcels = [
        ("Copy the result", Parcel::DailyResult, art::TROPHY),
        ("Copy a link to the run", Parcel::RunLink, art::FILM),
        ("Copy a link to the level", Parcel::LevelLink, art::GRID),
        ("Save the run as a file", Parcel::File, art::SHARE),
    ];
    let entry = |(label, parcel, icon)| Entry::icon(label, icon, Choice::Share(parcel));
    parcels
        .into_iter()
        .skip((!is_daily).into())
        .map(entry)
        .collect()
}
