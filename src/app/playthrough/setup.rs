//! The ways to set up a game. Each gives a [`GameSetup`], from which a playthrough starts.

use std::rc::Rc;

use super::kinds::race::Ghost;
use super::{GameConfig, GameEvent, GameKind, Phase};
use crate::app::Scene;
use crate::app::context::Context;
use crate::app::input::Controller;
use crate::bot::Strength;
use crate::level::{
    self, CampaignLevel, Level, ModeId, NameKind, Replay, ScoreKey, Speed, Timeline,
};
use crate::save::{ModeChoice, Settings};
use crate::{text, tr};

/// A game as plain data: what kind it is, and what it is played on.
#[derive(Clone)]
pub struct GameSetup {
    pub kind: GameKind,
    pub config: GameConfig,
}

impl GameSetup {
    /// The last mode chosen, with the twists and the speed of the settings. The error says why the
    /// twists had to be left off.
    pub fn from_settings(context: &Context) -> (Self, Option<level::Error>) {
        let settings = context.settings();
        let plain = match settings.mode {
            ModeChoice::Mode(mode) => mode.level().clone(),
            ModeChoice::Custom => settings.custom.level(),
            ModeChoice::Daily => {
                return (
                    Self::from_level(level::daily(context.today()), settings),
                    None,
                );
            }
        };
        match plain.with_twists(settings.twists) {
            Ok(level) => (Self::from_level(level, settings), None),
            Err(error) => (Self::from_level(plain, settings), Some(error)),
        }
    }

    /// A game on any level. Its board, rules and seed decide what kind of game it is.
    pub fn from_level(level: Level, settings: &Settings) -> Self {
        Self::identify(GameConfig::of(level)).at_chosen_speed(settings)
    }

    /// A race against a loaded replay, on the same board and seed.
    pub fn race(timeline: Timeline, settings: &Settings) -> Self {
        let mut config = GameConfig::of(timeline.level().clone());
        config.level.look.fit = false;
        let kind = GameKind::Race(Rc::new(Ghost::new(timeline)));
        Self { kind, config }.at_chosen_speed(settings)
    }

    /// The match that is set up in the lobby. `host` takes a seat if nobody has.
    pub fn party(host: Controller, context: &mut Context) -> Result<Self, level::Error> {
        let standings = context.lobby.start(host);
        let is_upright = context.window().is_upright();
        let level = context.lobby.level(context.settings().twists, is_upright)?;
        let setup = Self {
            kind: GameKind::Match(standings),
            config: Self::party_config(level),
        };
        Ok(setup.at_chosen_speed(context.settings()))
    }

    pub(super) fn party_config(level: Level) -> GameConfig {
        GameConfig {
            title: text::details([tr!("party"), text::goal_name(level.rules.goal)]),
            ..GameConfig::of(level)
        }
    }

    /// A test of the level in the editor. It keeps its own name even if it equals a mode.
    pub fn playtest(level: Level, settings: &Settings) -> Self {
        let config = GameConfig {
            title: level.name.clone(),
            level: level.for_one_player(),
            speed: Speed::Normal,
            seed: None,
            key: None,
        };
        let kind = GameKind::Playtest;
        Self { kind, config }.at_chosen_speed(settings)
    }

    pub(super) fn identify(config: GameConfig) -> Self {
        let campaign_level = CampaignLevel::of(&config.level, config.seed);
        let has_own_name = config.level.name_kind() == NameKind::Own;
        let kind = match (config.key, config.seed, campaign_level) {
            (_, _, Some((campaign_level, _))) => GameKind::Campaign(campaign_level),
            (Some(ScoreKey::Daily(day)), ..) => GameKind::Daily(day),
            (Some(ScoreKey::Mode(..)), None, _) => GameKind::Classic,
            (Some(ScoreKey::Custom(..)), None, _) if !has_own_name => GameKind::Classic,
            _ => GameKind::File,
        };
        Self { kind, config }
    }

