//! One challenge a day, made from the date alone.
//!
//! Each ingredient goes round its own list. No two lengths share a factor, so every day differs
//! from the last, and a mix takes centuries to return. A stored run is recognised by making its day
//! again, so no list may ever change.

use super::rocks::{self, FIGURES, FRAMES};
use super::{Day, Food, Level, Replay};
use crate::rules::{Cell, Rules, Twist};

/// The name of the daily challenge among the modes.
pub const DAILY: &str = "daily";

/// What is special about the rules, in words and in deed.
type Flavour = (&'static str, fn(&mut Rules));

const FLAVOURS: [Flavour; 11] = [
    ("food comes in threes", |rules| rules.apples = 3),
    ("faster every bite", |rules| {
        (rules.step_ms, rules.speedup_ms, rules.min_step_ms) = (160, 2, 95);
    }),
    ("grow by three", |rules| {
        (rules.growth, rules.step_ms) = (3, 145)
    }),
    ("catch the bonuses", |rules| {
        (rules.bonus_every, rules.bonus_steps) = (4, 25)
    }),
    ("a slow feast", |rules| {
        (rules.apples, rules.step_ms) = (8, 170)
    }),
    ("a brisk pace", |rules| {
        (rules.apples, rules.step_ms) = (2, 110)
    }),
    ("ever more food", |rules| rules.extra_apple_points = 10),
    ("slow, grow by five", |rules| {
        (rules.growth, rules.step_ms) = (5, 165)
    }),
    ("bonuses galore", |rules| {
        (rules.bonus_every, rules.bonus_steps, rules.bonus_points) = (2, 18, 5);
    }),
    ("food keeps falling", |rules| rules.extra_apple_percent = 4),
    ("a feast, grow by two", |rules| {
        (rules.apples, rules.growth) = (5, 2)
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

const LOOKS: [(&str, Food); 5] = [
    ("garden", Food::Apple),
    ("night", Food::Heart),
    ("desert", Food::Apple),
    ("garden", Food::Heart),
    ("night", Food::Apple),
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

/// Its seed is the number of the day.
pub fn daily(day: Day) -> Level {
    let (figure_name, figure) = pick(&FIGURES, day);
    let (width, height, turned) = pick(&BOARDS, day);
    let layout = rocks::layout(Cell::new(width, height), figure, pick(&FRAMES, day), turned);
    let mut level = Level::new(layout, Rules::default());

    let (flavour, season) = pick(&FLAVOURS, day);
    season(&mut level.rules);
    // A mirror walls up the very middle, which would make dead ends in a figure that is open there.
    let fitting = |&twist| match twist {
        Twist::Mirror if !figure.starts_with('#') => Twist::Twin,
        _ => twist,
    };
    level.rules.twists = pick(&TWISTS, day).iter().map(fitting).collect();
    level.rules.wrap = pick(&WRAPS, day);
    let edges = if level.rules.wrap { ", no edges" } else { "" };
    level.name = format!("Daily {day}");
    level.about = format!("{figure_name}: {flavour}{edges}.");

    let (theme, food) = pick(&LOOKS, day);
    (level.look.theme, level.look.food) = (Some(theme.into()), food);
    level.replay = Some(Replay {
        seed: day.number().into(),
        ..Replay::default()
    });
    level
}

fn pick<T: Copy>(list: &[T], day: Day) -> T {
    list[day.number() as usize % list.len()]
}
