//! How a window learns what other windows have stored.

use std::thread;

use grass_snake::app::Input;
use grass_snake::save::{Collection, LevelStoreOp, Save, StoreOp};
use grass_snake::shell::store::{FocusWatcher, Folder, Saver, StoreUpdate};

use crate::memory::{Memory, Step};
use crate::{ids, play, records, run, stored_level};

/// Polls until the saver has nothing more to do.
pub fn settle(saver: &mut Saver) -> Vec<StoreUpdate> {
    let mut updates = Vec::new();
    while saver.is_busy() {
        updates.extend(saver.poll());
        thread::yield_now();
    }
    updates
}

#[test]
fn a_window_that_the_player_returns_to_agrees_with_the_other() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Saver::open_in(Folder::at(folder.path()));
    open().0.change(LevelStoreOp::Write(stored_level(1, "a")));
    let (mut first, mut loaded) = open();
    assert_eq!(loaded.levels.len(), 1);

    let (mut second, mut other) = open();
    play(&mut other.save, 7);
    second.submit(&other.save);
    second.change(run(5, 7));
    second.change(LevelStoreOp::Delete(1));
    second.finish();

    first.on_player_return();
    let updates = settle(&mut first);
    let [StoreUpdate::Save(answer), lists @ ..] = &updates[..] else {
        panic!("{updates:?}");
    };
    loaded.save.absorb(answer);
    assert_eq!(records(&loaded.save), (1, 7, 7));
    assert_eq!(
        lists,
        [
            StoreUpdate::Runs(vec![run(5, 7)]),
            StoreUpdate::Levels(vec![])
        ]
    );
}

#[test]
fn a_snapshot_that_is_older_than_a_change_is_dropped_and_asked_for_again() {
    let store = Memory::default();
    let (mut saver, _) = Saver::open_in(store.clone());
    saver.change(LevelStoreOp::Write(stored_level(1, "a")));
    settle(&mut saver);

    let reads = store.contents().collection_reads;
    saver.on_player_return();
    while store.contents().collection_reads < reads + 2 {
        thread::yield_now();
    }
    saver.change(LevelStoreOp::Delete(1));
    saver.change(run(2, 1));

    let mut lists = settle(&mut saver);
    lists.retain(|update| !matches!(update, StoreUpdate::Save(_)));
    assert_eq!(
        lists,
        [
            StoreUpdate::Runs(vec![run(2, 1)]),
            StoreUpdate::Levels(vec![])
        ]
    );
}

#[test]
fn a_snapshot_includes_the_changes_that_could_not_be_stored_yet() {
    let store = Memory::default();
    let (mut window, _) = store.window();
    for id in 1..=4 {
        window.queue(run(id, 1));
        window.queue(LevelStoreOp::Write(stored_level(id, "old")));
    }
    window.flush(Collection::Runs);
    window.flush(Collection::Levels);

    store.contents().failing = Some(Step::Lock);
    window.queue(run(5, 1));
    window.queue(StoreOp::DiscardRun(1));
    window.queue(LevelStoreOp::Delete(1));
    window.queue(LevelStoreOp::Retire(stored_level(2, "old")));
    window.queue(LevelStoreOp::Retire(stored_level(3, "since changed")));
    window.queue(LevelStoreOp::Write(stored_level(4, "new")));
    for _ in ["while the store fails", "once it works"] {
        window.flush(Collection::Runs);
        window.flush(Collection::Levels);
        assert_eq!(ids(&window.latest_runs()), [2, 3, 4, 5]);
        assert_eq!(
            window.latest_levels(),
            [stored_level(3, "old"), stored_level(4, "new")]
        );
        store.contents().failing = None;
    }
}

#[test]
fn windows_that_follow_each_other_do_not_trade_writes() {
    let store = Memory::default();
    let mut windows = [store.window(), store.window()];
    for (index, (window, save)) in windows.iter_mut().enumerate() {
        save.settings.music = index as u8;
        play(save, 3);
        window.sync(save);
    }
    for _ in 0..3 {
        for (window, save) in &mut windows {
            save.absorb(&window.latest_save());
            window.sync(save);
            assert_eq!(records(save), (2, 6, 3));
        }
    }
    assert_eq!(store.contents().writes, 2);
}

#[test]
fn rereading_leaves_a_newer_versions_save_alone() {
    let store = Memory::default();
    let (mut saver, _) = Saver::open_in(store.clone());
    saver.submit(&Save::default());
    settle(&mut saver);
    store.contents().save = Some("format = 2".into());
    saver.on_player_return();
    settle(&mut saver);
    assert_eq!(store.text(), "format = 2");
}

#[test]
fn the_first_input_and_the_focus_each_count_as_a_return_once() {
    let mut watcher = FocusWatcher::default();
    let input = [Input::Wheel(1)];
    assert!(!watcher.has_returned(&input, true));
    assert!(!watcher.has_returned(&[Input::FocusLost], false));
    assert!(watcher.has_returned(&input, false));
    assert!(!watcher.has_returned(&input, false));
    assert!(watcher.has_returned(&[], true));
    assert!(!watcher.has_returned(&input, true));
    assert!(watcher.has_returned(&[Input::FocusLost], true));
}
