//! What the editor's menus hold: a level's name, size, rules and look.

use super::text_field::{Field, TextField};
use crate::app::menu::{Entry, MenuContent, cycle, step_through, twist_switches};
use crate::edit::EditableLevel;
use crate::level::{Food, Level, ThemeId};
use crate::rules::{Cell, Goal, Twist};
use crate::view::art;
use crate::view::menu::{Banner, Value};
use crate::{text, tr};

const COUNTS: &[u32] = &[
    0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40, 50, 75, 100,
];
const SPEEDUPS_MS: &[u32] = &[0, 1, 2, 3, 4, 5, 6, 7, 8, 10];
const STEP_TIMES_MS: &[u32] = &[
    50, 60, 70, 80, 95, 110, 120, 135, 150, 170, 190, 220, 250, 300, 400,
];
const GOALS: [Goal; 9] = [
    Goal::Fill,
    Goal::Apples(5),
    Goal::Apples(10),
    Goal::Apples(15),
    Goal::Apples(25),
    Goal::Apples(50),
    Goal::Apples(100),
    Goal::LastAlive,
    Goal::Duel,
];

/// One of the editor's menus.
#[derive(Clone)]
pub enum Page {
    Level,
    Size,
    Rules,
    Twists,
    Typing(TextField),
    /// Warns that storage has refused the level.
    Unstored,
}

/// What an entry of the editor's menus does.
#[derive(Clone)]
pub enum EditorCommand {
    Open(Page),
    /// Changes the level by a step of 1 or -1.
    Change(fn(&mut Level, i32)),
    /// Makes the board longer or shorter along this axis.
    Resize(Cell),
    ToggleTwist(Twist),
    AcceptText,
    CopyLink,
    SaveFile,
    Finish,
    Leave,
}

impl Page {
    pub fn content(&self, level: &EditableLevel) -> MenuContent<EditorCommand> {
        match self {
            Self::Level => MenuContent::new(tr!("level"), level_entries(level)),
            Self::Size => MenuContent::new(tr!("field-size"), size_entries(level))
                .caption([tr!("size-about")]),
            Self::Rules => MenuContent::new(tr!("rules"), rule_entries(&level.level)),
            Self::Twists => MenuContent::new(
                tr!("twists"),
                twist_switches(level.level.rules.twists, EditorCommand::ToggleTwist),
            ),
            Self::Unstored => {
                let entries = [
                    Entry::new(tr!("level-save-file"), EditorCommand::SaveFile).icon(art::SHARE),
                    Entry::new(tr!("unstored-leave"), EditorCommand::Leave).icon(art::CROSS),
                ];
                MenuContent::new(tr!("unstored-title"), entries)
                    .caption([tr!("unstored-cause"), tr!("unstored-about")])
            }
            Self::Typing(TextField { field, text }) => {
                let accept =
                    Entry::new(tr!("field-accept"), EditorCommand::AcceptText).icon(art::PLAY);
                let banner = Banner::Typing {
                    text: text.clone(),
                    placeholder: field.value(level),
                };
                MenuContent::new(field.title(), [accept])
                    .banner(banner)
                    .caption([field.question()])
            }
        }
    }
}

fn type_into(field: Field, level: &EditableLevel) -> EditorCommand {
    EditorCommand::Open(Page::Typing(TextField::new(field, level)))
}

fn level_entries(level: &EditableLevel) -> [Entry<EditorCommand>; 8] {
    let field = |field: Field, command| {
        Entry::new(field.title(), command).value(Value::Text(field.value(level)))
    };
    [
        field(Field::Name, type_into(Field::Name, level)),
        field(Field::Hint, type_into(Field::Hint, level)),
        field(Field::Size, EditorCommand::Open(Page::Size)),
        Entry::submenu(tr!("rules"), EditorCommand::Open(Page::Rules)).icon(art::GEAR),
        Entry::submenu(tr!("twists"), EditorCommand::Open(Page::Twists)).icon(art::SPIRAL),
        Entry::new(tr!("level-copy-link"), EditorCommand::CopyLink).icon(art::LINK),
        Entry::new(tr!("level-save-file"), EditorCommand::SaveFile).icon(art::SHARE),
        Entry::new(tr!("tool-done"), EditorCommand::Finish).icon(art::FLAG),
    ]
}

