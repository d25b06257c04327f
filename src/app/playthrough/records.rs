//! What an attempt adds to the records: totals, best scores, splits and campaign times.

use super::{GameEvent, GameSetup};
use crate::app::Scene;
use crate::app::context::Context;
use crate::level::{ScoreKey, Speed};
use crate::rules::{Goal, Outcome, World};
use crate::save::{Run, Save, Splits, Totals};
use crate::{text, tr};

/// The numbers of apples at which a split is timed. One more split is timed at the full board.
const SPLIT_APPLES: [u32; 3] = [25, 50, 100];

/// An attempt's place in the records.
pub struct RunStats {
    /// The id that its run is stored under.
    pub id: u64,
    /// See [`Run::attempt`].
    attempt: u64,
    pub key: Option<ScoreKey>,
    pub speed: Speed,
    pub title: String,
    /// Set once it has won a level of the campaign without help.
    pub campaign_win: Option<CampaignWin>,
    splits: Splits,
    /// The fastest splits from before this attempt.
    splits_to_beat: Splits,
    /// Whether this attempt has raised the best score.
    has_set_best: bool,
    /// The part of its totals that the save already has.
    counted: Totals,
}

/// A win in the campaign.
#[derive(Clone, Copy)]
pub struct CampaignWin {
    pub time_ms: u64,
    pub previous_best_ms: Option<u64>,
}

impl RunStats {
    pub fn new(setup: &GameSetup, context: &mut Context) -> Self {
        let config = &setup.config;
        let id = context.next_id();
        let best_splits = |key| context.runs.best_splits(key, config.speed);
        Self {
            splits_to_beat: config.key.map(best_splits).unwrap_or_default(),
            id,
            // A file holds numbers of up to 63 bits.
            attempt: id >> 1,
            key: config.key,
            speed: config.speed,
            title: config.title.clone(),
            campaign_win: None,
            splits: Splits::default(),
            has_set_best: false,
            counted: Totals::default(),
        }
    }

    /// Takes over from a stored `run`, whose moves `scene` has played and the save has counted.
    pub fn continue_from(&mut self, run: &Run, scene: &Scene) {
        self.attempt = run.attempt.unwrap_or(self.attempt);
        self.splits = run.splits;
        self.has_set_best = run.has_set_best;
        if scene.world().steps() > 0 {
            self.counted = totals(scene);
        }
    }

    /// The title and the speed, like `Garden · fast`.
    pub fn name(&self) -> String {
        text::game_name(&self.title, self.speed, Default::default())
    }

    pub fn saved_best(&self, save: &Save) -> Option<u64> {
        self.key.map(|key| save.best(key, self.speed))
    }

    /// Whether the best score is this attempt's own. A tie with an earlier one is not.
    pub fn holds_best(&self, scene: &Scene, save: &Save) -> bool {
        self.has_set_best && scene.sets_records() && self.saved_best(save) == Some(scene.score())
    }

    /// Brings the save up to date. It can be called at any time, and counts nothing twice.
    pub fn update_records(&mut self, scene: &Scene, save: &mut Save) -> Option<GameEvent> {
        let now = totals(scene);
        save.totals = save.totals.plus(now.since(self.counted));
        self.counted = now;

        if let Some(level) = scene.campaign_level.filter(|_| scene.is_won()) {
            let win = self.campaign_win.get_or_insert(CampaignWin {
                time_ms: scene.time_ms(),
                previous_best_ms: save.campaign.best_ms(level),
            });
            save.campaign.finish(level, win.time_ms);
        }

        let best = self.saved_best(save).filter(|&best| scene.score() > best)?;
        save.raise_best(self.key?, self.speed, scene.score());
        let had_set_best = std::mem::replace(&mut self.has_set_best, true);
        (best > 0 && !had_set_best).then_some(GameEvent::NewBest)
    }

    /// Notes the time of each split that `world` has just reached.
    pub fn time_splits(&mut self, world: &World) {
        if self.speed == Speed::Step {
            return;
        }
        let apples = world.snakes()[0].meals();
        let reached = SPLIT_APPLES
            .iter()
            .map(|&needed| apples >= needed)
            .chain([is_filled(world)]);
        for (split, is_reached) in self.splits.iter_mut().zip(reached) {
            if is_reached {
                split.get_or_insert(world.time_ms());
            }
        }
    }

    pub fn forget_splits_after(&mut self, time_ms: u64) {
        self.splits = self
            .splits
            .map(|split| split.filter(|&split| split <= time_ms));
    }

    /// The time of each split reached, and its text, like `25 in 0:41.2 (-1.3)`.
    pub fn splits(&self) -> impl Iterator<Item = (u64, String)> {
        (0..self.splits.len()).filter_map(|index| {
            let ms = self.splits[index]?;
            let time = text::stopwatch(ms);
            let split = match SPLIT_APPLES.get(index) {
                Some(apples) => tr!("split", apples = apples, time = time),
                None => tr!("split-all", time = time),
            };
            let text = match self.splits_to_beat[index] {
                Some(best) => tr!(
                    "split-with-gap",
                    split = split,
                    gap = text::time_gap(ms, best)
                ),
                None => split,
            };
            Some((ms, text))
        })
    }

    /// The attempt as a run to store.
    pub fn to_run(&self, scene: &Scene, context: &Context) -> Run {
        let world = scene.world();
        Run {
            id: self.id,
            attempt: Some(self.attempt),
            unix_seconds: context.unix_seconds,
            key: self.key,
            speed: self.speed,
            title: self.title.clone(),
            score: world.snakes()[world.winner().unwrap_or(0)].score(),
            time_ms: world.time_ms(),
            splits: self.splits,
            flags: scene.game.replay().flags,
            has_set_best: self.has_set_best,
            code: scene.recording().to_stored_code(),
            ..Run::default()
        }
    }
}

fn is_filled(world: &World) -> bool {
    let counts_apples = matches!(world.rules().goal, Goal::Apples(_) | Goal::Burrow(_));
    world.outcome() == Outcome::Won && !counts_apples
}

fn totals(scene: &Scene) -> Totals {
    let world = scene.world();
    let snake = &world.snakes()[0];
    let is_timed = !scene.game.replay().flags.stepwise;
    Totals {
        games: 1,
        wins: is_filled(world).into(),
        apples: snake.meals().into(),
        steps: world.steps(),
        play_ms: if is_timed { world.time_ms() } else { 0 },
        longest: snake.len() as u64,
    }
}
