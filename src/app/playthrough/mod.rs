//! A playthrough: one kind of game on one level, played for any number of attempts.

mod attempt;
mod config;
mod kinds;
mod lobby;
mod records;
mod setup;
pub mod storage;

use std::mem;
use std::time::Duration;

use super::context::Context;
use super::{Request, Scene};
use crate::feel::CHECKPOINT_INTERVAL;
use crate::level::Timeline;
use crate::rules::Twist;
use crate::save::{Run, Settings};
use crate::sound::Cue;
use crate::tr;

pub use attempt::{Attempt, GameEvent, Phase};
pub use config::GameConfig;
pub use kinds::party::Standings;
pub use kinds::{Button, GameKind, Panel, result_to_share};
pub use lobby::Lobby;
pub use records::RunStats;
pub use setup::{CurrentGame, GameSetup};

/// The game that the player has chosen, with the attempt that is on the board.
pub struct Playthrough {
    /// What the next attempt is started from.
    pub setup: GameSetup,
    pub attempt: Attempt,
    pub stats: RunStats,
    /// The best score of a level that has no score key. It lasts as long as the playthrough.
    unsaved_best: u64,
    /// The id of the run without moves that stands in for it in storage between attempts.
    placeholder: Option<u64>,
    time_since_stored: Duration,
    /// The attempt's steps when it was last stored.
    stored_steps: u64,
    /// Whether the attempt has moves that `--record` has not been sent.
    has_unrecorded_moves: bool,
}

impl Playthrough {
    /// Every game starts here, whether it comes from a menu, a link, a file or storage.
    pub fn new(setup: GameSetup, context: &mut Context) -> Self {
        let seed = context.next_seed();
        Self::with_attempt(Attempt::new(&setup, seed, context), setup, context)
    }

    /// Brings back an unfinished run, paused.
    pub fn restore(loaded: storage::LoadedRun, context: &mut Context) -> Self {
        let (setup, attempt) = storage::read(&loaded, context);
        let run = loaded.run;
        if let GameKind::Match(standings) = &setup.kind {
            context.lobby = Lobby::of(standings, &setup.config.level);
        }
        // It gets a new id, as another window may still be playing the old one.
        let mut playthrough = Self::with_attempt(attempt, setup, context);
        playthrough
            .stats
            .continue_from(&run, &playthrough.attempt.scene);
        if run.settings_changed {
            let played_with = Settings {
                speed: run.speed,
                twists: playthrough.scene().level.rules.twists,
                ..context.settings().clone()
            };
            playthrough.setup.follow_settings(&played_with, context);
        }
        context.runs.remove(run.id);
        playthrough.store(context);
        context.delete_run(run.id);
        playthrough
    }

    fn with_attempt(attempt: Attempt, setup: GameSetup, context: &mut Context) -> Self {
        Self {
            stats: RunStats::new(&setup, context),
            setup,
            attempt,
            unsaved_best: 0,
            placeholder: None,
            time_since_stored: Duration::ZERO,
            stored_steps: 0,
            has_unrecorded_moves: false,
        }
    }

    /// Whether the player has changed the speed or the twists since this attempt began.
    pub fn has_changed_setup(&self) -> bool {
        let config = &self.setup.config;
        config.speed != self.stats.speed
            || config.level.rules.twists != self.scene().level.rules.twists
    }

    /// The id that it is stored under now.
    pub fn run_id(&self) -> u64 {
        self.placeholder.unwrap_or(self.stats.id)
    }

    pub fn scene(&self) -> &Scene {
        &self.attempt.scene
    }

    /// The best score on the board of this attempt.
    pub fn best(&self, context: &Context) -> u64 {
        let saved = self.stats.saved_best(&context.save);
        saved.unwrap_or(self.unsaved_best)
    }

    /// Whether the HUD shows the game time. A peaceful game and the way to a burrow are played against
    /// the clock, so they always do. The campaign has a clock of its own.
    pub fn shows_timer(&self, context: &Context) -> bool {
        let world = self.scene().world();
        let is_against_clock =
            world.rules().twists.contains(Twist::Peaceful) || world.burrow().is_some();
        (context.settings().timer || is_against_clock) && self.scene().campaign_level.is_none()
    }

    pub fn update(&mut self, elapsed: Duration, context: &mut Context) {
        let events = self.attempt.update(elapsed, &mut context.cues, |world| {
            self.stats.time_splits(world);
            self.has_unrecorded_moves = true;
        });
        for event in events {
            self.handle_event(event, context);
        }
        if self.attempt.is_in_play() {
            self.time_since_stored += elapsed;
        }
        // A game that waits for each press may have nothing new to store.
        if self.time_since_stored >= CHECKPOINT_INTERVAL
            && self.scene().world().steps() != self.stored_steps
        {
            self.store(context);
        }
    }

    fn handle_event(&mut self, event: GameEvent, context: &mut Context) {
        self.setup.handle_event(event, &self.attempt.scene, context);
        match event {
            GameEvent::Started => {
                context.forget_address();
                if self.placeholder.is_some() {
                    self.store(context);
                }
            }
            GameEvent::Scored => self.update_records(context),
            GameEvent::NewBest => context.play(Cue::Record),
            GameEvent::Finished => {
                self.end_run(context);
                if self.setup.kind.has_progress() {
                    self.store(context);
                }
            }
        }
    }

