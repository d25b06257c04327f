//! The `[rules]` table. One list of its numbers serves both reading and writing.

use std::fmt;
use std::ops::RangeInclusive;

use super::error::{Error, quote};
use super::fields::Field;
use crate::rules::{Goal, MAX_APPLES, Rules, Twist, Twists};

pub const MAX_STEP_MS: u32 = 10_000;
pub const MAX_SPEEDUP_MS: u32 = 1000;
pub const GOAL_APPLES: RangeInclusive<u32> = 1..=1_000_000;

const THEN_BURROW: &str = ", then burrow";
const GOALS: [(&str, Goal); 3] = [
    ("fill", Goal::Fill),
    ("last alive", Goal::LastAlive),
    ("duel", Goal::Duel),
];

type Number = (
    &'static str,
    RangeInclusive<u64>,
    fn(&mut Rules) -> &mut u32,
);

const NUMBERS: [Number; 11] = [
    ("apples", 0..=MAX_APPLES as u64, |rules| &mut rules.apples),
    ("growth", 0..=1000, |rules| &mut rules.growth),
    ("points", 0..=1000, |rules| &mut rules.points),
    ("step_ms", 10..=MAX_STEP_MS as u64, |rules| {
        &mut rules.step_ms
    }),
    ("extra_apple_points", 0..=1_000_000, |rules| {
        &mut rules.extra_apple_points
    }),
    ("extra_apple_percent", 0..=100, |rules| {
        &mut rules.extra_apple_percent
    }),
    ("speedup_ms", 0..=MAX_SPEEDUP_MS as u64, |rules| {
        &mut rules.speedup_ms
    }),
    ("min_step_ms", 10..=MAX_STEP_MS as u64, |rules| {
        &mut rules.min_step_ms
    }),
    ("bonus_every", 0..=1000, |rules| &mut rules.bonus_every),
    ("bonus_steps", 1..=10_000, |rules| &mut rules.bonus_steps),
    ("bonus_points", 0..=1000, |rules| &mut rules.bonus_points),
];

/// The rules, and the field to blame if they do not fit the level.
pub fn read(field: Field) -> Result<(Rules, Field), Error> {
    let keys = [
        &["wrap"][..],
        &NUMBERS.map(|(key, ..)| key),
        &["goal", "twists"],
    ]
    .concat();
    let table = field.table(&keys)?;
    let mut rules = Rules::default();
    table.fill("wrap", &mut rules.wrap, Field::flag)?;
    for (key, range, slot) in NUMBERS {
        table.fill(key, slot(&mut rules), |field| {
            Ok(field.number(range)? as u32)
        })?;
    }
    table.fill("goal", &mut rules.goal, goal)?;
    table.fill("twists", &mut rules.twists, twists)?;
    let culprit = table.get("twists").or(table.get("goal"));
    Ok((rules, culprit.unwrap_or(field)))
}

fn goal(field: Field) -> Result<Goal, Error> {
    let text = field.text().unwrap_or_default().to_ascii_lowercase();
    let named = GOALS.iter().find(|(name, _)| *name == text);
    let counted = || {
        let meals = text.strip_suffix(THEN_BURROW);
        let count = (meals.unwrap_or(&text))
            .trim_end_matches('s')
            .strip_suffix(" apple")?
            .parse()
            .ok()?;
        match meals {
            Some(_) => (count <= *GOAL_APPLES.end()).then_some(Goal::Burrow(count)),
            None => GOAL_APPLES.contains(&count).then_some(Goal::Apples(count)),
        }
    };
    named
        .map(|&(_, goal)| goal)
        .or_else(counted)
        .ok_or_else(|| {
            field
                .expected("\"fill\", \"last alive\", \"duel\", \"1 apple\" to \"1000000 apples\", or the like of \"10 apples, then burrow\"")
        })
}

fn twists(field: Field) -> Result<Twists, Error> {
    let names = Twist::ALL.map(Twist::name);
    let twist = |item: Field| {
        let name = item.text()?;
        let place = names
            .iter()
            .position(|known| known.eq_ignore_ascii_case(name));
        place.map(|place| Twist::ALL[place]).ok_or_else(|| {
            let (name, names) = (quote(name), names.join(", "));
            item.error(format!("unknown twist {name}; expected one of {names}"))
        })
    };
    field.list()?.into_iter().map(twist).collect()
}

/// Writes the keys that differ from their defaults.
pub fn write(f: &mut fmt::Formatter, mut rules: Rules) -> fmt::Result {
    super::write::flag(f, "wrap", rules.wrap)?;
    for (key, _, slot) in NUMBERS {
        let value = *slot(&mut rules);
        if value != *slot(&mut Rules::default()) {
            writeln!(f, "{key} = {value}")?;
        }
    }
    if let Goal::Apples(count) = rules.goal {
        writeln!(f, "goal = \"{count} apples\"")?;
    } else if let Goal::Burrow(count) = rules.goal {
        writeln!(f, "goal = \"{count} apples{THEN_BURROW}\"")?;
    } else if let Some((name, _)) = GOALS[1..].iter().find(|(_, goal)| *goal == rules.goal) {
        writeln!(f, "goal = \"{name}\"")?;
    }
    if !rules.twists.is_empty() {
        let names: Vec<_> = rules.twists.iter().map(Twist::name).collect();
        writeln!(f, "twists = [\"{}\"]", names.join("\", \""))?;
    }
    Ok(())
}
