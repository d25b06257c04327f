//! The text of the save, as it is read and written.

use grass_snake::level::{CustomGame, ModeId, SkinId, ThemeId};
use grass_snake::save::{Dpad, ModeChoice, Save, SaveSync, Settings, Speed, Totals};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::memory::Memory;
use crate::play;

/// Players have files like this one, so it must open for ever. Never edit it.
const FORMAT_1: &str = include_str!("format-1.toml");

/// What `FORMAT_1` holds: every field that existed then differs from its default.
fn veteran() -> Save {
    let mut save = Save {
        settings: Settings {
            mode: ModeChoice::Mode(ModeId::from_name("rush").unwrap()),
            speed: Speed::Fast,
            custom: CustomGame {
                width: 33,
                height: 21,
                apples: 3,
                growth: 2,
                wrap: true,
            },
            effects: 10,
            music: 0,
            muted: true,
            full_screen: true,
            skin: SkinId::Coral,
            theme: ThemeId::Night,
            high_contrast: true,
            reduced_motion: Some(false),
            dpad: Dpad::Left,
            two_buttons: true,
            keys: [("up".into(), "I".into()), ("pause".into(), "Tab".into())].into(),
            ..Settings::default()
        },
        totals: Totals {
            games: 56,
            wins: 1,
            apples: 1234,
            steps: 40_000,
            play_ms: 5_400_000_000,
            longest: 83,
        },
        ..Save::default()
    };
    save.raise_best("garden".parse().unwrap(), Speed::Slow, 80);
    save.raise_best("garden".parse().unwrap(), Speed::Normal, 57);
    save.raise_best("garden".parse().unwrap(), Speed::Fast, 31);
    save.raise_best(
        "custom 20x20 apples 3 growth 1 wrap".parse().unwrap(),
        Speed::Step,
        12,
    );
    save
}

fn after_saving(store: Memory, save: &Save) -> Memory {
    assert_eq!(store.window().0.sync(save).1, None);
    store
}

#[test]
fn format_1_opens_and_is_what_is_written() {
    assert_eq!(Memory::holding(FORMAT_1).stored(), veteran());
    assert_eq!(after_saving(Memory::default(), &veteran()).text(), FORMAT_1);
}

#[test]
fn a_save_from_a_windows_editor_reads_like_a_clean_one() {
    let edited = format!("\u{feff}{}", FORMAT_1.replace('\n', " # note\r\n"));
    assert_eq!(Memory::holding(edited).stored(), veteran());
}

#[test]
fn missing_keys_have_their_defaults() {
    assert_eq!(Memory::holding("format = 1").stored(), Save::default());
    let mut expected = Save::default();
    expected.settings.speed = Speed::Slow;
    assert_eq!(
        Memory::holding("settings.speed = 'Slow'").stored(),
        expected
    );
}

#[test]
fn settings_can_return_to_their_defaults() {
    let mut save = veteran();
    save.settings = Settings::default();
    assert_eq!(
        after_saving(Memory::holding(FORMAT_1), &save).stored(),
        save
    );
}

#[test]
fn keys_and_names_of_a_later_version_outlast_a_write() {
    let later = r#"format = 1
friends = [{ name = "Zoë", since = 2030-01-02T03:04:05Z }, -1, 1.5e3]

[best]
garden = { ludicrous = 9, normal = 1 }

["daily run"]
streak = { days = [true, false], gaps = { } }

[settings]
rumble = 3
speed = "ludicrous"
"#;
    let mut save = Memory::holding(later).stored();
    assert_eq!(save.settings, Settings::default());
    save.raise_best("garden".parse().unwrap(), Speed::Normal, 2);
    let written = after_saving(Memory::holding(later), &save).text();
    assert_eq!(written, later.replace("normal = 1", "normal = 2"));
}

#[test]
fn an_unknown_name_stays_until_the_player_changes_that_setting() {
    let store = Memory::holding("settings = { speed = 'ludicrous', dpad = 'top' }");
    let (mut window, mut save) = store.window();
    save.settings.dpad = Dpad::Left;
    assert_eq!(window.sync(&save).1, None);
    let expected = "format = 1\n\n[settings]\ndpad = \"left\"\nspeed = \"ludicrous\"\n";
    assert_eq!(store.text(), expected);
}

#[test]
fn unknown_values_of_every_kind_cause_no_write() {
    let store = Memory::holding("a = [nan, -inf, 0xff, 1_000, 07:32:00.000]\ncampaign.moon = 'x'");
    let (mut window, save) = store.window();
    window.sync(&save);
    assert_eq!(store.contents().writes, 0);
}

#[test]
fn a_best_that_was_stored_for_a_custom_game_like_a_mode_counts_for_that_mode() {
    let store = Memory::holding(
        "[best]\ngarden = { normal = 5, fast = 9 }\n'custom 17x15 apples 1 growth 1' = { normal = 7, fast = 2 }",
    );
    let garden = "garden".parse().unwrap();
    let (mut window, mut save) = store.window();
    assert_eq!(
        [Speed::Normal, Speed::Fast].map(|speed| save.best(garden, speed)),
        [7, 9]
    );
    save.raise_best(garden, Speed::Normal, 8);
    assert_eq!(window.sync(&save).1, None);
    assert_eq!(store.stored().best, save.best);
}

#[test]
fn any_name_stays_text() {
    for name in [
        "",
        "a.b",
        "\"]\n[totals]\ngames = 9 #",
        "'''\\",
        "\0\x1b\x7f\r🐍",
    ] {
        let mut save = Save::default();
        save.settings.keys.insert(name.into(), name.into());
        assert_eq!(after_saving(Memory::default(), &save).stored(), save);
    }
}

#[test]
fn numbers_past_their_limits_are_written_at_the_limits() {
    let mut save = Save::default();
    save.settings.music = 200;
    save.settings.custom.width = 0;
    save.totals.steps = u64::MAX;
    let stored = after_saving(Memory::default(), &save).stored();
    assert_eq!(
        (stored.settings.music, stored.settings.custom.width),
        (10, 1)
    );
    assert_eq!(stored.totals.steps, i64::MAX as u64);
}

#[test]
fn a_mangled_save_is_read_or_kept_and_the_next_one_is_sound() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..3000 {
        let mut bytes = FORMAT_1.as_bytes().to_vec();
        let [from, to] = [(); 2].map(|()| random.random_range(0..bytes.len()));
        match random.random_range(0..3) {
            0 => bytes[to] = bytes[from],
            1 => bytes[to] = random.random(),
            _ => drop(bytes.drain(from.min(to)..from.max(to))),
        }
        let store = Memory::holding(&bytes);
        let (mut window, mut save, notice) = SaveSync::open(store.clone());
        assert_eq!(
            store.contents().aside,
            Vec::from_iter(notice.map(|_| bytes))
        );
        play(&mut save, 100);
        assert_eq!(window.sync(&save).1, None);
        assert_eq!(store.stored(), save);
    }
}
