//! Refuses a replay that takes too much work, long before that work is done.

use super::{Level, MAX_WORK, Replay, ReplayError};
use crate::rules::World;

/// The work after which the rest of a replay is projected again.
const SAMPLE_WORK: u64 = 100_000_000;

/// Checks the work that is known from the rules and the number of steps alone.
pub fn check_estimate(level: &Level) -> Result<(), ReplayError> {
    let steps = level.replay.as_ref().map_or(0, Replay::steps);
    check(steps, steps * level.rules.steady_work(&level.layout))
}

/// Projects the work of a whole replay from its latest steps. This covers the work that depends on
/// the moves, such as that of meals.
#[derive(Clone, Default)]
pub struct Projection {
    /// The steps and the work before the current sample.
    steps: u64,
    work: u64,
}

impl Projection {
    /// The work at which [`Self::update`] must next be called.
    pub fn due(&self) -> u64 {
        self.work + SAMPLE_WORK
    }

    /// `steps` is the length of the whole replay.
    pub fn update(&mut self, world: &World, steps: u64) -> Result<(), ReplayError> {
        if world.work() < self.due() {
            return Ok(());
        }
        let step_work = (world.work() - self.work) / (world.steps() - self.steps);
        self.steps = world.steps();
        self.work = world.work();
        check(steps, self.work + (steps - self.steps) * step_work)
    }
}

fn check(steps: u64, work: u64) -> Result<(), ReplayError> {
    if work <= MAX_WORK {
        return Ok(());
    }
    Err(ReplayError::TooMuchWork {
        steps,
        allowed: MAX_WORK / work.div_ceil(steps),
    })
}
