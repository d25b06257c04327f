//! The menus for choosing a mode and for making a custom game.

use std::sync::LazyLock;

use super::{Entry, Page};
use crate::app::choices::{Choice, climb, cycle};
use crate::app::course::{CUSTOM, twisted_key};
use crate::app::words::{self, capitalised};
use crate::level::{self, DAILY, Day, Level, MODES};
use crate::save::{Save, Settings, Speed};
use crate::view::menu::{Badge, Value};
use crate::view::{Theme, art};

const SIDES: &[u32] = &[5, 6, 8, 10, 12, 15, 17, 20, 25, 30, 40, 50, 75, 100, 200];
const APPLES: &[u32] = &[1, 2, 3, 5, 10, 20, 50];
const GROWTHS: &[u32] = &[0, 1, 2, 3, 5, 10, 20];

static LEVELS: LazyLock<Vec<Level>> =
    LazyLock::new(|| MODES.into_iter().filter_map(level::mode).collect());

pub fn entries(save: &Save, today: Day) -> Vec<Entry> {
    let speed = save.settings.speed;
    let modes = MODES.into_iter().zip(LEVELS.iter()).map(|(mode, level)| {
        let entry = Entry::new(
            &level.name,
            Value::Score(
                save.best(&twisted_key(mode, save.settings.twists()), speed),
                true,
            ),
            Choice::Play(mode),
        );
        illustrated(entry, mode, level.look.theme.as_deref(), &level.about)
    });
    let about = match save.streak(today) {
        0 => "A new challenge every day.".into(),
        days => format!("New every day. {}.", words::streak(days)),
    };
    let best = save.best(
        &today.key(),
        if speed == Speed::Step {
            speed
        } else {
            Speed::Normal
        },
    );
    let daily = illustrated(
        Entry::new("Daily", Value::Score(best, true), Choice::Play(DAILY)),
        DAILY,
        None,
        &about,
    );
    let custom = illustrated(
        Entry::new("Custom", Value::More, Choice::Open(Page::Custom)),
        CUSTOM,
        None,
        "Choose the size and the rules.",
    );
    let about = match speed {
        Speed::Slow => "Time to think.",
        Speed::Normal => "Slow, normal, fast or step.",
        Speed::Fast => "For quick fingers.",
        Speed::Step => "One cell for each press.",
    };
    let dial = Entry::setting(
        "Speed",
        Value::Choice(capitalised(speed.name())),
        |settings, step| {
            settings.speed = cycle(&Speed::ALL, settings.speed, step);
        },
    );
    [illustrated(dial, "speed", None, about)]
        .into_iter()
        .chain(modes)
        .chain([daily, custom])
        .collect()
}

/// A mode without a picture of its own gets the first.
pub fn illustrated(mut entry: Entry, picture: &str, theme: Option<&str>, about: &str) -> Entry {
    let frame = art::VIGNETTES
        .iter()
        .position(|&name| name == picture)
        .unwrap_or(0);
    entry.item.detail = about.into();
    entry.with(Badge::Picture(
        art::VIGNETTE.frame(frame),
        Theme::named(theme.unwrap_or_default()),
    ))
}

pub fn custom_entries(settings: &Settings) -> Vec<Entry> {
    let custom = settings.custom;
    let number = |value: u32| Value::Choice(value.to_string());
    vec![
        Entry::setting("Width", number(custom.width), |s, step| {
            s.custom.width = climb(SIDES, s.custom.width, step)
        }),
        Entry::setting("Height", number(custom.height), |s, step| {
            s.custom.height = climb(SIDES, s.custom.height, step)
        }),
        Entry::setting("Apples", number(custom.apples), |s, step| {
            s.custom.apples = climb(APPLES, s.custom.apples, step)
        }),
        Entry::setting("Growth", number(custom.growth), |s, step| {
            s.custom.growth = climb(GROWTHS, s.custom.growth, step)
        }),
        Entry::setting("Edges wrap", Value::Switch(custom.wrap), |s, _| {
            s.custom.wrap ^= true
        }),
        Entry::icon("Play", art::PLAY, Choice::Play(CUSTOM)),
    ]
}
