//! The player's own levels in a store.

use grass_snake::level::UnvalidatedLevel;
use grass_snake::save::{Collection, LevelStoreOp, Run, StoredLevel};
use grass_snake::shell::store::{Folder, Saver, StoreUpdate};

use crate::memory::{Memory, Step};
use crate::refresh::settle;
use crate::{assert_says, stored_level};

/// The levels that have reached the store.
fn stored_levels(store: &Memory) -> Vec<StoredLevel> {
    store.window().0.latest_levels()
}

#[test]
fn an_unfinished_level_in_format_1_opens() {
    let stored = StoredLevel::parse(7, include_bytes!("../fixtures/design.toml")).unwrap();
    assert_eq!((stored.unix_seconds, stored.is_open), (1_798_880_000, true));
    let UnvalidatedLevel { level, layout } = UnvalidatedLevel::from_code(&stored.code).unwrap();
    assert_eq!(
        (level.name.as_str(), layout.snakes.len()),
        ("Half a pond", 0)
    );
    assert!(layout.portals[0].is_unpaired() && layout.burrow.is_some());
    assert_eq!(
        StoredLevel::parse(7, stored.to_string().as_bytes()),
        Some(stored)
    );
}

#[test]
fn levels_outlast_the_window_and_one_that_cannot_be_read_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Saver::open_in(Folder::at(folder.path()));
    open().0.change(LevelStoreOp::Write(stored_level(1, "a")));
    let newer = folder.path().join("levels/2.toml");
    std::fs::write(&newer, "format = 2\ncode = 'b'").unwrap();
    assert_eq!(open().1.levels, [stored_level(1, "a")]);
    open().0.change(LevelStoreOp::Delete(1));
    assert!(open().1.levels.is_empty() && newer.exists());
}

#[test]
fn two_windows_that_edit_one_level_both_keep_their_work() {
    let store = Memory::default();
    let (mut first, _) = store.window();
    let (mut second, _) = store.window();
    for code in ["as the second opened it", "changed since"] {
        first.queue(LevelStoreOp::Write(stored_level(1, code)));
        first.flush(Collection::Levels);
    }
    second.queue(LevelStoreOp::Write(stored_level(2, "the second's")));
    second.queue(LevelStoreOp::Retire(stored_level(
        1,
        "as the second opened it",
    )));
    second.flush(Collection::Levels);
    assert_eq!(
        stored_levels(&store),
        [
            stored_level(1, "changed since"),
            stored_level(2, "the second's")
        ]
    );
}

#[test]
fn a_full_store_keeps_the_old_state_says_so_once_and_can_be_given_room() {
    let store = Memory::default();
    let mut window = store.window().0;
    let [old, other, new] = [1, 2, 3].map(|id| stored_level(id, &"x".repeat(500)));
    window.queue(LevelStoreOp::Write(old.clone()));
    window.queue(LevelStoreOp::Write(other.clone()));
    window.flush(Collection::Levels);
    store.contents().quota = Some(1300);

    window.queue(LevelStoreOp::Write(new.clone()));
    window.queue(LevelStoreOp::Retire(old.clone()));
    assert_says(window.flush(Collection::Levels), "Save it as a file");
    assert_eq!(
        (window.flush(Collection::Levels), stored_levels(&store)),
        (None, vec![old, other])
    );
    window.queue(LevelStoreOp::Delete(2));
    assert_eq!(
        (window.flush(Collection::Levels), stored_levels(&store)),
        (None, vec![new])
    );
}

#[test]
fn a_level_that_cannot_fit_costs_no_runs() {
    let store = Memory::default();
    let mut window = store.window().0;
    for id in 1..=10 {
        window.queue(Run {
            id,
            code: "r".repeat(100),
            ..Run::default()
        });
    }
    window.flush(Collection::Runs);
    store.contents().quota = Some(5000);
    window.queue(LevelStoreOp::Write(stored_level(1, &"x".repeat(6000))));
    assert!(window.flush(Collection::Levels).is_some());
    assert_eq!(window.latest_runs().len(), 10);
}

#[test]
fn the_app_hears_whenever_the_set_of_unstored_levels_changes() {
    let store = Memory::default();
    let (mut saver, _) = Saver::open_in(store.clone());
    let write = |id| LevelStoreOp::Write(stored_level(id, "code"));
    for (op, failing, expected) in [
        (write(1), None, None),
        (write(2), Some(Step::Write), Some(vec![2])),
        (write(2), Some(Step::Write), None),
        (write(1), Some(Step::Lock), Some(vec![1, 2])),
        (LevelStoreOp::Delete(2), Some(Step::Write), Some(vec![1])),
        (write(3), None, Some(vec![])),
    ] {
        store.contents().failing = failing;
        saver.change(op);
        let mut updates = settle(&mut saver);
        updates.retain(|update| !matches!(update, StoreUpdate::Notice(_)));
        assert_eq!(
            updates,
            Vec::from_iter(expected.map(StoreUpdate::UnstoredLevels))
        );
    }
}
