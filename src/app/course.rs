//! The level that games are played on: a mode, a custom game or a file.

use glam::{IVec2, ivec2};

use crate::level::{self, Level, MODES};
use crate::rules::Rules;
use crate::save::{Custom, Settings, Speed};
use crate::view::Layout;

/// The name of a custom game among the modes.
pub const CUSTOM: &str = "custom";

pub struct Course {
    pub level: Level,
    /// The name that its best scores are saved under. A file has none.
    pub key: Option<String>,
    /// The seed of every game on it.
    pub seed: Option<u64>,
    /// A file's best score, which lasts until another level is opened.
    pub visiting_best: u64,
}

impl Course {
    /// `level`, or else the mode last played.
    pub fn open(level: Option<Level>, seed: Option<u64>, settings: &Settings) -> Self {
        let course = level.map_or_else(|| Self::mode(settings), Self::of);
        let own_seed = course.level.seed();
        // Moves mean something only with their own seed.
        let seed = if course.level.has_moves() {
            own_seed
        } else {
            seed.or(own_seed)
        };
        Self { seed, ..course }
    }

    /// The mode that `settings` name, or the first if there is no such mode.
    pub fn mode(settings: &Settings) -> Self {
        if settings.mode == CUSTOM {
            let key = Some(custom_key(settings.custom));
            return Self {
                key,
                ..Self::of(custom_level(settings.custom))
            };
        }
        let level = level::mode(&settings.mode).or_else(|| level::mode(MODES[0]));
        Self::of(level.expect("the first mode exists"))
    }

    fn of(level: Level) -> Self {
        let is_mode = level::mode(&level.name).is_some_and(|mode| mode == level);
        Self {
            key: is_mode.then(|| level.name.to_lowercase()),
            level,
            seed: None,
            visiting_best: 0,
        }
    }

    /// A file sets its own speed, though it can still be played step by step.
    pub fn speed(&self, settings: &Settings) -> Speed {
        let is_own =
            self.key.is_none() && (settings.speed != Speed::Step || self.level.has_moves());
        if is_own {
            Speed::Normal
        } else {
            settings.speed
        }
    }

    /// The level, cut to the screen if it asks to be.
    pub fn fitted(&self, layout: &Layout) -> Level {
        if self.level.look.fit {
            self.level.resized(
                layout
                    .cells_that_fit()
                    .clamp(IVec2::splat(6), IVec2::splat(60)),
            )
        } else {
            self.level.clone()
        }
    }
}

/// Each custom game keeps its own best scores.
pub fn custom_key(
    Custom {
        width,
        height,
        apples,
        growth,
        wrap,
    }: Custom,
) -> String {
    format!(
        "{CUSTOM} {width}x{height} apples {apples} growth {growth}{}",
        if wrap { " wrap" } else { "" }
    )
}

fn custom_level(
    Custom {
        width,
        height,
        apples,
        growth,
        wrap,
    }: Custom,
) -> Level {
    let rules = Rules {
        apples,
        growth,
        wrap,
        ..Rules::default()
    };
    let mut level = Level::empty(ivec2(width as i32, height as i32), rules);
    level.name = format!("Custom {width}×{height}");
    level
}
