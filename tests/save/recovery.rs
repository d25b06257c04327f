//! Saves with a typo, and saves in a newer format.

use std::fs;

use grass_snake::save::{Save, SaveSync, Settings};
use grass_snake::shell::store::Folder;

use crate::memory::Memory;
use crate::{assert_says, play, records};

const SOUND: &str = include_str!("format-1.toml");

/// Opens a save, and checks that its original is kept and that the next launch finds the same.
#[track_caller]
fn recovered(text: impl AsRef<[u8]>) -> Save {
    let store = Memory::holding(&text);
    let (_, save, notice) = SaveSync::open(store.clone());
    assert_says(notice, "kept-1");
    assert_eq!(store.contents().aside, [text.as_ref()]);
    assert_eq!(store.stored(), save);
    save
}

#[test]
fn a_typo_that_hides_no_value_costs_nothing() {
    for (from, to) in [
        ("[totals]", "[totals"),
        ("[totals]", "totals]"),
        ("[totals]", "[totls]"),
        ("[totals]", "[Totals]"),
        ("[best]", "[bset]"),
        ("[best]\n", "[best]"),
        ("[custom]", "[[custom]"),
        ("step = 12 }", "step = 12"),
        ("games = 56", "games = 56\ngames = 1"),
        ("wrap = true", "wrap = true\n\"\"\""),
        ("format = 1", "format = one"),
        ("format = 1", "format = 0"),
    ] {
        let save = recovered(SOUND.replace(from, to));
        assert_eq!(save, Memory::holding(SOUND).stored(), "{to}");
    }
    let latin_1 = [b"# caf\xe9\n", SOUND.as_bytes()].concat();
    assert_eq!(recovered(latin_1), Memory::holding(SOUND).stored());
}

#[test]
fn any_stray_or_missing_sign_costs_at_most_its_line() {
    let mut failures = Vec::new();
    for (at, original) in SOUND.char_indices().filter(|&(_, sign)| sign != '\n') {
        let start = SOUND[..at].rfind('\n').map_or(0, |index| index + 1);
        let end = at + SOUND[at..].find('\n').unwrap();
        let is_header = SOUND[start..].starts_with('[');
        let rest = format!("{}{}", &SOUND[..start], &SOUND[end..]);
        let expected = Memory::holding(if is_header { SOUND } else { &rest }).stored();
        let strays = "\"'{}[]=,x".chars().map(|sign| format!("{sign}{original}"));
        for typo in strays.chain([String::new()]) {
            let text = format!("{}{typo}{}", &SOUND[..at], &SOUND[at + 1..]);
            let (_, save, _) = SaveSync::open(Memory::holding(&text));
            let mut completed = save.clone();
            completed.import(&expected);
            if completed != save {
                failures.push(text[start..].lines().next().unwrap().to_string());
            }
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn a_misspelled_section_is_found_although_a_stray_value_has_its_name() {
    assert_eq!(recovered("totals = 1\n[totls]\ngames = 3").totals.games, 3);
}

#[test]
fn a_number_with_a_typo_does_not_become_a_record() {
    for time in ["18,240", "18 240", "18x40", "18}240"] {
        let save = recovered(format!(
            "[campaign]\nfirst-bites = {time}\n[totals]\ngames = 3"
        ));
        assert_eq!((save.campaign.total_stars(), save.totals.games), (0, 3));
    }
}

#[test]
fn a_newer_save_stays_in_use_with_the_keys_that_this_version_does_not_know() {
    let newer = "format = 2\npets = [\n  'slug',\n]\ntotals.games = 5\nsettings.music = 'loud'";
    let store = Memory::holding(newer);
    let (mut window, mut save, notice) = SaveSync::open(store.clone());
    assert_says(notice, "newer version");
    play(&mut save, 4);
    assert_eq!(window.sync(&save).1, None);
    assert_eq!(records(&store.stored()), (6, 4, 4));
    assert_eq!(save.settings, Settings::default());
    assert!(store.text().contains("pets = [\"slug\"]"));
    assert_eq!(store.contents().aside, [newer.as_bytes()]);
}

#[test]
fn a_damaged_save_that_cannot_be_replaced_stays_in_use_and_is_copied_once() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save.toml");
    fs::write(&path, SOUND.replace("[totals]", "[totals")).unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    for _ in 0..2 {
        let (_, save, notice) = SaveSync::open(Folder::at(folder.path()));
        assert_says(notice, "Cannot save");
        assert_eq!(save, Memory::holding(SOUND).stored());
    }
    assert!(folder.path().join("save.kept-1.toml").exists());
    assert!(!folder.path().join("save.kept-2.toml").exists());
}
