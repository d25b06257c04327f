//! Exports all of the player's data as one file, and merges such a file back in.

use super::Request;
use super::context::Context;
use crate::save::{Export, Run, StoredLevel};
use crate::tr;

/// After an export or a reminder, the next reminder comes this many games later.
const GAMES_BETWEEN_REMINDERS: u64 = 50;

pub fn export(context: &mut Context) {
    postpone_reminder(context);
    let history = &context.runs;
    let mut runs: Vec<Run> = history
        .finished()
        .into_iter()
        .chain(history.unfinished())
        .cloned()
        .collect();
    runs.retain(|run| !run.unfinished || run.can_be_continued());
    let export = Export {
        save: context.save.clone(),
        runs,
        levels: context.levels.iter().cloned().collect(),
    };
    context.request(Request::Download {
        name: format!("grass-snake-{}.toml", context.today()),
        text: export.to_text(),
    });
}

/// Adds what an export has that this device lacks. A toast says what that was, or why it failed.
pub fn import(text: &str, context: &mut Context) {
    let Some(export) = context.toasts.or_reply(Export::parse(text)) else {
        return;
    };
    context.save.import(&export.save);
    let runs = import_runs(export.runs, context);
    let levels = import_levels(export.levels, context);
    context
        .toasts
        .reply(tr!("data-imported", runs = runs, levels = levels));
}

/// Returns the number of runs that were added.
fn import_runs(runs: Vec<Run>, context: &mut Context) -> usize {
    let mut added = Vec::new();
    for mut run in runs {
        let history = &context.runs;
        let mut known = history.finished().into_iter().chain(history.unfinished());
        if !known.any(|known| includes(known, &run)) {
            // An imported game must not take the place of the one on the screen.
            run.parked = run.unfinished;
            added.push(run.id);
            context.store_run(run);
        }
    }
    added
        .iter()
        .filter(|&&id| context.runs.get(id).is_some())
        .count()
}

/// Whether `known` is the same run as `imported`, or the same attempt played further.
fn includes(known: &Run, imported: &Run) -> bool {
    let is_later_state = imported.unfinished
        && imported.attempt.is_some()
        && known.attempt == imported.attempt
        && known.time_ms >= imported.time_ms;
    known.id == imported.id || known.code == imported.code || is_later_state
}

/// Returns the number of levels that were added. A level that differs from ours is kept beside it.
fn import_levels(levels: Vec<StoredLevel>, context: &mut Context) -> usize {
    let mut added = 0;
    for level in levels {
        if context.levels.iter().all(|known| known.code != level.code) {
            let id = context.next_id();
            context.put_level(StoredLevel {
                id,
                is_open: false,
                ..level
            });
            added += 1;
        }
    }
    added
}

/// Tells a player with real progress to export it, if the browser may erase it.
pub fn remind_to_export(context: &mut Context) {
    if !context.storage_is_temporary {
        return;
    }
    let save = &context.save;
    let is_due = if save.exported_games == 0 {
        save.has_real_progress() || context.levels.iter().next().is_some()
    } else {
        save.totals.games.saturating_sub(save.exported_games) >= GAMES_BETWEEN_REMINDERS
    };
    if is_due {
        postpone_reminder(context);
        context.toasts.notify(tr!("data-reminder"));
    }
}

fn postpone_reminder(context: &mut Context) {
    let save = &mut context.save;
    save.exported_games = save.exported_games.max(save.totals.games).max(1);
}
