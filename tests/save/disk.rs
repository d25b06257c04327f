//! Real files, threads and processes.

use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::{env, fs, thread};

use grass_snake::save::{Save, SaveNotice, SaveSync, Store};
use grass_snake::shell::store::{Folder, Loaded, Saver, StoreUpdate};
use tempfile::tempdir;

use crate::memory::{Memory, Step};
use crate::{assert_says, play, records};

#[track_caller]
fn stored(folder: &Path) -> Save {
    let (_, save, notice) = SaveSync::open(Folder::at(folder));
    assert_eq!(notice, None);
    save
}

/// Opens, plays one game and closes. Returns the notices.
fn visit(folder: &Path) -> Vec<SaveNotice> {
    let (
        mut saver,
        Loaded {
            mut save, notice, ..
        },
    ) = Saver::open_in(Folder::at(folder));
    play(&mut save, 1);
    saver.submit(&save);
    saver.finish();
    notice.into_iter().chain(poll_notices(&mut saver)).collect()
}

fn poll_notices(saver: &mut Saver) -> Vec<SaveNotice> {
    let notices = saver.poll().into_iter().filter_map(|update| match update {
        StoreUpdate::Notice(notice) => Some(notice),
        _ => None,
    });
    notices.collect()
}

#[test]
fn windows_that_write_at_once_lose_nothing_and_flush_as_they_close() {
    let home = tempdir().unwrap();
    let folder = home.path().join("not/there/yet");
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let (mut saver, Loaded { mut save, .. }) = Saver::open_in(Folder::at(&folder));
                for score in 1..=100 {
                    play(&mut save, score);
                    saver.submit(&save);
                    // Some answers are waited for, and the others come late or never.
                    while score % 20 == 10 && saver.is_busy() {
                        for update in saver.poll() {
                            if let StoreUpdate::Save(answer) = update {
                                save.absorb(&answer);
                            }
                        }
                        thread::yield_now();
                    }
                }
            });
        }
    });
    assert_eq!(records(&stored(&folder)), (400, 4 * 5050, 100));
}

#[test]
fn submitting_does_not_wait_for_the_store() {
    let store = Memory::default();
    let (mut saver, Loaded { mut save, .. }) = Saver::open_in(store.clone());
    let stuck = store.contents();
    for _ in 0..50 {
        play(&mut save, 1);
        saver.submit(&save);
        assert!(saver.poll().is_empty() && saver.is_busy());
    }
    drop(stuck);
    drop(saver);
    assert_eq!(store.stored(), save);
    assert!(store.contents().writes <= 2);
}

#[test]
fn closing_tries_a_failed_write_once_more() {
    let store = Memory::default();
    let (mut saver, Loaded { mut save, .. }) = Saver::open_in(store.clone());
    store.contents().failing = Some(Step::Write);
    play(&mut save, 1);
    saver.submit(&save);
    let notice = std::iter::repeat_with(|| poll_notices(&mut saver))
        .flatten()
        .next();
    assert_says(notice, "Cannot save");
    store.contents().failing = None;
    saver.finish();
    assert_eq!(store.stored(), save);
}

#[test]
fn a_kill_at_any_moment_leaves_a_whole_save() {
    const FOLDER: &str = "SAVE_TEST_FOLDER";
    if let Some(folder) = env::var_os(FOLDER) {
        return save_until_killed(Folder::at(folder));
    }
    let folder = tempdir().unwrap();
    for round in 1..=20 {
        let mut child = Command::new(env::current_exe().unwrap())
            .args(["a_kill_at_any_moment", "--nocapture"])
            .env(FOLDER, folder.path())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let confirmed = kill_while_saving(&mut child, folder.path(), round * 10);
        let (games, apples, _) = records(&stored(folder.path()));
        assert!(games >= confirmed && apples == games * 7);
    }
    assert!(fs::read_dir(&folder).unwrap().count() <= 3);
}

/// Reports the number of games after each write. Ends by itself if nobody is listening.
fn save_until_killed(folder: Folder) {
    let (mut window, mut save, _) = SaveSync::open(folder);
    loop {
        play(&mut save, 7);
        assert_eq!(window.sync(&save).1, None);
        eprintln!("{}", save.totals.games);
    }
}

/// Reads the file `looks` times, as a kill at that moment would leave it, and then kills the child.
/// Returns the number of games that the child reported.
fn kill_while_saving(child: &mut Child, folder: &Path, looks: usize) -> u64 {
    let mut reports = BufReader::new(child.stderr.take().unwrap()).lines();
    let first = reports.next().unwrap().unwrap();
    for _ in 0..looks {
        let bytes = Folder::at(folder).read().unwrap().unwrap();
        assert!(Memory::holding(bytes).stored().totals.games > 0);
    }
    child.kill().unwrap();
    child.wait().unwrap();
    let last = reports.map_while(io::Result::ok).last().unwrap_or(first);
    last.parse().unwrap()
}

#[test]
fn each_damaged_save_is_kept_under_a_name_of_its_own() {
    let folder = tempdir().unwrap();
    let cases = [
        ("?", "save.kept-1.toml"),
        ("format = 2", "save.kept-2.toml"),
    ];
    for (text, name) in cases {
        fs::write(folder.path().join("save.toml"), text).unwrap();
        assert_says(visit(folder.path()).pop(), name);
        assert_eq!(stored(folder.path()).totals.games, 1);
    }
    for (text, name) in cases {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

#[test]
fn a_save_that_cannot_be_read_or_written_stays_with_one_notice() {
    let obstacles: [fn(&Path) -> io::Result<()>; 3] = [
        |save| fs::create_dir(save.with_extension("draft")),
        |save| fs::remove_file(save).and_then(|()| fs::create_dir(save)),
        |save| {
            let mut permissions = fs::metadata(save)?.permissions();
            permissions.set_readonly(true);
            fs::set_permissions(save, permissions)
        },
    ];
    for obstruct in obstacles {
        let folder = tempdir().unwrap();
        let save = folder.path().join("save.toml");
        visit(folder.path());
        obstruct(&save).unwrap();
        let before = fs::read(&save).ok();
        assert_eq!(visit(folder.path()).len(), 1);
        assert_eq!(fs::read(&save).ok(), before);
    }
}

#[test]
fn a_frozen_window_does_not_keep_another_from_opening() {
    let folder = tempdir().unwrap();
    visit(folder.path());
    let _held = Folder::at(folder.path()).lock().unwrap();
    assert_eq!(stored(folder.path()).totals.games, 1);
}

#[cfg(unix)]
#[test]
fn a_save_that_is_a_symbolic_link_stays_one() {
    let here = tempdir().unwrap();
    let there = tempdir().unwrap();
    visit(there.path());
    let [link, target] = [&here, &there].map(|folder| folder.path().join("save.toml"));
    std::os::unix::fs::symlink(target, link).unwrap();
    visit(here.path());
    assert_eq!(stored(there.path()).totals.games, 2);
}
