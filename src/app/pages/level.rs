//! The editor's menus: a level's name, size, rules and look.

use super::{Entry, Page};
use crate::app::choices::{Choice, climb, cycle};
use crate::app::errands::Errand;
use crate::app::party::goal_name;
use crate::app::words::theme_name;
use crate::app::workshop::Field;
use crate::edit::EditableLevel;
use crate::level::{Food, Level, THEMES};
use crate::rules::{Cell, Goal};
use crate::view::art;
use crate::view::menu::Value;

const COUNTS: &[u32] = &[
    0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40, 50, 75, 100,
];
const STEP_MS: &[u32] = &[
    50, 60, 70, 80, 95, 110, 120, 135, 150, 170, 190, 220, 250, 300, 400,
];

fn dial(label: &str, value: String, turn: fn(&mut Level, i32)) -> Entry {
    Entry::new(label, Value::Choice(value), Choice::Amend(turn))
}

pub fn entries(sketch: &EditableLevel) -> Vec<Entry> {
    let text = |field: Field| {
        Entry::new(
            field.title(),
            Value::Text(field.text(sketch)),
            Choice::Ask(field),
        )
    };
    vec![
        text(Field::Name),
        text(Field::About),
        Entry::new(
            "Size",
            Value::Text(Field::Size.text(sketch)),
            Choice::Open(Page::Size),
        ),
        Entry::link("Rules", art::GEAR, Page::Rules),
        Entry::link("Twists", art::SPIRAL, Page::LevelTwists),
        Entry::icon("Copy a link", art::LINK, Choice::SendOff(Errand::CopyLink)),
        Entry::icon(
            "Save as a file",
            art::SHARE,
            Choice::SendOff(Errand::SaveFile),
        ),
        Entry::icon("Done", art::FLAG, Choice::LeaveWorkshop),
    ]
}

pub fn size_entries(size: Cell) -> Vec<Entry> {
    let side = |label, axis: Cell| {
        Entry::new(
            label,
            Value::Choice(size.dot(axis).to_string()),
            Choice::Resize(axis),
        )
    };
    let exact = Entry::new("Type a size", Value::More, Choice::Ask(Field::Size));
    vec![side("Width", Cell::X), side("Height", Cell::Y), exact]
}

/// A side that is a notch of its dial longer or shorter. The notches widen with the board.
pub fn next_side(side: i32, step: i32) -> i32 {
    let notch = match side + step.min(0) {
        ..40 => 1,
        40..100 => 5,
        _ => 50,
    };
    ((side + step.min(0)) / notch + step.max(0)) * notch
}

pub fn rule_entries(sketch: &EditableLevel) -> Vec<Entry> {
    let Level { rules, look, .. } = &sketch.level;
    let off_or = |number: u32, unit: &str| match number {
        0 => "Off".into(),
        _ => format!("{number}{unit}"),
    };
    let mut entries = vec![goal_dial(sketch)];
    entries.extend([
        Entry::new(
            "Edges wrap",
            Value::Switch(rules.wrap),
            Choice::Amend(|level, _| level.rules.wrap ^= true),
        ),
        dial(
            "Apples at a time",
            rules.apples.to_string(),
            |level, step| level.rules.apples = climb(COUNTS, level.rules.apples, step),
        ),
        dial("Growth", rules.growth.to_string(), |level, step| {
            level.rules.growth = climb(COUNTS, level.rules.growth, step)
        }),
        dial(
            "Time for a step",
            format!("{} ms", rules.step_ms),
            |level, step| level.rules.step_ms = climb(STEP_MS, level.rules.step_ms, step),
        ),
        dial(
            "Faster each meal",
            off_or(rules.speedup_ms, " ms"),
            |level, step| {
                let rules = &mut level.rules;
                rules.speedup_ms = climb(&COUNTS[..10], rules.speedup_ms, step);
                // The format's own floor is faster than anyone can play.
                rules.min_step_ms = rules.min_step_ms.max(STEP_MS[0]);
            },
        ),
        dial(
            "Meals for a bonus",
            off_or(rules.bonus_every, ""),
            |level, step| level.rules.bonus_every = climb(COUNTS, level.rules.bonus_every, step),
        ),
        dial(
            "Theme",
            look.theme.as_deref().map_or("Any".into(), theme_name),
            |level, step| {
                let themes: Vec<_> = [None].into_iter().chain(THEMES.map(Some)).collect();
                level.look.theme =
                    cycle(&themes, level.look.theme.as_deref(), step).map(String::from)
            },
        ),
        dial(
            "Food",
            ["Apples", "Hearts"][look.food as usize].into(),
            |level, step| {
                level.look.food = cycle(&[Food::Apple, Food::Heart], level.look.food, step)
            },
        ),
    ]);
    entries
}

/// A burrow is its own goal, and only its number of apples can be chosen.
fn goal_dial(sketch: &EditableLevel) -> Entry {
    match sketch.level.rules.goal {
        Goal::Burrow(count) => dial("Apples for the burrow", count.to_string(), |level, step| {
            if let Goal::Burrow(count) = &mut level.rules.goal {
                *count = climb(COUNTS, *count, step);
            }
        }),
        goal => dial("Goal", goal_name(goal), |level, step| {
            let counted = [5, 10, 15, 25, 50, 100].map(Goal::Apples);
            let goals = [&[Goal::Fill][..], &counted, &[Goal::LastAlive, Goal::Duel]].concat();
            level.rules.goal = cycle(&goals, level.rules.goal, step)
        }),
    }
}
