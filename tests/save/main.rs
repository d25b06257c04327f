//! Saves: their format, their merging, and their life on a disk.

mod disk;
mod failures;
mod format;
mod memory;
mod windows;

use grass_snake::save::{Save, Speed};

/// Counts one game of the garden.
fn play(save: &mut Save, score: u64) {
    save.totals.games += 1;
    save.totals.apples += score;
    save.totals.longest = save.totals.longest.max(score + 3);
    save.raise_best("garden", Speed::Normal, score);
}

/// Games, apples and the best score.
fn records(save: &Save) -> (u64, u64, u64) {
    let best = save.best("garden", Speed::Normal);
    (save.totals.games, save.totals.apples, best)
}

#[track_caller]
fn assert_says(notice: Option<String>, words: &str) {
    let notice = notice.expect("a notice");
    assert!(notice.contains(words), "{notice}");
    assert!(notice.is_ascii() && notice.len() <= 100, "{notice}");
}
