//! The `[rules]` table. One list of its numbers serves both reading and writing.

use std::fmt;
use std::ops::RangeInclusive;

use super::error::{Error, quote};
use super::fields::Field;
use crate::rules::{MAX_APPLES, Rules};

pub const MAX_STEP_MS: u32 = 10_000;
pub const MAX_SPEEDUP_MS: u32 = 1000;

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

pub fn read(field: Field) -> Result<Rules, Error> {
    let keys = [&["wrap"][..], &NUMBERS.map(|(key, ..)| key), &["twists"]].concat();
    let table = field.table(&keys)?;
    let mut rules = Rules::default();
    table.fill("wrap", &mut rules.wrap, Field::flag)?;
    for (key, range, slot) in NUMBERS {
        table.fill(key, slot(&mut rules), |field| {
            Ok(field.number(range)? as u32)
        })?;
    }
    table.get("twists").map_or(Ok(()), refuse_twists)?;
    Ok(rules)
}

fn refuse_twists(twists: Field) -> Result<(), Error> {
    let Some(&twist) = twists.list()?.first() else {
        return Ok(());
    };
    let name = quote(twist.text()?);
    Err(twist.error(format!(
        "unknown twist {name}; this version has none, so expected `twists = []`"
    )))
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
    Ok(())
}
