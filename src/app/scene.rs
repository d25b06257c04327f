//! A game together with what is seen and heard of it.

use std::time::Duration;

use crate::feel::QUICK_MEAL_STEPS;
use crate::level::{CampaignLevel, Level};
use crate::play::{Game, Pace};
use crate::rules::{Event, Outcome, Twist, World};
use crate::sound::Cue;
use crate::view::BoardView;

pub struct Scene {
    /// As it is played: at its speed, and cut to size.
    pub level: Level,
    /// Its place in the campaign.
    pub stop: Option<CampaignLevel>,
    pub game: Game,
    pub stage: BoardView,
    /// The step of the last meal, and the quick meals before it.
    feast: Option<(u64, u8)>,
}

impl Scene {
    pub fn new(level: Level, seed: u64, pace: Pace) -> Self {
        let game = Game::new(&level, seed, pace);
        Self {
            stop: level.campaign_level(seed),
            level,
            stage: BoardView::new(&game),
            game,
            feast: None,
        }
    }

    /// The moves of `level`, played as far as `step`.
    pub fn replayed(level: Level, step: u64, pace: Pace) -> Self {
        let seed = level.seed().unwrap_or(0);
        let mut scene = Self::new(level, seed, pace);
        scene.skip_to(step);
        scene
    }

    pub fn skip_to(&mut self, step: u64) {
        self.game.skip_to(step);
        (self.stage, self.feast) = (BoardView::new(&self.game), None);
    }

    pub fn world(&self) -> &World {
        self.game.world()
    }

    pub fn score(&self) -> u64 {
        self.world().snakes()[0].score()
    }

    pub fn is_won(&self) -> bool {
        self.world().outcome() == Outcome::Won
    }

    /// Whether it may set records: it is no match, and was neither rewound nor helped.
    pub fn counts(&self) -> bool {
        let flags = self.game.replay().flags;
        !flags.practice && !flags.assisted && !self.game.is_match()
    }

    /// The level with the moves so far.
    pub fn recording(&self) -> Level {
        let mut level = self.level.clone();
        level.replay = Some(self.game.replay().clone());
        level
    }

    /// A frame of `elapsed` in which the game waits for its start.
    pub fn idle(&mut self, elapsed: Duration) {
        self.stage.advance(&self.game, elapsed.as_secs_f32());
    }

    /// A frame of `elapsed` in which `game_time` passes for the game. Gives its sounds, and shows
    /// `watch` the world after each step.
    pub fn play(
        &mut self,
        elapsed: Duration,
        game_time: Duration,
        mut watch: impl FnMut(&World),
    ) -> Vec<Cue> {
        let mut cues = Vec::new();
        self.stage.aim(&self.game);
        self.game.advance(game_time, |world, events| {
            self.stage.react(world, events);
            cues.extend(
                events
                    .iter()
                    .filter_map(|&event| cue(event, world, &mut self.feast)),
            );
            watch(world);
        });
        self.idle(elapsed);
        cues
    }
}

fn cue(event: Event, world: &World, feast: &mut Option<(u64, u8)>) -> Option<Cue> {
    let step = world.steps();
    match event {
        Event::Ate { snake, .. } if world.is_rival(snake) => Some(Cue::Snatch),
        Event::Crashed { snake, .. } if world.is_rival(snake) => Some(Cue::Vanish),
        Event::BurrowOpened(_) => Some(Cue::Burrow),
        Event::Ate { bonus: true, .. } => Some(Cue::Bonus),
        Event::Ate { .. } => {
            let quick = feast.filter(|&(last, _)| step - last <= QUICK_MEAL_STEPS);
            let length = quick.map_or(0, |(_, length)| length.saturating_add(1));
            *feast = Some((step, length));
            Some(Cue::Bite(length))
        }
        Event::BonusAppeared(_) => Some(Cue::BonusAppears),
        Event::Crashed { .. } => Some(Cue::Crash),
        Event::Won { .. } => Some(Cue::Win),
        Event::Twisted { twist, .. } => Some(Cue::Twist(twist)),
        Event::Warped { .. } => Some(Cue::Twist(Twist::Portals)),
        _ => None,
    }
}
