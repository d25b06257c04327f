//! The level, speed and seed that attempts are played with.

use glam::IVec2;

use crate::app::context::Context;
use crate::level::{self, CampaignLevel, Level, ScoreKey, Speed};
use crate::play::Pace;
use crate::rules::Twists;
use crate::save::{Dpad, Settings};
use crate::text;
use crate::view::{Hand, ScreenLayout, Tray};

/// The least and the most cells along a side of a board that is cut to the screen.
const FITTED_SIDES: [i32; 2] = [6, 60];

/// Everything that the rules need to start an attempt, with the name that it goes by.
#[derive(Clone, PartialEq)]
pub struct GameConfig {
    /// The level at the normal speed, without a seed or moves.
    pub level: Level,
    pub speed: Speed,
    /// The seed of every attempt. `None` draws a new one each time.
    pub seed: Option<u64>,
    /// What its best scores are saved under, if they are saved.
    pub key: Option<ScoreKey>,
    pub title: String,
}

impl GameConfig {
    /// Recognises the modes and the campaign's levels at any speed. Moves in `level` are dropped.
    pub fn of(level: Level) -> Self {
        let mut level = level.for_one_player();
        let seed = level.seed();
        let title = text::level_title(&level);
        let scored = ScoreKey::of(&level);
        let (rules, speed) = match (scored, CampaignLevel::of(&level, seed)) {
            (Some((key, speed)), _) => (key.level().rules, speed),
            (_, Some((campaign_level, speed))) => (campaign_level.level().rules, speed),
            _ => (level.rules, Speed::Normal),
        };
        let speed = if level.flags().stepwise {
            Speed::Step
        } else {
            speed
        };
        level.rules = rules;
        level.replay = None;
        Self {
            level,
            speed,
            seed,
            key: scored.map(|(key, _)| key),
            title,
        }
    }

    pub fn with_twists(&self, twists: Twists) -> Result<Self, level::Error> {
        Ok(Self {
            speed: self.speed,
            seed: self.seed,
            ..Self::of(self.level.with_twists(twists)?)
        })
    }

    /// The title and the speed, like `Garden · fast`.
    pub fn name(&self) -> String {
        text::game_name(&self.title, self.speed, Default::default())
    }

    pub fn pace(&self) -> Pace {
        if self.speed == Speed::Step {
            Pace::Stepwise
        } else {
            Pace::Timed
        }
    }

    /// The level as an attempt that starts now plays it.
    pub fn level_to_play(&self, context: &Context) -> Level {
        let mut level = self.level.at_speed(self.speed);
        if level.look.fit {
            let tray = Self::dpad(&level, context.settings());
            let room = ScreenLayout::new(context.window(), IVec2::ONE, tray).cells_that_fit();
            let [least, most] = FITTED_SIDES.map(IVec2::splat);
            level = level.resized(room.clamp(least, most));
        }
        if level.is_match() {
            // Snakes are named by their skins, so whoever watches the replay must see the same ones.
            level.look.skin = Some(context.settings().skin);
        }
        level
    }

    /// The on-screen D-pad that the player or the level asks for. A match has none.
    pub fn dpad(level: &Level, settings: &Settings) -> Option<Tray> {
        match settings.dpad {
            _ if level.is_match() => None,
            Dpad::Auto => level.look.dpad.then_some(Tray::Dpad(Hand::Right)),
            Dpad::Off => None,
            Dpad::Left => Some(Tray::Dpad(Hand::Left)),
            Dpad::Right => Some(Tray::Dpad(Hand::Right)),
        }
    }
}