    /// Starts the next attempt. In a match that is the next round.
    pub fn play_again(&mut self, context: &mut Context) {
        if self.attempt.is_underway() {
            self.end_run(context);
        }
        self.setup.kind.prepare_next_attempt();
        let seed = context.next_seed();
        self.start_attempt(seed, context);
        context.play(Cue::Confirm);
    }

    /// Starts over. In a match that also clears the standings.
    pub fn new_game(&mut self, context: &mut Context) {
        self.setup.kind.start_over();
        self.play_again(context);
    }

    /// Takes in changed settings. An attempt that has not started yet is set up again at once.
    pub fn refresh(&mut self, previous: &Settings, context: &mut Context) {
        let has_changed = self.setup.follow_settings(previous, context);
        if has_changed {
            context.forget_address();
        }
        let fits_screen = self.setup.config.level.look.fit;
        if self.attempt.phase == Phase::Ready && (has_changed || fits_screen) {
            self.start_attempt(self.scene().game.replay().seed, context);
        }
    }

    fn start_attempt(&mut self, seed: u64, context: &mut Context) {
        self.attempt = Attempt::new(&self.setup, seed, context);
        self.stats = RunStats::new(&self.setup, context);
        self.time_since_stored = Duration::ZERO;
        self.stored_steps = 0;
    }

    /// Goes back from a crash to the end of `timeline`, as practice. The real run stays as it was,
    /// and all rewinds of it share one practice run.
    pub fn rewind(&mut self, timeline: &Timeline, context: &mut Context) {
        if !self.scene().game.replay().flags.practice {
            self.stats.id = context.next_id();
        }
        self.attempt
            .rewind(timeline, &self.setup.kind, &mut context.cues);
        self.stats
            .forget_splits_after(self.scene().world().time_ms());
    }

    /// Lets the bot help from here on. What the player did alone is kept as a run of its own.
    pub fn enable_assist(&mut self, context: &mut Context) {
        if self.scene().sets_records() {
            self.store_finished_run(context);
            self.stats.id = context.next_id();
        }
        self.attempt.scene.game.enable_assist();
        context.play(Cue::Tick);
    }

    /// Stores whatever the next launch needs to bring this game back.
    pub fn store(&mut self, context: &mut Context) {
        self.time_since_stored = Duration::ZERO;
        self.stored_steps = self.scene().world().steps();
        let comes_back_anyway =
            || context.is_game_from_launch || self.setup.is_default_game(context);
        if self.has_run_to_continue() || !comes_back_anyway() {
            self.store_unfinished(false, context);
        } else {
            self.delete_placeholder(context);
        }
    }

    /// Leaves for another game. If this one is under way, it waits among the stored runs.
    pub fn park(&mut self, context: &mut Context) {
        if !self.setup.kind.is_stored() {
            return;
        }
        self.send_recording(context);
        if self.has_run_to_continue() || self.setup.kind.has_progress() {
            self.store_unfinished(true, context);
            context.toasts.notify(tr!("game-parked"));
        } else {
            self.delete_placeholder(context);
        }
    }

    /// Sends the attempt to the file of `--record`. Without a new move, the file stays as it is.
    pub fn send_recording(&mut self, context: &mut Context) {
        if mem::take(&mut self.has_unrecorded_moves) && self.setup.kind.is_stored() {
            context.request(Request::Record(self.scene().recording().to_toml()));
        }
    }

    fn has_run_to_continue(&self) -> bool {
        self.attempt.is_underway() && self.scene().world().steps() > 0
    }

    fn store_unfinished(&mut self, is_parked: bool, context: &mut Context) {
        if !self.setup.kind.is_stored() {
            return;
        }
        let run = if self.has_run_to_continue() {
            self.update_records(context);
            self.delete_placeholder(context);
            self.stats.to_run(self.scene(), context)
        } else {
            let id = *self.placeholder.get_or_insert_with(|| context.next_id());
            storage::placeholder(id, &self.setup, &self.attempt, context)
        };
        context.store_run(Run {
            parked: is_parked,
            settings_changed: self.has_run_to_continue() && self.has_changed_setup(),
            ..storage::unfinished(run, &self.setup)
        });
    }

    fn delete_placeholder(&mut self, context: &mut Context) {
        if let Some(id) = self.placeholder.take() {
            context.delete_run(id);
        }
    }

    /// Books and stores an attempt that has ended or that the player gives up.
    fn end_run(&mut self, context: &mut Context) {
        self.store_finished_run(context);
        self.send_recording(context);
    }

    fn store_finished_run(&mut self, context: &mut Context) {
        self.update_records(context);
        if self.setup.kind.is_stored() && self.scene().world().steps() > 0 {
            let run = self.stats.to_run(self.scene(), context);
            context.store_run(storage::finished(run, &self.setup));
        }
    }

    fn update_records(&mut self, context: &mut Context) {
        let scene = &self.attempt.scene;
        if !scene.sets_records() || scene.world().steps() == 0 {
            return;
        }
        self.unsaved_best = self.unsaved_best.max(scene.score());
        if self.setup.kind.is_stored()
            && let Some(event) = self.stats.update_records(scene, &mut context.save)
        {
            self.handle_event(event, context);
        }
    }
}
