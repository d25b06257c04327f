//! Saves that are damaged, and stores that fail.

use grass_snake::save::{MAX_BYTES, Save, SaveSync};

use crate::memory::{Memory, Step};
use crate::{assert_says, play, records};

const ONE_GAME: &str = "totals = { games = 1, apples = 10 }\nbest.garden.normal = 10\n";

#[test]
fn an_unreadable_or_newer_save_is_kept_aside_and_the_player_is_told_why() {
    let huge = format!("format = 1{}", " ".repeat(MAX_BYTES));
    let deep = format!("{}a = 1", "a.".repeat(40));
    let deeper = format!("a = {}", "[".repeat(100_000));
    for (bytes, why) in [
        (&b"format = 1\n[totals\n"[..], "damaged (line 2)"),
        (b"", "empty"),
        (b"\xff\xfe", "not UTF-8"),
        (b"format = 0", "at \"format\""),
        (b"format = 'one'", "at \"format\""),
        (b"format = 2", "newer version"),
        (huge.as_bytes(), "too large"),
        (deep.as_bytes(), "too deep"),
        (deeper.as_bytes(), "line 1"),
    ] {
        let store = Memory::holding(bytes);
        let (mut window, mut save, notice) = SaveSync::open(store.clone());
        assert_says(notice.clone(), why);
        assert_says(notice, "kept-1");
        assert_eq!(save, Save::default());
        play(&mut save, 4);
        assert_eq!(window.sync(&save).1, None);
        assert_eq!(store.stored(), save);
        assert_eq!(store.contents().aside, [bytes]);
    }
}

#[test]
fn one_bad_value_costs_only_itself() {
    for (line, key) in [
        ("settings.music = 11", "music"),
        ("settings.reduced_motion = 'yes'", "reduced_motion"),
        ("settings.keys = { up = 'I', down = 2 }", "keys"),
        ("settings = 3", "settings"),
        ("settings = ['rush']", "settings"),
        ("settings.speed = 3", "speed"),
        ("custom.apples = 99999999999999999999999", "apples"),
        ("campaign.first-bites = 'soon'", "first-bites"),
        ("custom.width = 0", "width"),
        ("best.rush = 5", "best"),
        ("best.garden.fast = -1", "fast"),
    ] {
        let text = format!("{ONE_GAME}{line}");
        let store = Memory::holding(&text);
        let (_, save, notice) = SaveSync::open(store.clone());
        assert_says(notice, &format!("at \"{key}\""));
        assert_eq!(save, Memory::holding(ONE_GAME).stored());
        assert_eq!(store.stored(), save);
        assert_eq!(store.contents().aside, [text.as_bytes()]);
    }
}

#[test]
fn an_open_window_restores_a_save_that_is_lost_or_damaged() {
    for left in [None, Some(b"???".to_vec())] {
        let store = Memory::holding(format!("{ONE_GAME}settings.music = 2"));
        let (mut window, mut save) = store.window();
        store.contents().save = left.clone();
        play(&mut save, 4);
        assert_eq!(window.sync(&save).1.is_some(), left.is_some());
        assert_eq!(store.stored(), save);
    }
}

#[test]
fn a_save_that_cannot_be_put_aside_is_not_written_over() {
    for step in [Step::Lock, Step::PutAside] {
        let text = "settings.reduced_motion = 1";
        let store = Memory::holding(text);
        store.contents().failing = Some(step);
        let (mut window, mut save, notice) = SaveSync::open(store.clone());
        assert_says(notice, "cannot be copied");
        play(&mut save, 4);
        assert_eq!(window.sync(&save), (save.clone(), None));
        assert_eq!(store.text(), text);
    }
}

#[test]
fn a_failing_store_gives_one_notice_and_catches_up_later() {
    for step in [Step::Lock, Step::Read, Step::Write] {
        let store = Memory::holding(format!("{ONE_GAME}settings.music = 2"));
        let before = store.text();
        store.contents().failing = Some(step);
        let (mut window, mut save, notice) = SaveSync::open(store.clone());
        assert_eq!(save.totals.games, u64::from(step != Step::Read));
        let mut notices = Vec::from_iter(notice);
        save.settings.muted = true;
        for score in [20, 1, 2] {
            play(&mut save, score);
            let (answer, notice) = window.sync(&save);
            assert_eq!(answer, save);
            notices.extend(notice);
        }
        assert_eq!(notices.len(), 1, "{step:?}");
        assert_says(notices.pop(), "read-only");
        assert_eq!(store.text(), before);

        store.contents().failing = None;
        assert_eq!(window.sync(&save).1, None);
        let stored = store.stored();
        assert_eq!(records(&stored), (4, 33, 20));
        assert_eq!((stored.settings.music, stored.settings.muted), (2, true));
    }
}

#[test]
fn a_save_too_large_to_read_back_is_not_written() {
    let store = Memory::holding(ONE_GAME);
    let (mut window, mut save) = store.window();
    save.settings
        .keys
        .insert("up".into(), "x".repeat(MAX_BYTES));
    assert_says(window.sync(&save).1, "too large");
    assert_eq!(store.text(), ONE_GAME);
}
