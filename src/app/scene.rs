//! A game together with its animation and its sounds.

use std::time::Duration;

use crate::feel::QUICK_MEAL_STEPS;
use crate::level::{CampaignLevel, Level};
use crate::play::{BotDriver, Game, Pace};
use crate::rules::{Event, Outcome, Twist, World};
use crate::sound::Cue;
use crate::view::BoardView;

/// A game in motion. The player's game, a ghost, a replay, a demo and a rendered GIF are each one.
pub struct Scene {
    /// The level as it is played: at its speed, and cut to the screen if it asks for that.
    pub level: Level,
    /// Which level of the campaign this is, if any.
    pub campaign_level: Option<CampaignLevel>,
    pub game: Game,
    pub view: BoardView,
    chain: Option<MealChain>,
}

/// Meals in quick succession, whose bites rise in pitch.
#[derive(Clone, Copy)]
struct MealChain {
    last_step: u64,
    /// The number of meals after the first.
    length: u8,
}

impl Scene {
    /// The time in which every animation comes to rest.
    pub const SETTLING_TIME: Duration = Duration::from_secs(2);

    pub fn new(level: Level, seed: u64, pace: Pace) -> Self {
        Self::of(Game::new(&level, seed, pace), level)
    }

    fn of(game: Game, level: Level) -> Self {
        let seed = game.replay().seed;
        Self {
            campaign_level: CampaignLevel::of(&level, Some(seed)).map(|(found, _)| found),
            level,
            view: BoardView::new(&game),
            game,
            chain: None,
        }
    }

    /// Plays the moves in `level` from their start.
    pub fn replay(level: Level, pace: Pace) -> Self {
        let seed = level.seed().unwrap_or(0);
        Self::new(level, seed, pace)
    }

    /// Plays the moves in `level` from a `world` to which they have led.
    pub fn replay_from(world: &World, level: &Level, pace: Pace) -> Self {
        let seed = level.seed().unwrap_or(0);
        Self::of(
            Game::in_world(world.clone(), level, seed, pace),
            level.clone(),
        )
    }

    /// Has a replay go on from another of its worlds, without animation or sound.
    pub fn jump_to(&mut self, world: World) {
        self.game.jump_to(world);
        self.view = BoardView::new(&self.game);
        self.chain = None;
    }

    pub fn world(&self) -> &World {
        self.game.world()
    }

    /// The score of the first snake.
    pub fn score(&self) -> u64 {
        self.world().snakes()[0].score()
    }

    pub fn is_won(&self) -> bool {
        self.world().outcome() == Outcome::Won
    }

    /// Whether the bot steers it and can get no further.
    pub fn is_stuck(&self) -> bool {
        !self.game.is_over() && self.game.bot_driver().is_some_and(BotDriver::is_stuck)
    }

    /// Whether a demo has nothing more to show.
    pub fn has_ended(&self) -> bool {
        self.game.is_over() || self.is_stuck()
    }

    /// The time that the player is shown. In the campaign it is the same at every speed.
    pub fn time_ms(&self) -> u64 {
        match self.campaign_level {
            Some(level) => level.time_ms(self.world()),
            None => self.world().time_ms(),
        }
    }

    /// Whether it may set records: it is not a match, and was neither rewound nor assisted.
    pub fn sets_records(&self) -> bool {
        let flags = self.game.replay().flags;
        !flags.practice && !flags.assisted && !self.game.is_match()
    }

    /// The level with the moves of this game: all of a replay's, or the player's so far.
    pub fn recording(&self) -> Level {
        let mut level = self.level.clone();
        if !self.game.is_replay() {
            level.replay = Some(self.game.replay().clone());
        }
        level
    }

    /// Animates a game that waits for its start.
    pub fn idle(&mut self, elapsed: Duration) {
        self.view.advance(&self.game, elapsed.as_secs_f32());
    }

    /// Animates for `elapsed`, while `game_time` passes for the rules. Calls `on_step` after each
    /// step, and returns the sounds.
    pub fn advance(
        &mut self,
        elapsed: Duration,
        game_time: Duration,
        mut on_step: impl FnMut(&World),
    ) -> Vec<Cue> {
        let mut cues = Vec::new();
        self.view.aim(&self.game);
        self.game.advance(game_time, |world, events| {
            self.view.react(world, events);
            cues.extend(
                events
                    .iter()
                    .filter_map(|&event| cue(event, world, &mut self.chain)),
            );
            on_step(world);
        });
        self.idle(elapsed);
        cues
    }

    /// Lets a long time pass with only the snakes animated, so that no particles pile up unseen.
    pub fn fast_forward(&mut self, elapsed: Duration) {
        self.view.aim(&self.game);
        self.game.advance(elapsed, |world, events| {
            for &event in events {
                if let Event::Moved { .. } | Event::Crashed { .. } | Event::Won { .. } = event {
                    self.view.react(world, &[event]);
                }
            }
        });
        self.idle(elapsed.min(Self::SETTLING_TIME));
    }
}

fn cue(event: Event, world: &World, chain: &mut Option<MealChain>) -> Option<Cue> {
    match event {
        Event::Ate { snake, .. } if world.is_rival(snake) => Some(Cue::Snatch),
        Event::Crashed { snake, .. } if world.is_rival(snake) => Some(Cue::Vanish),
        Event::BurrowOpened(_) => Some(Cue::Burrow),
        Event::Ate { bonus: true, .. } => Some(Cue::Bonus),
        Event::Ate { .. } => {
            let step = world.steps();
            let unbroken = chain.filter(|chain| step - chain.last_step <= QUICK_MEAL_STEPS);
            let length = unbroken.map_or(0, |chain| chain.length.saturating_add(1));
            *chain = Some(MealChain {
                last_step: step,
                length,
            });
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
