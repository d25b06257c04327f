//! Opens pasted text and stored runs, whose moves have to be loaded before a screen can show them.

use super::context::Context;
use super::loading::{self, Loading};
use super::opened_text::OpenedText;
use super::playthrough::storage::LoadedRun;
use super::route::Route;
use super::screen::Transition;
use crate::level::{self, Opened, Timeline};
use crate::save::Run;

/// Plays or shows a link, a code or the text of a file. If it cannot, a toast says why. `show` puts
/// a replay on the stack.
pub fn text(text: OpenedText, show: fn(Route) -> Transition, context: &mut Context) -> Transition {
    let read = Opened::read(text.file_name, text.text).map_err(level::Error::brief);
    let Some(opened) = context.toasts.or_reply(read) else {
        return Transition::Stay;
    };
    context.toasts.notify_all(&opened.remarks);
    if opened.timeline.level().has_moves() {
        show_replay(opened.timeline, show).start()
    } else {
        Route::from_level(opened.timeline.into_level(), context).into_transition()
    }
}

/// Loads a replay, which `show` then puts on the stack.
pub fn show_replay(timeline: Timeline, show: fn(Route) -> Transition) -> Loading {
    Loading::of(timeline, move |loaded, _| {
        show(Route::Replay(Box::new(loaded)))
    })
}

/// Shows the finished run with this id.
pub fn watch_run(id: u64, context: &mut Context) -> Transition {
    let Some((_, timeline)) = read_run(id, context) else {
        return Transition::Stay;
    };
    show_replay(timeline, Transition::Push)
        .of_stored_run()
        .start()
}

/// Continues the unfinished run with this id, once it and its ghost are loaded. Until then it stays
/// in storage as it is.
pub fn continue_run(id: u64, context: &mut Context) -> Transition {
    let Some((run, timeline)) = read_run(id, context) else {
        return Transition::Stay;
    };
    let ghost = run.ghost.as_ref().and_then(|code| read_code(code).ok());
    let load_own_moves = move |ghost| {
        let open = move |timeline, context: &mut Context| {
            // Another window may have played on meanwhile.
            if context.runs.get(id).is_none_or(|now| now.code != run.code) {
                return continue_run(id, context);
            }
            Route::Continue(Box::new(LoadedRun {
                run,
                timeline,
                ghost,
            }))
            .into_transition()
        };
        Loading::of(timeline, open).of_stored_run().start()
    };
    match ghost {
        Some(ghost) => Loading::of(ghost, |ghost, _| load_own_moves(Some(ghost)))
            .of_stored_run()
            .start(),
        None => load_own_moves(None),
    }
}

/// The run with this id, and its replay. If that cannot be read, a toast says why.
fn read_run(id: u64, context: &mut Context) -> Option<(Run, Timeline)> {
    let run = context.runs.get(id)?.clone();
    let read = read_code(&run.code).map_err(loading::unreadable_run);
    Some((run, context.toasts.or_reply(read)?))
}

fn read_code(code: &str) -> Result<Timeline, level::Error> {
    Timeline::read(&level::unpack(code)?)
}
