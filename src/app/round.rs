//! One game from waiting to its result, with its sounds and its part in the records.

use std::time::Duration;

use super::course::Course;
use crate::feel::*;
use crate::level::Level;
use crate::play::{Game, Pace};
use crate::rules::{Direction, Event, Outcome};
use crate::save::{Save, Settings, Speed, Totals};
use crate::sound::Cue;
use crate::view::Stage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    /// With the time left before play resumes.
    Counting(Duration),
    Running,
    /// With the time since the end.
    Over(Duration),
}

pub struct Round {
    pub game: Game,
    pub stage: Stage,
    pub phase: Phase,
    pub speed: Speed,
    /// Whether it has passed a best score that stood before it.
    pub is_record: bool,
    level: Level,
    key: Option<String>,
    /// Whether the best score is this game's own.
    leads: bool,
    /// What has been added to the totals so far.
    booked: Totals,
    /// The step of the last meal, and the quick meals before it.
    run: Option<(u64, u8)>,
}

impl Round {
    /// `seed` is used unless the course has its own.
    pub fn new(course: &Course, mut level: Level, settings: &Settings, seed: u64) -> Self {
        let speed = course.speed(settings);
        let (percent, pace) = match speed {
            Speed::Slow => (SLOW_PERCENT, Pace::Timed),
            Speed::Normal => (100, Pace::Timed),
            Speed::Fast => (FAST_PERCENT, Pace::Timed),
            Speed::Step => (100, Pace::Stepwise),
        };
        let rules = &mut level.rules;
        for time in [
            &mut rules.step_ms,
            &mut rules.speedup_ms,
            &mut rules.min_step_ms,
        ] {
            // Never below the least that a file may hold, nor so low that speeding up stops.
            *time = ((*time * percent + 50) / 100).max((*time).min(10));
        }
        let game = Game::new(&level, course.seed.unwrap_or(seed), pace);
        Self {
            stage: Stage::new(&game),
            phase: if game.is_replay() || game.is_over() {
                Phase::Running
            } else {
                Phase::Ready
            },
            game,
            speed,
            is_record: false,
            level,
            key: course.key.clone(),
            leads: false,
            booked: Totals::default(),
            run: None,
        }
    }

    pub fn score(&self) -> u64 {
        self.game.world().snakes()[0].score()
    }

    /// The saved best for its mode and speed. A file has none.
    pub fn best(&self, save: &Save) -> Option<u64> {
        self.key.as_ref().map(|key| save.best(key, self.speed))
    }

