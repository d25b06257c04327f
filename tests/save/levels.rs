//! The player's own levels in a store.

use grass_snake::level::UnvalidatedLevel;
use grass_snake::save::{LevelStoreOp, Run, StoredLevel};
use grass_snake::shell::store::{Folder, Saver};

use crate::memory::Memory;

fn design(id: u64, code: &str) -> StoredLevel {
    StoredLevel {
        id,
        code: code.into(),
        ..StoredLevel::default()
    }
}

#[test]
fn an_unfinished_level_in_format_1_opens() {
    let design = StoredLevel::parse(7, include_bytes!("../fixtures/design.toml")).unwrap();
    assert_eq!((design.unix_seconds, design.is_open), (1_798_880_000, true));
    let UnvalidatedLevel { level, layout } = UnvalidatedLevel::from_code(&design.code).unwrap();
    assert_eq!(
        (level.name.as_str(), layout.snakes.len()),
        ("Half a pond", 0)
    );
    assert!(layout.portals[0].is_unpaired() && layout.burrow.is_some());
    assert_eq!(
        StoredLevel::parse(7, design.to_string().as_bytes()),
        Some(design)
    );
}

#[test]
fn levels_outlast_the_window_and_one_that_cannot_be_read_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Saver::open_in(Folder::at(folder.path())).0;
    open().file(LevelStoreOp::Write(design(1, "a")));
    let newer = folder.path().join("levels/2.toml");
    std::fs::write(&newer, "format = 2\ncode = 'b'").unwrap();
    assert_eq!(open().levels(), [design(1, "a")]);
    open().file(LevelStoreOp::Delete(1));
    assert!(open().levels().is_empty() && newer.exists());
}

#[test]
fn two_windows_that_edit_one_level_both_keep_their_work() {
    let store = Memory::default();
    let (mut first, mut second) = (store.window().0, store.window().0);
    for code in ["as the second opened it", "changed since"] {
        first.file(LevelStoreOp::Write(design(1, code)));
        first.sync_levels();
    }
    second.file(LevelStoreOp::Write(design(2, "the second's")));
    second.file(LevelStoreOp::Retire(design(1, "as the second opened it")));
    second.sync_levels();
    assert_eq!(
        second.levels(),
        [design(1, "changed since"), design(2, "the second's")]
    );
}

#[test]
fn a_full_store_keeps_the_old_state_says_so_once_and_can_be_given_room() {
    let store = Memory::default();
    let mut keeper = store.window().0;
    let [old, other, new] = [1, 2, 3].map(|id| design(id, &"x".repeat(500)));
    keeper.file(LevelStoreOp::Write(old.clone()));
    keeper.file(LevelStoreOp::Write(other.clone()));
    keeper.sync_levels();
    store.contents().quota = Some(1300);

    keeper.file(LevelStoreOp::Write(new.clone()));
    keeper.file(LevelStoreOp::Retire(old.clone()));
    assert!(keeper.sync_levels().unwrap().contains("Save it as a file"));
    assert_eq!(
        (keeper.sync_levels(), keeper.levels()),
        (None, vec![old, other])
    );
    keeper.file(LevelStoreOp::Delete(2));
    assert_eq!((keeper.sync_levels(), keeper.levels()), (None, vec![new]));
}

#[test]
fn a_level_that_cannot_fit_costs_no_runs() {
    let store = Memory::default();
    let mut keeper = store.window().0;
    for id in 1..=10 {
        keeper.keep(Run {
            id,
            code: "r".repeat(100),
            ..Run::default()
        });
    }
    keeper.sync_runs();
    store.contents().quota = Some(5000);
    keeper.file(LevelStoreOp::Write(design(1, &"x".repeat(6000))));
    assert!(keeper.sync_levels().is_some());
    assert_eq!(keeper.runs().len(), 10);
}
