//! Tabs that write a store with no lock in the same instant.

use grass_snake::save::{Journal, Save, SaveSync};

use crate::memory::Memory;
use crate::{assert_says, play, records};

type Tab = (SaveSync<Journal<Memory>>, Save);

fn tab_at(store: &Memory, number: u64, clock: fn() -> u64) -> Tab {
    let (sync, save, notice) = SaveSync::open(Journal::open(store.clone(), number, clock));
    assert_eq!(notice, None);
    (sync, save)
}

fn tab(store: &Memory, number: u64) -> Tab {
    tab_at(store, number, || 1000)
}

/// Each tab syncs on the store as it was before either did. The second write of the save wins.
fn race(store: &Memory, [first, second]: [&mut Tab; 2]) {
    let save = store.contents().save.clone();
    let changes = store.contents().changes.clone();
    first.1.absorb(&first.0.sync(&first.1).0);
    store.contents().save = save;
    let mut first_changes = std::mem::replace(&mut store.contents().changes, changes);
    second.1.absorb(&second.0.sync(&second.1).0);
    store.contents().changes.append(&mut first_changes);
}

#[test]
fn both_changes_are_kept_once_even_if_the_tabs_close_at_once() {
    let store = Memory::default();
    let mut first = tab(&store, 1);
    let mut second = tab(&store, 2);
    first.1.settings.muted = true;
    second.1.settings.music = 1;
    for round in 1..=5 {
        play(&mut first.1, 10 + round);
        play(&mut second.1, 1);
        race(&store, [&mut first, &mut second]);
        let (_, save) = tab(&store, 3);
        assert_eq!(records(&save).0, 2 * round);
        assert_eq!(records(&save).2, 10 + round);
        assert_eq!((save.settings.muted, save.settings.music), (true, 1));
    }
}

#[test]
fn only_the_tab_that_was_written_over_repairs_the_save() {
    let store = Memory::default();
    let mut first = tab(&store, 1);
    let mut second = tab(&store, 2);
    play(&mut first.1, 9);
    play(&mut second.1, 1);
    race(&store, [&mut first, &mut second]);
    for _ in 0..2 {
        for (sync, _) in [&mut second, &mut first] {
            assert_eq!(records(&sync.latest_save()), (2, 10, 9));
            sync.store().repair().unwrap();
        }
    }
    assert_eq!(store.contents().writes, 3);
    assert_eq!(records(&store.stored()), (2, 10, 9));
}

#[test]
fn old_changes_are_removed_once_the_save_includes_them() {
    let store = Memory::default();
    let mut first = tab(&store, 1);
    let mut second = tab(&store, 2);
    play(&mut first.1, 9);
    play(&mut second.1, 1);
    race(&store, [&mut first, &mut second]);
    let (mut sync, mut save) = tab_at(&store, 3, || 1_000_000);
    for games in [3, 4] {
        play(&mut save, 0);
        sync.sync(&save);
        assert_eq!(records(&tab(&store, 4).1), (games, 10, 9));
    }
    assert_eq!(store.contents().changes.len(), 2);
}

#[test]
fn a_write_that_fails_at_any_point_counts_once_when_it_works() {
    for quota in [0, 150] {
        let store = Memory::default();
        let (mut sync, mut save) = tab(&store, 1);
        store.contents().quota = Some(quota);
        play(&mut save, 9);
        assert_says(sync.sync(&save).1, "no storage space");
        store.contents().quota = None;
        sync.sync(&save);
        assert_eq!(records(&tab(&store, 2).1), (1, 9, 9));
    }
}

#[test]
fn a_deleted_save_does_not_come_back_from_its_changes() {
    let store = Memory::default();
    for number in 1..=2 {
        store.contents().save = None;
        let (mut sync, mut save) = tab(&store, number);
        play(&mut save, 3);
        sync.sync(&save);
        assert_eq!(records(&tab(&store, 9).1), (1, 3, 3));
    }
}