    pub fn is_underway(&self) -> bool {
        matches!(self.phase, Phase::Counting(_) | Phase::Running)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    pub fn is_won(&self) -> bool {
        self.game.world().outcome() == Outcome::Won
    }

    pub fn shows_result(&self) -> bool {
        matches!(self.phase, Phase::Over(since) if since >= self.viewing())
    }

    /// Whether the end is too fresh for keys to be meant for the result.
    pub fn is_guarded(&self) -> bool {
        matches!(self.phase, Phase::Over(since) if since < self.viewing() + RESULT_GUARD)
    }

    fn viewing(&self) -> Duration {
        if self.is_won() {
            WIN_VIEWING
        } else {
            CRASH_VIEWING
        }
    }

    /// The number that the count before resuming has reached.
    pub fn count(&self) -> Option<u32> {
        let Phase::Counting(left) = self.phase else {
            return None;
        };
        Some(left.as_micros().div_ceil(COUNT_BEAT.as_micros()) as u32)
    }

    pub fn start(&mut self) {
        if self.phase == Phase::Ready {
            self.phase = Phase::Running;
        }
    }

    /// Any way but backward also starts a waiting game.
    pub fn turn(&mut self, turn: Direction, cues: &mut Vec<Cue>) {
        if self.game.allows(turn) {
            self.start();
        }
        if self.game.turn(turn) {
            cues.push([Cue::TurnUp, Cue::TurnRight, Cue::TurnDown, Cue::TurnLeft][turn as usize]);
        }
    }

    pub fn resume(&mut self, cues: &mut Vec<Cue>) {
        if self.is_underway() && self.game.pace() == Pace::Timed && !self.game.is_replay() {
            self.phase = Phase::Counting(3 * COUNT_BEAT);
            cues.push(Cue::Count);
        }
    }

    pub fn advance(&mut self, elapsed: Duration, save: &mut Save, cues: &mut Vec<Cue>) {
        self.stage.aim(&self.game);
        match self.phase {
            Phase::Ready => {}
            Phase::Counting(left) => self.count_down(left.saturating_sub(elapsed), cues),
            Phase::Running => self.play(elapsed, save, cues),
            Phase::Over(since) => {
                self.phase = Phase::Over(since + elapsed);
                self.play(elapsed, save, cues);
            }
        }
        self.stage.advance(&self.game, elapsed.as_secs_f32());
    }

    fn count_down(&mut self, left: Duration, cues: &mut Vec<Cue>) {
        let before = self.count();
        self.phase = if left.is_zero() {
            Phase::Running
        } else {
            Phase::Counting(left)
        };
        if self.count() != before {
            cues.push(if left.is_zero() { Cue::Go } else { Cue::Count });
        }
        // No time passes for the game, and the stage has to hear that.
        self.game.advance(Duration::ZERO, |_, _| {});
    }

    fn play(&mut self, elapsed: Duration, save: &mut Save, cues: &mut Vec<Cue>) {
        let mut happened = Vec::new();
        self.game.advance(elapsed, |world, events| {
            self.stage.react(world, events);
            happened.extend_from_slice(events);
        });
        for event in happened {
            cues.extend(self.cue(event));
            if let Event::Ate { snake: 0, .. } = event {
                let was_record = self.is_record;
                self.settle(save);
                cues.extend((self.is_record && !was_record).then_some(Cue::Record));
            }
        }
        if self.game.is_over() && !self.is_over() {
            self.phase = Phase::Over(Duration::ZERO);
        }
    }

    fn cue(&mut self, event: Event) -> Option<Cue> {
        match event {
            Event::Ate { bonus: true, .. } => Some(Cue::Bonus),
            Event::Ate { .. } => {
                let step = self.game.world().steps();
                let quick = self
                    .run
                    .filter(|&(last, _)| step - last <= QUICK_MEAL_STEPS);
                let length = quick.map_or(0, |(_, length)| length.saturating_add(1));
                self.run = Some((step, length));
                Some(Cue::Bite(length))
            }
            Event::BonusAppeared(_) => Some(Cue::BonusAppears),
            Event::Crashed { .. } => Some(Cue::Crash),
            Event::Won { .. } => Some(Cue::Win),
            Event::Moved { .. } | Event::AppleAppeared(_) | Event::BonusExpired(_) => None,
        }
    }

    /// Brings the records up to date. It can be called at any time, and counts nothing twice.
    pub fn settle(&mut self, save: &mut Save) {
        let world = self.game.world();
        if self.game.is_replay() || world.steps() == 0 {
            return;
        }
        let now = Totals {
            games: 1,
            wins: self.is_won().into(),
            apples: world.snakes()[0].meals().into(),
            steps: world.steps(),
            play_ms: if self.game.pace() == Pace::Timed {
                world.time_ms()
            } else {
                0
            },
            longest: world.snakes()[0].len() as u64,
        };
        save.totals = save.totals.plus(now.since(self.booked));
        self.booked = now;
        if let (Some(key), Some(best)) = (&self.key, self.best(save))
            && self.score() > best
        {
            self.is_record |= best > 0 && !self.leads;
            self.leads = true;
            save.raise_best(key, self.speed, self.score());
        }
    }

    /// The level as it was played, with the moves so far.
    pub fn recording(&self) -> Level {
        let mut level = self.level.clone();
        level.replay = Some(self.game.replay().clone());
        level
    }
}
