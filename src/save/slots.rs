//! Where each field of a save goes in the file. One list serves reading, writing and merging.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::value::{Table, Value};
use super::{Custom, Dpad, Save, Settings, Speed};
use crate::level::CampaignLevel;

pub enum Slot<'a> {
    Flag(&'a mut bool),
    OptionalFlag(&'a mut Option<bool>),
    Volume(&'a mut u8),
    Within(&'a mut u32, RangeInclusive<u32>),
    Count(&'a mut u64),
    OptionalCount(&'a mut Option<u64>),
    Text(&'a mut String),
    OptionalText(&'a mut Option<String>),
    Speed(&'a mut Speed),
    Dpad(&'a mut Dpad),
    Keys(&'a mut BTreeMap<String, String>),
}

/// Each with its section and its key.
#[rustfmt::skip]
pub fn slots(save: &mut Save) -> Vec<(&'static str, &'static str, Slot<'_>)> {
    let Save { settings, totals, campaign, .. } = save;
    let custom = &mut settings.custom;
    let mut slots = vec![
        ("settings", "mode", Slot::Text(&mut settings.mode)),
        ("settings", "speed", Slot::Speed(&mut settings.speed)),
        ("settings", "effects", Slot::Volume(&mut settings.effects)),
        ("settings", "music", Slot::Volume(&mut settings.music)),
        ("settings", "muted", Slot::Flag(&mut settings.muted)),
        ("settings", "full_screen", Slot::Flag(&mut settings.full_screen)),
        ("settings", "skin", Slot::Text(&mut settings.skin)),
        ("settings", "theme", Slot::Text(&mut settings.theme)),
        ("settings", "high_contrast", Slot::Flag(&mut settings.high_contrast)),
        ("settings", "reduced_motion", Slot::OptionalFlag(&mut settings.reduced_motion)),
        ("settings", "dpad", Slot::Dpad(&mut settings.dpad)),
        ("settings", "two_buttons", Slot::Flag(&mut settings.two_buttons)),
        ("settings", "timer", Slot::Flag(&mut settings.timer)),
        ("settings", "twists", Slot::Text(&mut settings.twists)),
        ("settings", "keys", Slot::Keys(&mut settings.keys)),
        ("custom", "width", Slot::Within(&mut custom.width, Custom::SIDES)),
        ("custom", "height", Slot::Within(&mut custom.height, Custom::SIDES)),
        ("custom", "apples", Slot::Within(&mut custom.apples, Custom::APPLES)),
        ("custom", "growth", Slot::Within(&mut custom.growth, Custom::GROWTHS)),
        ("custom", "wrap", Slot::Flag(&mut custom.wrap)),
        ("totals", "games", Slot::Count(&mut totals.games)),
        ("totals", "wins", Slot::Count(&mut totals.wins)),
        ("totals", "apples", Slot::Count(&mut totals.apples)),
        ("totals", "steps", Slot::Count(&mut totals.steps)),
        ("totals", "play_ms", Slot::Count(&mut totals.play_ms)),
        ("totals", "longest", Slot::Count(&mut totals.longest)),
    ];
    for (stop, time) in CampaignLevel::all().zip(&mut campaign.times_ms) {
        slots.push(("campaign", stop.key(), Slot::OptionalCount(time)));
    }
    slots
}

impl Slot<'_> {
    /// `None` leaves the key out. Numbers are held to what [`Self::set`] accepts.
    pub fn get(&self) -> Option<Value> {
        Some(match self {
            Self::Flag(flag) => Value::Flag(**flag),
            Self::OptionalFlag(flag) => Value::Flag((**flag)?),
            Self::Volume(volume) => held_to(**volume, &Settings::VOLUMES),
            Self::Within(number, range) => held_to(**number, range),
            Self::Count(number) => count(**number),
            Self::OptionalCount(number) => count((**number)?),
            Self::Text(text) => Value::Text(String::clone(text)),
            Self::OptionalText(text) => Value::Text(Option::clone(text)?),
            Self::Speed(speed) => Value::Text(speed.name().into()),
            Self::Dpad(dpad) => Value::Text(dpad.name().into()),
            Self::Keys(keys) => {
                let mut table = Table::new();
                for (action, key) in keys.iter() {
                    table.insert(action.clone(), Value::Text(key.clone()));
                }
                Value::Table(table)
            }
        })
    }

    /// `None` if the value does not fit. An unknown name does: a later version may know it.
    pub fn set(self, value: &mut Value) -> Option<()> {
        match self {
            Self::Flag(flag) => *flag = value.flag()?,
            Self::OptionalFlag(flag) => *flag = Some(value.flag()?),
            Self::Volume(volume) => *volume = within(value, &Settings::VOLUMES)?,
            Self::Within(number, range) => *number = within(value, &range)?,
            Self::Count(number) => *number = value.number()?,
            Self::OptionalCount(number) => *number = Some(value.number()?),
            Self::Text(text) => *text = value.text()?.into(),
            Self::OptionalText(text) => *text = Some(value.text()?.into()),
            Self::Speed(speed) => *speed = named(value.text()?, Speed::ALL, Speed::name),
            Self::Dpad(dpad) => *dpad = named(value.text()?, Dpad::ALL, Dpad::name),
            Self::Keys(keys) => {
                let mut read = BTreeMap::new();
                for (action, key) in value.table()? {
                    read.insert(action.clone(), key.text()?.into());
                }
                *keys = read;
            }
        }
        Some(())
    }
}

/// Stops at the largest integer in TOML.
pub fn count(number: u64) -> Value {
    Value::Number(number.min(i64::MAX as u64))
}

fn held_to<T: Ord + Copy + Into<u64>>(number: T, range: &RangeInclusive<T>) -> Value {
    Value::Number(number.clamp(*range.start(), *range.end()).into())
}

fn within<T: Ord + TryFrom<u64>>(value: &Value, range: &RangeInclusive<T>) -> Option<T> {
    let number = T::try_from(value.number()?).ok()?;
    range.contains(&number).then_some(number)
}

fn named<T: Copy + Default>(text: &str, all: [T; 4], name: fn(T) -> &'static str) -> T {
    let matches = |&choice: &T| name(choice).eq_ignore_ascii_case(text);
    all.into_iter().find(matches).unwrap_or_default()
}
