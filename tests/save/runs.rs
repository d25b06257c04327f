//! Runs in a store.

use std::fs;

use grass_snake::level::{Level, RunFlags};
use grass_snake::save::{Collection, Run, RunHistory, SaveSync, Speed, StoreOp};
use grass_snake::shell::store::{Folder, Loaded, Saver};
use tempfile::tempdir;

use crate::memory::{Memory, Step};
use crate::{assert_says, ids, play, run};

/// Players have files like this one, so it must open for ever. Never edit it.
const STORED: &str = include_str!("../fixtures/run.toml");

fn stored_ids(store: &Memory) -> Vec<u64> {
    store.contents().runs.keys().copied().collect()
}

/// A window on a store with no byte to spare. Run 1 is the best, and 2 to 4 are not.
fn full() -> (Memory, SaveSync<Memory>) {
    let store = Memory::default();
    let (mut window, _) = store.window();
    (1..=4).for_each(|id| window.queue(run(id, 9 - id)));
    assert_eq!(window.flush(Collection::Runs), None);
    let used = store.contents().used();
    store.contents().quota = Some(used);
    (store, window)
}

#[test]
fn a_stored_run_keeps_its_meaning_and_its_result() {
    let run = Run::parse(7, STORED.as_bytes()).unwrap();
    let expected = Run {
        id: 7,
        unix_seconds: 1_798_888_000,
        key: Some("daily 2027-01-02".parse().unwrap()),
        title: "Daily 2027-01-02".into(),
        score: 35,
        time_ms: 59_670,
        splits: [Some(48_735), None, None, None],
        code: run.code.clone(),
        ..Run::default()
    };
    assert_eq!(run, expected);
    assert_eq!(run.to_string(), STORED);
    let level = Level::from_code(&run.code).unwrap();
    let (_, end) = Level::parse_and_play(&level.to_toml()).unwrap();
    assert_eq!(
        (end.snakes()[0].score(), end.time_ms()),
        (run.score, run.time_ms)
    );
    assert_eq!(
        grass_snake::level::ScoreKey::of(&level),
        run.key.map(|key| (key, run.speed))
    );
}

#[test]
fn every_field_and_the_timer_setting_come_back_from_the_disk() {
    let folder = tempdir().unwrap();
    let unusual = Run {
        id: u64::MAX,
        key: None,
        speed: Speed::Step,
        title: "\"\nscore = 9\n\0 蛇".into(),
        time_ms: 5,
        splits: [Some(1), Some(2), Some(3), Some(4)],
        flags: RunFlags {
            practice: true,
            assisted: true,
            stepwise: true,
        },
        unfinished: true,
        ..run(8, 3)
    };
    let (mut saver, Loaded { mut save, .. }) = Saver::open_in(Folder::at(folder.path()));
    save.settings.timer = true;
    saver.submit(&save);
    saver.change(unusual.clone());
    drop(saver);
    let (_, Loaded { save, runs, .. }) = Saver::open_in(Folder::at(folder.path()));
    assert_eq!(runs, [unusual]);
    assert!(save.settings.timer);
}

#[test]
fn windows_keep_each_others_runs_and_all_that_they_cannot_read() {
    let folder = tempdir().unwrap();
    let runs = folder.path().join("runs");
    let unreadable = [
        ("90.toml", STORED.replace("format = 1", "format = 2")),
        ("91.toml", STORED.replace("normal", "ludicrous")),
        ("92.toml", STORED[..40].into()),
        ("notes.toml", STORED.into()),
    ];
    fs::create_dir(&runs).unwrap();
    for (name, text) in &unreadable {
        fs::write(runs.join(name), text).unwrap();
    }
    let open = || Saver::open_in(Folder::at(folder.path()));
    let (mut a, _) = open();
    let (mut b, _) = open();
    a.change(run(1, 1));
    b.change(run(2, 1));
    a.change(run(3, 1));
    a.change(StoreOp::DiscardRun(1));
    b.change(StoreOp::DiscardRun(77));
    drop((a, b));
    assert_eq!(ids(RunHistory::new(open().1.runs).finished()), [3, 2]);
    for (name, text) in unreadable {
        assert_eq!(fs::read_to_string(runs.join(name)).unwrap(), text);
    }
}

