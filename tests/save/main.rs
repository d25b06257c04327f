//! Saves: their format, their merging, and their life on a disk.

mod disk;
mod export;
mod failures;
mod format;
mod history;
mod journal;
mod levels;
mod memory;
mod recovery;
mod refresh;
mod runs;
mod windows;

use grass_snake::save::{Run, Save, SaveNotice, Speed, StoredLevel};

/// Counts one game of the garden.
fn play(save: &mut Save, score: u64) {
    save.totals.games += 1;
    save.totals.apples += score;
    save.totals.longest = save.totals.longest.max(score + 3);
    save.raise_best("garden".parse().unwrap(), Speed::Normal, score);
}

/// Games, apples and the best score.
fn records(save: &Save) -> (u64, u64, u64) {
    let best = save.best("garden".parse().unwrap(), Speed::Normal);
    (save.totals.games, save.totals.apples, best)
}

#[track_caller]
fn assert_says(notice: Option<SaveNotice>, words: &str) {
    let notice = notice.expect("a notice").to_string();
    assert!(notice.contains(words), "{notice}");
    assert!(notice.is_ascii() && notice.len() <= 100, "{notice}");
}

/// A finished game of the garden. The higher its id, the later it was played.
fn run(id: u64, score: u64) -> Run {
    Run {
        id,
        unix_seconds: id,
        key: Some("garden".parse().unwrap()),
        score,
        code: "c".repeat(500),
        ..Run::default()
    }
}

fn stored_level(id: u64, code: &str) -> StoredLevel {
    StoredLevel {
        id,
        code: code.into(),
        ..StoredLevel::default()
    }
}

fn ids<'a>(runs: impl IntoIterator<Item = &'a Run>) -> Vec<u64> {
    runs.into_iter().map(|run| run.id).collect()
}
