//! Stores a playthrough as an unfinished run, and reads it back with its kind, ghost and standings.

use std::rc::Rc;

use super::kinds::race::Ghost;
use super::{Attempt, GameConfig, GameKind, GameSetup, Phase, Standings};
use crate::app::context::Context;
use crate::level::{Day, Level, Replay, RunFlags, ScoreKey, Speed, Timeline};
use crate::rules::Rules;
use crate::save::Run;

/// An unfinished run whose moves have been played.
#[derive(Clone)]
pub struct LoadedRun {
    pub run: Run,
    pub timeline: Timeline,
    pub ghost: Option<Timeline>,
}

/// The id of the run that was on the screen when the game last closed.
pub fn run_to_reopen(context: &Context) -> Option<u64> {
    // A daily challenge that was never started gives way to the new one overnight.
    let is_outdated = |run: &Run| {
        matches!(run.key, Some(ScoreKey::Daily(_)))
            && run.is_placeholder()
            && Day::from_unix_seconds(run.unix_seconds) != context.today()
    };
    let mut runs = context.runs.unfinished().into_iter();
    runs.find(|run| !run.parked && !is_outdated(run))
        .map(|run| run.id)
}

/// Keeps later launches from opening on any run but `kept`. The others wait to be continued.
pub fn park_all_but(kept: Option<u64>, context: &mut Context) {
    let unfinished = context.runs.unfinished().into_iter();
    let others = unfinished.filter(|run| !run.parked && Some(run.id) != kept);
    for mut run in others.cloned().collect::<Vec<Run>>() {
        if !run.can_be_continued() {
            context.delete_run(run.id);
        } else {
            run.parked = true;
            context.store_run(run);
        }
    }
}

/// A run without moves, which brings back a game that is waiting for its next attempt.
pub fn placeholder(id: u64, setup: &GameSetup, attempt: &Attempt, context: &mut Context) -> Run {
    let config = &setup.config;
    let seed = if attempt.is_over() {
        config.seed.unwrap_or(context.next_seed())
    } else {
        attempt.scene.game.replay().seed
    };
    let flags = RunFlags {
        stepwise: config.speed == Speed::Step,
        ..RunFlags::default()
    };
    let mut level = config.level_to_play(context);
    level.replay = Some(Replay {
        seed,
        flags,
        ..Replay::default()
    });
    Run {
        id,
        unix_seconds: context.unix_seconds,
        key: config.key,
        speed: config.speed,
        title: config.title.clone(),
        flags,
        code: level.to_stored_code(),
        ..Run::default()
    }
}

/// `run` with what the list of replays needs to know about its playthrough.
pub fn finished(run: Run, setup: &GameSetup) -> Run {
    Run {
        standings: setup.kind.standings().map(Standings::to_stored),
        ..run
    }
}

/// `run` with all that its level does not say about its playthrough.
pub fn unfinished(run: Run, setup: &GameSetup) -> Run {
    let mut kind = setup.kind.clone();
    kind.prepare_next_attempt();
    Run {
        unfinished: true,
        // A seed from the command line or the address is for that launch only.
        fixed_seed: setup.config.seed.is_some() && !matches!(setup.kind, GameKind::Classic),
        ghost: setup
            .kind
            .ghost()
            .map(|ghost| ghost.timeline.level().to_stored_code()),
        standings: kind.standings().map(Standings::to_stored),
        ..run
    }
}

/// The setup and the attempt that a run was stored from.
pub fn read(loaded: &LoadedRun, context: &Context) -> (GameSetup, Attempt) {
    let recording = loaded.timeline.level();
    let setup = setup(&loaded.run, recording, loaded.ghost.clone());
    if recording.has_moves() {
        let attempt = Attempt::after(&loaded.timeline, &setup);
        return (setup, attempt);
    }
    let mut attempt = Attempt::new(&setup, recording.seed().unwrap_or(0), context);
    if attempt.is_in_play() {
        attempt.phase = Phase::Paused;
    }
    (setup, attempt)
}

fn setup(run: &Run, recording: &Level, ghost: Option<Timeline>) -> GameSetup {
    let stored_standings = run.standings.as_ref();
    if let Some(standings) =
        stored_standings.and_then(|stored| Standings::from_stored(stored, recording))
    {
        return GameSetup {
            kind: GameKind::Match(standings),
            config: match_config(run, recording),
        };
    }
    let mut config = GameConfig::of(recording.clone());
    if let Some(ghost) = ghost {
        let kind = GameKind::Race(Rc::new(Ghost::new(ghost)));
        return GameSetup { kind, config };
    }
    // Every recording has a seed. It is part of a daily challenge or a campaign level, and otherwise
    // the next attempt draws a new one, unless the level came with it.
    let seeded = GameSetup::identify(config.clone());
    if run.fixed_seed || !matches!(seeded.kind, GameKind::File) {
        return seeded;
    }
    config.seed = None;
    GameSetup::identify(config)
}

fn match_config(run: &Run, recording: &Level) -> GameConfig {
    // The recording has the times of the chosen speed, and every match is built on the default ones.
    let mut level = recording.clone();
    level.replay = None;
    level.rules.step_ms = Rules::default().step_ms;
    level.rules.min_step_ms = Rules::default().min_step_ms;
    GameConfig {
        speed: run.speed,
        ..GameSetup::party_config(level)
    }
}