fn size_entries(level: &EditableLevel) -> [Entry<EditorCommand>; 3] {
    let size = level.size();
    [
        Entry::choice(
            tr!("width"),
            size.x.to_string(),
            EditorCommand::Resize(Cell::X),
        ),
        Entry::choice(
            tr!("height"),
            size.y.to_string(),
            EditorCommand::Resize(Cell::Y),
        ),
        Entry::submenu(tr!("size-type"), type_into(Field::Size, level)),
    ]
}

/// The next longer (1) or shorter (-1) side. The steps grow with the board.
pub fn next_side(side: i32, step: i32) -> i32 {
    let from = if step < 0 { side - 1 } else { side };
    let interval = match from {
        ..40 => 1,
        40..100 => 5,
        _ => 50,
    };
    let rounded_down = from / interval * interval;
    if step < 0 {
        rounded_down
    } else {
        rounded_down + interval
    }
}

fn choice(label: String, value: String, change: fn(&mut Level, i32)) -> Entry<EditorCommand> {
    Entry::choice(label, value, EditorCommand::Change(change))
}

fn rule_entries(level: &Level) -> [Entry<EditorCommand>; 9] {
    let Level { rules, look, .. } = level;
    let speedup = match rules.speedup_ms {
        0 => tr!("value-off"),
        ms => tr!("milliseconds", ms = ms),
    };
    let bonus = match rules.bonus_every {
        0 => tr!("value-off"),
        meals => meals.to_string(),
    };
    let theme = look
        .theme
        .map_or_else(|| tr!("theme-any"), text::theme_name);
    let food = match look.food {
        Food::Apple => tr!("food-apples"),
        Food::Heart => tr!("food-hearts"),
    };
    [
        goal_entry(rules.goal),
        Entry::switch(
            tr!("edges-wrap"),
            rules.wrap,
            EditorCommand::Change(|level, _| level.rules.wrap = !level.rules.wrap),
        ),
        choice(
            tr!("rule-apples"),
            rules.apples.to_string(),
            |level, step| {
                level.rules.apples = step_through(COUNTS, level.rules.apples, step);
            },
        ),
        choice(tr!("growth"), rules.growth.to_string(), |level, step| {
            level.rules.growth = step_through(COUNTS, level.rules.growth, step);
        }),
        choice(
            tr!("rule-step-time"),
            tr!("milliseconds", ms = rules.step_ms),
            |level, step| {
                level.rules.step_ms = step_through(STEP_TIMES_MS, level.rules.step_ms, step);
            },
        ),
        choice(tr!("rule-speedup"), speedup, |level, step| {
            let rules = &mut level.rules;
            rules.speedup_ms = step_through(SPEEDUPS_MS, rules.speedup_ms, step);
            // The format's own limit is faster than anyone can play.
            rules.min_step_ms = rules.min_step_ms.max(STEP_TIMES_MS[0]);
        }),
        choice(tr!("rule-bonus"), bonus, |level, step| {
            level.rules.bonus_every = step_through(COUNTS, level.rules.bonus_every, step);
        }),
        choice(tr!("setting-theme"), theme, |level, step| {
            let themes: Vec<_> = [None].into_iter().chain(ThemeId::ALL.map(Some)).collect();
            level.look.theme = cycle(&themes, level.look.theme, step);
        }),
        choice(tr!("rule-food"), food, |level, step| {
            level.look.food = cycle(&[Food::Apple, Food::Heart], level.look.food, step);
        }),
    ]
}

/// A burrow is its own goal, and only its number of apples can be chosen.
fn goal_entry(goal: Goal) -> Entry<EditorCommand> {
    match goal {
        Goal::Burrow(apples) => choice(
            tr!("rule-burrow-apples"),
            apples.to_string(),
            |level, step| {
                if let Goal::Burrow(apples) = &mut level.rules.goal {
                    *apples = step_through(COUNTS, *apples, step);
                }
            },
        ),
        _ => choice(tr!("rule-goal"), text::goal_name(goal), |level, step| {
            level.rules.goal = cycle(&GOALS, level.rules.goal, step);
        }),
    }
}
