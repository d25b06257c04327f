//! A game's part in the records.

use super::campaign::Finish;
use super::scene::Scene;
use crate::level::Speed;
use crate::rules::{Outcome, World};
use crate::save::{Run, Save, Splits, Totals};

/// The meals at which a split is taken. The last split is the full board.
const SPLIT_MEALS: [u32; 3] = [25, 50, 100];
pub const SPLIT_NAMES: [&str; 4] = ["25", "50", "100", "All"];

#[derive(Default)]
pub struct Tally {
    /// Names its run on the shelf.
    pub id: u64,
    /// The name that the best scores of its level are saved under. A file has none.
    pub key: Option<String>,
    pub speed: Speed,
    pub title: String,
    /// Whether the editor is only trying the level, which leaves no trace.
    pub is_trial: bool,
    /// The score as far as it counts.
    pub score: u64,
    pub splits: Splits,
    /// The best splits from before this game.
    pub splits_to_beat: Splits,
    /// Whether it has passed a best score that stood before it.
    pub is_record: bool,
    /// Whether the best score is this game's own.
    pub leads: bool,
    /// What has been added to the totals so far.
    pub booked: Totals,
    /// Once it has won a level of the campaign.
    pub finish: Option<Finish>,
}

impl Tally {
    pub fn best(&self, save: &Save) -> Option<u64> {
        self.key.as_ref().map(|key| save.best(key, self.speed))
    }

    pub fn time_splits(&mut self, world: &World) {
        let [a, b, c] = SPLIT_MEALS.map(|meals| world.snakes()[0].meals() >= meals);
        for (split, is_reached) in self.splits.iter_mut().zip([a, b, c, is_filled(world)]) {
            if is_reached && self.speed != Speed::Step {
                split.get_or_insert(world.time_ms());
            }
        }
    }

    /// Brings the records up to date. It can be called at any time, and counts nothing twice.
    pub fn settle(&mut self, scene: &Scene, save: &mut Save) {
        if !scene.counts() || scene.world().steps() == 0 {
            return;
        }
        let now = totals(scene);
        if !self.is_trial {
            save.totals = save.totals.plus(now.since(self.booked));
        }
        (self.booked, self.score) = (now, scene.score());
        if let (Some(key), Some(best)) = (&self.key, self.best(save))
            && scene.score() > best
        {
            self.is_record |= best > 0 && !self.leads;
            self.leads = true;
            save.raise_best(key, self.speed, scene.score());
        }
    }

    pub fn run(&self, scene: &Scene, unix_seconds: u64, unfinished: bool) -> Run {
        Run {
            id: self.id,
            unix_seconds,
            key: self.key.clone(),
            speed: self.speed,
            title: self.title.clone(),
            score: scene.world().snakes()[scene.world().winner().unwrap_or(0)].score(),
            time_ms: scene.world().time_ms(),
            splits: self.splits,
            flags: scene.game.replay().flags,
            unfinished,
            code: scene.recording().to_code(),
        }
    }
}

fn is_filled(world: &World) -> bool {
    world.outcome() == Outcome::Won && world.burrow().is_none()
}

pub fn totals(scene: &Scene) -> Totals {
    let (world, snake) = (scene.world(), &scene.world().snakes()[0]);
    Totals {
        games: 1,
        wins: is_filled(world).into(),
        apples: snake.meals().into(),
        steps: world.steps(),
        play_ms: if scene.game.replay().flags.stepwise {
            0
        } else {
            world.time_ms()
        },
        longest: snake.len() as u64,
    }
}
