//! The list of stored runs, to continue or to watch.

use crate::app::Request;
use crate::app::context::Context;
use crate::app::menu::{Entry, MenuContent, MenuPage};
use crate::app::open;
use crate::app::screen::Transition;
use crate::level::{CUSTOM, DAILY, Day, ScoreKey};
use crate::save::Run;
use crate::view::menu::Value;
use crate::{text, tr};

pub struct RunsMenu;

#[derive(Clone, Copy)]
pub enum RunsCommand {
    Paste,
    OpenFile,
    /// Opens the run with this id.
    Open(u64),
}

impl MenuPage for RunsMenu {
    type Command = RunsCommand;

    /// Games to continue come first, then the best on the current board, then the rest by age.
    fn content(&self, context: &Context) -> MenuContent<RunsCommand> {
        let history = &context.runs;
        let current = &context.current_game;
        let config = &current.setup.config;
        let best = config.key.and_then(|key| history.best(key, config.speed));
        let can_continue = |run: &&Run| run.id != current.run_id && run.can_be_continued();
        let unfinished = history.unfinished().into_iter().filter(can_continue);
        let others = history
            .finished()
            .into_iter()
            .filter(|&run| Some(run) != best);

        let paste = Entry::new(tr!("runs-paste"), RunsCommand::Paste);
        let mut entries = vec![paste.picture("paste").detail(tr!("runs-paste-about"))];
        entries.extend(
            unfinished
                .chain(best)
                .chain(others)
                .map(|run| entry(run, history.is_best(run))),
        );
        let explanation = (entries.len() == 1).then(|| tr!("runs-empty"));
        let file = Entry::new(tr!("open-file"), RunsCommand::OpenFile);
        entries.insert(1, file.picture("file").detail(tr!("runs-open-file-about")));
        MenuContent::new(tr!("runs"), entries).caption(explanation)
    }

    fn run(&mut self, command: RunsCommand, _step: i32, context: &mut Context) -> Transition {
        match command {
            RunsCommand::Paste => context.request(Request::Paste),
            RunsCommand::OpenFile => context.request(Request::PickFile),
            RunsCommand::Open(id) if context.runs.get(id).is_some_and(|run| run.unfinished) => {
                return open::continue_run(id, context);
            }
            RunsCommand::Open(id) => return open::watch_run(id, context),
        }
        Transition::Stay
    }
}

fn entry(run: &Run, is_best: bool) -> Entry<RunsCommand> {
    let when = if run.unfinished {
        tr!("runs-continue")
    } else {
        Day::from_unix_seconds(run.unix_seconds).to_string()
    };
    let picture = match run.key {
        Some(ScoreKey::Mode(mode, _)) => mode.name(),
        Some(ScoreKey::Daily(_)) => DAILY,
        _ if run.standings.is_some() => "party",
        _ => CUSTOM,
    };
    let progress = match &run.standings {
        Some(standings) => text::standings(&standings.wins),
        None => text::clock(run.time_ms),
    };
    let details = text::details([when, progress]);
    Entry::new(run.title.clone(), RunsCommand::Open(run.id))
        .value(Value::Score(run.score, is_best))
        .picture(picture)
        .detail(text::game_name(&details, run.speed, run.flags))
}
