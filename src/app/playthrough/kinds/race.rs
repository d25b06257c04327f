//! A race against the ghost of a recorded run, on its board and with its apples.

use std::cmp::{Ordering, Reverse};

use super::{Panel, campaign, classic};
use crate::app::Scene;
use crate::app::context::Context;
use crate::app::playthrough::{Attempt, Playthrough};
use crate::level::Timeline;
use crate::play::Pace;
use crate::{text, tr};

/// The run to beat.
pub struct Ghost {
    pub timeline: Timeline,
    finish: RaceFinish,
}

/// How one side of a race ended.
#[derive(Clone, Copy)]
struct RaceFinish {
    score: u64,
    /// The time at which it reached the level's goal, if it did.
    goal_ms: Option<u64>,
}

impl RaceFinish {
    fn of(scene: &Scene) -> Self {
        Self {
            score: scene.score(),
            goal_ms: scene.is_won().then(|| scene.time_ms()),
        }
    }

    /// Reaching the goal wins, and sooner is better. If neither side reaches it, the score decides.
    fn compare(self, other: Self) -> Ordering {
        match (self.goal_ms, other.goal_ms) {
            (None, None) => self.score.cmp(&other.score),
            (own, others) => own.map(Reverse).cmp(&others.map(Reverse)),
        }
    }
}

impl Ghost {
    /// `timeline` must be loaded.
    pub fn new(timeline: Timeline) -> Self {
        let scene = Scene::replay_from(timeline.end(), timeline.level(), Pace::Timed);
        Self {
            timeline,
            finish: RaceFinish::of(&scene),
        }
    }

    /// The ghost at the start of its run.
    pub fn scene(&self) -> Scene {
        Scene::replay_from(self.timeline.start(), self.timeline.level(), Pace::Timed)
    }
}

pub fn introduction(ghost: &Ghost) -> String {
    match ghost.finish.goal_ms {
        Some(ms) => tr!("race-time-to-beat", time = text::finish_time(ms)),
        None => tr!("race-score-to-beat", score = ghost.finish.score),
    }
}

/// The player's score against the ghost's at the same game time. Once it is over, the result speaks.
pub fn lead(attempt: &Attempt) -> Option<String> {
    let own = attempt.scene.score();
    let ghost = attempt
        .ghost
        .as_ref()
        .filter(|_| !attempt.is_over())?
        .score();
    Some(match own.cmp(&ghost) {
        Ordering::Greater => tr!("race-ahead", points = own - ghost),
        Ordering::Less => tr!("race-behind", points = ghost - own),
        Ordering::Equal => tr!("race-level"),
    })
}

pub fn result(ghost: &Ghost, playthrough: &Playthrough, context: &Context) -> Panel {
    let scene = playthrough.scene();
    let own = RaceFinish::of(scene);
    let mut result = classic::result(playthrough, context);
    result.title = match own.compare(ghost.finish) {
        Ordering::Greater => tr!("race-won"),
        Ordering::Less => tr!("race-lost"),
        Ordering::Equal => tr!("race-tied"),
    };
    if let Some(level) = scene.campaign_level {
        result.banner = campaign::banner(level, playthrough, context);
    }
    if own.goal_ms.is_some() || scene.campaign_level.is_some() {
        // The first line drops its rounded time, since a finished race gives the exact one below.
        result.lines[0] = playthrough.stats.name();
    }

    let own_line = match own.goal_ms {
        Some(ms) => tr!("race-your-time", time = text::finish_time(ms)),
        None if ghost.finish.goal_ms.is_some() => tr!("race-you-did-not-finish", score = own.score),
        None => tr!("race-your-score", score = own.score),
    };
    let ghost_line = match ghost.finish.goal_ms {
        Some(ms) => tr!("race-ghost-time", time = text::finish_time(ms)),
        None if own.goal_ms.is_some() => {
            tr!("race-ghost-did-not-finish", score = ghost.finish.score)
        }
        None => tr!("race-ghost-score", score = ghost.finish.score),
    };
    result.lines.splice(1..1, [own_line, ghost_line]);
    result
}