    /// A level that came at a speed of its own keeps that one.
    fn at_chosen_speed(mut self, settings: &Settings) -> Self {
        if self.config.speed == Speed::Normal {
            self.config.speed = self.kind.speed(Speed::Normal, settings.speed);
        }
        self
    }

    /// The same level with `seed` for every attempt. With another seed than its own, a daily
    /// challenge or a campaign level is only a level.
    pub fn with_seed(mut self, seed: u64, settings: &Settings) -> Self {
        if let GameKind::Classic = self.kind {
            self.config.seed = Some(seed);
            return self;
        }
        let mut level = self.config.level;
        level.replay = Some(Replay {
            seed,
            ..Replay::default()
        });
        Self::from_level(level, settings)
    }

    /// Takes over the speed and the twists if the player has just changed them. True if so.
    pub(super) fn follow_settings(&mut self, previous: &Settings, context: &mut Context) -> bool {
        let settings = &context.save.settings;
        let changes_speed = settings.speed != previous.speed;
        if changes_speed {
            self.config.speed = self.kind.speed(self.config.speed, settings.speed);
        }
        let twists = self
            .kind
            .twists(settings.twists)
            .filter(|_| settings.twists != previous.twists);
        match twists.map(|twists| self.config.with_twists(twists)) {
            // A match keeps its title, which does not name the twists.
            Some(Ok(config)) if self.kind.standings().is_some() => self.config.level = config.level,
            Some(Ok(config)) => self.config = config,
            Some(Err(error)) => context
                .toasts
                .reply(tr!("twists-refused", cause = error.to_string())),
            None => {}
        }
        changes_speed || twists.is_some()
    }

    /// Whether a launch with nothing stored but the settings would open on this game.
    pub(super) fn is_default_game(&self, context: &Context) -> bool {
        let (default, _) = Self::from_settings(context);
        matches!(self.kind, GameKind::Classic | GameKind::Daily(_))
            && self.config.key == default.config.key
            && self.config.speed == default.config.speed
            && self.config.level.look == default.config.level.look
    }

    pub(super) fn handle_event(&mut self, event: GameEvent, scene: &Scene, context: &mut Context) {
        match (event, &mut self.kind) {
            // A mode that a link or the command line asked for becomes the last mode once it is played.
            (GameEvent::Started, _) => {
                if let Some(mode) = self.mode(context) {
                    context.save.settings.mode = mode;
                }
            }
            (GameEvent::Finished, GameKind::Match(standings)) => {
                standings.count_round(scene.world())
            }
            _ => {}
        }
    }

    /// The entry of the Modes menu that this game belongs to, if any.
    pub fn mode(&self, context: &Context) -> Option<ModeChoice> {
        match (&self.kind, self.config.key?) {
            (GameKind::Classic, ScoreKey::Mode(mode, _)) => Some(ModeChoice::Mode(mode)),
            (GameKind::Classic, ScoreKey::Custom(custom, _)) => {
                (custom == context.settings().custom).then_some(ModeChoice::Custom)
            }
            (&GameKind::Daily(day), _) => (day == context.today()).then_some(ModeChoice::Daily),
            _ => None,
        }
    }

    /// A new game on this level with the bot steering every snake.
    pub fn demo_scene(&self, context: &mut Context) -> Scene {
        let seed = self.config.seed.unwrap_or(context.next_seed());
        let mut scene = Scene::new(self.config.level_to_play(context), seed, self.config.pace());
        if scene.game.is_match() {
            for seat in 0..scene.world().seats() {
                scene.game.seat(seat, Some(Strength::Hard));
            }
        } else {
            scene.game.set_autopilot(true);
        }
        scene
    }
}

/// What menus know about the player's game below them.
#[derive(Clone)]
pub struct CurrentGame {
    pub setup: GameSetup,
    pub phase: Phase,
    /// The id that its attempt is stored under.
    pub run_id: u64,
}

impl Default for CurrentGame {
    fn default() -> Self {
        Self {
            setup: GameSetup::identify(GameConfig::of(ModeId::default().level().clone())),
            phase: Phase::Ready,
            run_id: 0,
        }
    }
}
