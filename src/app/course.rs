//! What new games are played on: a mode, a custom game, a file, or the board of a rival's replay.

use glam::{IVec2, ivec2};

use super::party::{Match, goal_name};
use super::round::Round;

use super::tally::Tally;
use crate::bot::Strength;
use crate::level::{self, CampaignLevel, DAILY, Day, Error, Level, MODES, Speed};

use crate::rules::{Rules, Twists};
use crate::save::{Custom, Dpad, Settings};
use crate::view::{Hand, ScreenLayout, Tray, WindowMetrics};

/// The name of a custom game among the modes.
pub const CUSTOM: &str = "custom";

pub struct Course {
    /// With no moves.
    level: Level,
    title: String,
    /// The name that its best scores are saved under. A file has none.
    key: Option<String>,
    /// The speed that the level is fixed at. A mode has none, and follows the settings.
    own_speed: Option<Speed>,
    /// The seed of every game on it.
    pub seed: Option<u64>,
    /// The replay to race.
    rival: Option<Level>,
    /// What that replay ends with.
    pub score_to_beat: Option<u64>,
    /// A file's best score, which lasts until another level is opened.
    pub visiting_best: u64,
    pub contest: Option<Match>,
    is_trial: bool,
}

impl Course {
    /// The mode that `settings` name, with their twists, or the first if there is no such mode.
    /// The error says why the twists were left off.
    pub fn mode(settings: &Settings, today: Day) -> (Self, Option<Error>) {
        let is_custom = settings.mode == CUSTOM;
        let level = if is_custom {
            Some(custom_level(settings.custom))
        } else {
            level::mode_on(&settings.mode, today)
        };
        let plain = level
            .or_else(|| level::mode(MODES[0]))
            .expect("the first mode exists");
        // The daily challenge has its own.
        let twists = if settings.mode == DAILY {
            plain.rules.twists
        } else {
            settings.twists()
        };
        let (level, error) = plain
            .with_twists(twists)
            .map_or_else(|error| (plain, Some(error)), |level| (level, None));
        let key = twisted_key(&custom_key(settings.custom), level.rules.twists);
        let course = Self::of(level);
        (
            if is_custom {
                Self {
                    key: Some(key),
                    own_speed: None,
                    ..course
                }
            } else {
                course
            },
            error,
        )
    }

    pub fn party(level: Level, contest: Match) -> Self {
        Self {
            title: format!("{} · {}", level.name, goal_name(level.rules.goal)),
            own_speed: None,
            contest: Some(contest),
            ..Self::of(level)
        }
    }

    /// It is played at the speed of the settings.
    pub fn campaign(stop: CampaignLevel) -> Self {
        Self {
            own_speed: None,
            ..Self::of(stop.level().clone())
        }
    }

    /// It goes by its own name, and is no mode even if it is like one.
    pub fn trial(level: Level) -> Self {
        Self {
            title: level.name.clone(),
            key: None,
            own_speed: Some(Speed::Normal),
            is_trial: true,
            ..Self::of(level)
        }
    }

    /// At its own speed, and with its title.
    pub fn level(&self) -> (&Level, &str) {
        (&self.level, &self.title)
    }

