//! One challenge a day, made from the date alone.
//!
//! Each ingredient goes round its own list. No two lengths share a factor, so every day differs
//! from the last, and a mix takes centuries to return. A stored run is recognised by making its day
//! again, so no list may ever change.

use super::daily_boards::{self, FIGURES, FRAMES};
use super::{Day, Food, Level, Replay, ThemeId};
use crate::rules::{Cell, Rules, Twist};

/// The name of the daily challenge among the modes.
pub const DAILY: &str = "daily";

/// A change to the default rules, with its id in the message catalogue.
type Variation = (&'static str, fn(&mut Rules));

const VARIATIONS: [Variation; 11] = [
    ("three-apples", |rules| rules.apples = 3),
    ("speed-up", |rules| {
        rules.step_ms = 160;
        rules.speedup_ms = 2;
        rules.min_step_ms = 95;
    }),
    ("growth-three", |rules| {
        rules.growth = 3;
        rules.step_ms = 145;
    }),
    ("bonuses", |rules| {
        rules.bonus_every = 4;
        rules.bonus_steps = 25;
    }),
    ("slow-feast", |rules| {
        rules.apples = 8;
        rules.step_ms = 170;
    }),
    ("brisk", |rules| {
        rules.apples = 2;
        rules.step_ms = 110;
    }),
    ("more-apples", |rules| rules.extra_apple_points = 10),
    ("slow-growth-five", |rules| {
        rules.growth = 5;
        rules.step_ms = 165;
    }),
    ("many-bonuses", |rules| {
        rules.bonus_every = 2;
        rules.bonus_steps = 18;
        rules.bonus_points = 5;
    }),
    ("falling-apples", |rules| rules.extra_apple_percent = 4),
    ("feast-growth-two", |rules| {
        rules.apples = 5;
        rules.growth = 2;
    }),
];

/// The width and the height, and whether the patterns are turned.
const BOARDS: [(i32, i32, bool); 8] = [
    (17, 15, false),
    (15, 15, true),
    (17, 13, false),
    (13, 15, true),
    (17, 15, true),
    (15, 15, false),
    (17, 13, true),
    (13, 15, false),
];

const WRAPS: [bool; 7] = [false, true, false, false, true, false, true];

const LOOKS: [(ThemeId, Food); 5] = [
    (ThemeId::Garden, Food::Apple),
    (ThemeId::Night, Food::Heart),
    (ThemeId::Desert, Food::Apple),
    (ThemeId::Garden, Food::Heart),
    (ThemeId::Night, Food::Apple),
];

#[rustfmt::skip]
const TWISTS: [&[Twist]; 23] = {
    use Twist::*;
    [
        &[Portals], &[Keys], &[Winged, Dotted], &[Crates], &[Twin], &[], &[Night, Magnet], &[Shield],
        &[Mirror], &[], &[Poison], &[Stones, Portals], &[Winged], &[Dotted], &[Keys, Twin], &[],
        &[Magnet], &[Stones], &[Poison, Shield], &[Night], &[], &[Mirror, Dotted], &[Crates, Portals],
    ]
};

/// The ingredients that the description of a day's challenge names.
pub struct DailySummary {
    /// The name of the pattern of walls in the middle of the board.
    pub figure: &'static str,
    pub variation: &'static str,
    pub wraps: bool,
}

impl DailySummary {
    pub fn of(day: Day) -> Self {
        Self {
            figure: pick(&FIGURES, day).0,
            variation: pick(&VARIATIONS, day).0,
            wraps: pick(&WRAPS, day),
        }
    }
}

/// The challenge of `day`. Its seed is the number of the day.
pub fn daily(day: Day) -> Level {
    let (_, figure) = pick(&FIGURES, day);
    let (width, height, turned) = pick(&BOARDS, day);
    let layout = daily_boards::layout(Cell::new(width, height), figure, pick(&FRAMES, day), turned);
    let mut level = Level::new(layout, Rules::default());
    level.name = format!("Daily {day}");

    let (_, vary) = pick(&VARIATIONS, day);
    vary(&mut level.rules);
    // A mirror walls up the very middle, which would make dead ends in a figure that is open there.
    let fitting = |&twist| match twist {
        Twist::Mirror if !figure.starts_with('#') => Twist::Twin,
        _ => twist,
    };
    level.rules.twists = pick(&TWISTS, day).iter().map(fitting).collect();
    level.rules.wrap = pick(&WRAPS, day);

    let (theme, food) = pick(&LOOKS, day);
    level.look.theme = Some(theme);
    level.look.food = food;
    level.replay = Some(Replay {
        seed: day.number().into(),
        ..Replay::default()
    });
    level
}

fn pick<T: Copy>(list: &[T], day: Day) -> T {
    list[day.number() as usize % list.len()]
}
