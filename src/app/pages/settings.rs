//! The menus of settings.

use super::{Entry, Page};
use crate::app::choices::{Choice, cycle};
use crate::app::controls::{Action, BINDINGS};
use crate::app::words::{capitalised, theme_name};
use crate::save::{Dpad, Settings};
use crate::view::menu::{Badge, Value};
use crate::view::{Theme, art};

pub fn entries(settings: &Settings) -> Vec<Entry> {
    vec![
        Entry::setting("Effects", Value::Volume(settings.effects), |s, step| {
            turn_up(&mut s.effects, &mut s.muted, step)
        })
        .with(Badge::Icon(art::SPEAKER)),
        Entry::setting("Music", Value::Volume(settings.music), |s, step| {
            turn_up(&mut s.music, &mut s.muted, step)
        })
        .with(Badge::Icon(art::NOTE)),
        Entry::new(
            "Full screen",
            Value::Switch(settings.full_screen),
            Choice::Act(Action::FullScreen),
        )
        .with(Badge::Icon(art::CORNERS)),
        Entry::setting("Timer and splits", Value::Switch(settings.timer), |s, _| {
            s.timer ^= true
        })
        .with(Badge::Icon(art::DIAL)),
        Entry::link("Look", art::BRUSH, Page::Look),
        Entry::link("Controls", art::GAMEPAD, Page::Controls),
    ]
}

/// Someone who sets a volume wants to hear it.
fn turn_up(volume: &mut u8, muted: &mut bool, step: i32) {
    *volume = volume
        .saturating_add_signed(step as i8)
        .min(*Settings::VOLUMES.end());
    *muted = false;
}

/// The chosen skin's index.
pub fn skin(settings: &Settings) -> usize {
    art::SKINS
        .iter()
        .position(|name| name.eq_ignore_ascii_case(&settings.skin))
        .unwrap_or(0)
}

pub fn look_entries(settings: &Settings) -> Vec<Entry> {
    let theme = theme_name(Theme::named(&settings.theme).name);
    let reduced_motion = match settings.reduced_motion {
        None => "System",
        Some(true) => "On",
        Some(false) => "Off",
    };
    vec![
        Entry::setting(
            "Skin",
            Value::Choice(art::SKINS[skin(settings)].into()),
            |s, step| {
                s.skin = cycle(art::SKINS, art::SKINS[skin(s)], step).to_ascii_lowercase();
            },
        ),
        Entry::setting("Theme", Value::Choice(theme), |s, step| {
            s.theme = cycle(&Theme::CHOICES, Theme::named(&s.theme), step)
                .name
                .into();
        }),
        Entry::setting(
            "High contrast",
            Value::Switch(settings.high_contrast),
            |s, _| s.high_contrast ^= true,
        ),
        Entry::setting(
            "Reduced motion",
            Value::Choice(reduced_motion.into()),
            |s, step| {
                s.reduced_motion = cycle(&[None, Some(true), Some(false)], s.reduced_motion, step);
            },
        ),
    ]
}

pub fn control_entries(settings: &Settings) -> Vec<Entry> {
    let steering = if settings.two_buttons {
        "Two buttons"
    } else {
        "Four ways"
    };
    vec![
        Entry::setting("Steering", Value::Choice(steering.into()), |s, _| {
            s.two_buttons ^= true
        }),
        Entry::setting(
            "D-pad",
            Value::Choice(capitalised(settings.dpad.name())),
            |s, step| {
                s.dpad = cycle(&Dpad::ALL, s.dpad, step);
            },
        ),
        Entry::new("Keys", Value::More, Choice::Open(Page::Keys)),
    ]
}

pub fn key_entries(settings: &Settings) -> Vec<Entry> {
    let keys = BINDINGS.iter().enumerate().map(|(index, binding)| {
        Entry::new(
            binding.label,
            Value::Key(binding.key(settings).into()),
            Choice::Open(Page::Rebind(index)),
        )
    });
    let reset = Entry::setting("Reset keys", Value::None, |s, _| s.keys.clear());
    keys.chain([reset]).collect()
}