#[test]
fn an_old_best_stays_until_the_new_one_is_stored_and_there_is_one_notice() {
    let store = Memory::default();
    let (mut window, mut save) = store.window();
    window.queue(run(1, 5));
    window.flush(Collection::Runs);
    store.contents().failing = Some(Step::Write);
    window.queue(run(2, 6));
    window.queue(StoreOp::DiscardRun(1));
    assert_says(window.flush(Collection::Runs), "Cannot save");
    play(&mut save, 6);
    assert_eq!(
        (window.sync(&save).1, window.flush(Collection::Runs)),
        (None, None)
    );
    assert_eq!(stored_ids(&store), [1]);
    store.contents().failing = None;
    window.flush(Collection::Runs);
    assert_eq!(stored_ids(&store), [2]);
}

#[test]
fn a_full_store_gives_up_its_oldest_plain_run_for_the_save() {
    let (store, mut window) = full();
    let mut save = store.stored();
    play(&mut save, 8);
    assert_eq!(window.sync(&save).1, None);
    assert_eq!((store.stored(), stored_ids(&store)), (save, vec![1, 3, 4]));
}

#[test]
fn a_full_store_makes_room_for_a_run_but_never_out_of_a_best() {
    let long = |id, score| Run {
        code: "c".repeat(5000),
        ..run(id, score)
    };
    let (store, mut window) = full();
    window.queue(run(5, 1));
    assert_eq!(window.flush(Collection::Runs), None);
    window.queue(long(6, 1));
    assert_says(window.flush(Collection::Runs), "no storage space");
    assert_eq!(stored_ids(&store), [1, 3, 4, 5]);
    window.queue(long(7, 99));
    window.flush(Collection::Runs);
    assert_eq!(stored_ids(&store), [1, 3, 4, 5]);
}

#[test]
fn no_run_is_given_up_for_a_save_that_still_does_not_fit() {
    for (has_snapshots, length) in [(true, 1), (false, 5000)] {
        let (store, mut window) = full();
        store.contents().has_snapshots = has_snapshots;
        let runs = store.contents().runs.clone();
        let mut save = store.stored();
        save.settings.keys.insert("up".into(), "x".repeat(length));
        assert_says(window.sync(&save).1, "no storage space");
        assert_eq!(store.contents().runs, runs);
    }
}

#[test]
fn a_running_game_that_does_not_fit_looks_for_room_only_once() {
    let (store, mut window) = full();
    let reads = store.contents().collection_reads;
    for length in 5000..5010 {
        window.queue(Run {
            unfinished: true,
            code: "c".repeat(length),
            ..run(5, 1)
        });
        window.flush(Collection::Runs);
    }
    assert_eq!(store.contents().collection_reads, reads + 1);
    window.queue(run(6, 1));
    window.flush(Collection::Runs);
    assert_eq!(stored_ids(&store), [1, 3, 4, 6]);
}

#[test]
fn a_run_whose_room_was_not_needed_stays() {
    let (store, mut window) = full();
    let short = Run {
        code: "c".into(),
        ..run(0, 1)
    };
    store.contents().runs.insert(0, short.to_string());
    let used = store.contents().used();
    store.contents().quota = Some(used);
    window.queue(run(5, 1));
    assert_eq!(window.flush(Collection::Runs), None);
    assert_eq!(stored_ids(&store), [0, 1, 3, 4, 5]);
}

/// Every write to this device fails for lack of space.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_gives_a_notice_and_keeps_every_run() {
    let folder = tempdir().unwrap();
    let (mut window, mut save, _) = SaveSync::open(Folder::at(folder.path()));
    (1..=20).for_each(|id| window.queue(run(id, 1)));
    window.flush(Collection::Runs);
    std::os::unix::fs::symlink("/dev/full", folder.path().join("save.draft")).unwrap();
    save.settings.muted = true;
    assert_says(window.sync(&save).1, "no storage space");
    assert_eq!(window.latest_runs().len(), 20);
}