    /// The mode that this is, if it is one with no twist.
    pub fn mode_name(&self) -> Option<&'static str> {
        MODES
            .into_iter()
            .find(|&mode| self.key.as_deref() == Some(mode) && self.follows_settings())
    }

    /// If the level has moves, they are raced.
    pub fn of(mut level: Level) -> Self {
        let (title, identity, seed) = (level.title(), level.identify(), level.seed());
        let rival = level.has_moves().then(|| level.clone());
        let (key, speed) =
            identity.map_or((None, Speed::Normal), |(key, speed)| (Some(key), speed));
        let is_mode = key.is_some() && speed == Speed::Normal && seed.is_none();
        // A race is run on the rival's own board.
        level.look.fit &= rival.is_none();
        level.replay = None;
        Self {
            level,
            title,
            key,
            own_speed: (!is_mode).then_some(speed),
            seed,
            score_to_beat: None,
            rival,
            visiting_best: 0,
            contest: None,
            is_trial: false,
        }
    }

    /// Names a rival's custom game, which its file alone cannot tell.
    pub fn known_as(self, key: Option<String>, speed: Speed) -> Self {
        Self {
            key,
            own_speed: Some(speed),
            ..self
        }
    }

    /// A level at its own speed can still be played step by step.
    pub fn speed(&self, settings: &Settings) -> Speed {
        match self.own_speed {
            Some(Speed::Normal) if settings.speed == Speed::Step => Speed::Step,
            None if settings.speed == Speed::Step && self.contest.is_some() => Speed::Normal,
            own => own.unwrap_or(settings.speed),
        }
    }

    /// Whether it is a mode or a custom game, rather than a board that is what it is.
    pub fn follows_settings(&self) -> bool {
        self.own_speed.is_none() && self.key.is_some() && self.contest.is_none()
    }

    pub fn fits_screen(&self) -> bool {
        self.level.look.fit
    }

    /// A new game. `seed` is used unless the course has its own.
    pub fn round(&self, settings: &Settings, screen: WindowMetrics, seed: u64) -> Round {
        let mut level = self.level.at_speed(if self.own_speed.is_some() {
            Speed::Normal
        } else {
            settings.speed
        });
        if self.fits_screen() {
            let room =
                ScreenLayout::new(screen, IVec2::ONE, dpad(settings, &level)).cells_that_fit();
            level = level.resized(room.clamp(IVec2::splat(6), IVec2::splat(60)));
        }
        let tally = Tally {
            key: self.key.clone(),
            speed: self.speed(settings),
            title: self.title.clone(),
            is_trial: self.is_trial,
            ..Tally::default()
        };
        let mut round = Round::new(level, self.seed.unwrap_or(seed), tally, self.rival.clone());
        if let Some(contest) = &self.contest {
            round.seat(contest.seats.iter().map(|seat| seat.bot()));
        } else if round.scene.game.is_match() {
            // A match from a file is the player against bots.
            (1..round.scene.world().seats())
                .for_each(|seat| round.scene.game.seat(seat, Some(Strength::Medium)));
        }
        round
    }
}

/// The D-pad that the player or the level asks for.
pub fn dpad(settings: &Settings, level: &Level) -> Option<Tray> {
    match settings.dpad {
        _ if level.rules.goal.is_contested() && level.snakes() > 1 => None,
        Dpad::Auto => level.look.dpad.then_some(Tray::Dpad(Hand::Right)),
        Dpad::Off => None,
        Dpad::Left => Some(Tray::Dpad(Hand::Left)),
        Dpad::Right => Some(Tray::Dpad(Hand::Right)),
    }
}

/// Each set of twists keeps its own best scores, under the name that `Level::identify` gives it.
pub fn twisted_key(key: &str, twists: Twists) -> String {
    twists
        .sorted_names()
        .fold(key.into(), |key, name| format!("{key}+{name}"))
}

/// Each custom game keeps its own best scores.
pub fn custom_key(custom: Custom) -> String {
    let (size, wrap) = (
        format!("{}x{}", custom.width, custom.height),
        if custom.wrap { " wrap" } else { "" },
    );
    format!(
        "{CUSTOM} {size} apples {} growth {}{wrap}",
        custom.apples, custom.growth
    )
}

pub fn custom_level(custom: Custom) -> Level {
    let rules = Rules {
        apples: custom.apples,
        growth: custom.growth,
        wrap: custom.wrap,
        ..Rules::default()
    };
    let mut level = Level::empty(ivec2(custom.width as i32, custom.height as i32), rules);
    level.name = format!("Custom {}×{}", custom.width, custom.height);
    level
}
