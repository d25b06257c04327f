//! Which runs are kept and which hold a best, and the daily streak.

use grass_snake::level::Day;
use grass_snake::save::{Export, Run, RunHistory, Save, Speed};

use crate::{ids, run};

fn timed(id: u64, first_split: u64) -> Run {
    Run {
        splits: [Some(first_split), None, None, None],
        ..run(id, 25)
    }
}

#[test]
fn the_last_twenty_stay_and_so_does_every_best() {
    let fast = Run {
        speed: Speed::Fast,
        ..run(3, 1)
    };
    let mut history = RunHistory::new(vec![timed(2, 900), fast, run(1, 50), timed(4, 901)]);
    let dropped: Vec<_> = (5..=26).flat_map(|id| history.put(run(id, 1))).collect();
    assert_eq!(dropped, [4, 5, 6]);
    assert_eq!(
        ids(history.finished()),
        Vec::from_iter((7..=26).rev().chain([3, 2, 1]))
    );
    assert_eq!(
        history.best_splits("garden".parse().unwrap(), Speed::Normal),
        [Some(900), None, None, None]
    );
    assert!(history.is_best(&timed(2, 900)) && !history.is_best(&run(26, 1)));
    assert_eq!(history.put(run(27, 51)), [7, 1]);
}

#[test]
fn a_tie_goes_to_the_quicker_run_and_then_to_the_earlier() {
    let lasting = |id, time_ms| Run {
        time_ms,
        ..run(id, 9)
    };
    let history = RunHistory::new(vec![lasting(3, 50), lasting(1, 60), lasting(2, 50)]);
    assert_eq!(
        ids(history.best("garden".parse().unwrap(), Speed::Normal)),
        [2]
    );
}

#[test]
fn only_a_fair_and_finished_game_of_a_mode_sets_a_best() {
    let flaws: [fn(&mut Run); 4] = [
        |run| run.flags.practice = true,
        |run| run.flags.assisted = true,
        |run| run.unfinished = true,
        |run| run.key = None,
    ];
    for flaw in flaws {
        let mut run = timed(1, 900);
        flaw(&mut run);
        let history = RunHistory::new(vec![run.clone()]);
        assert!(!history.is_best(&run));
        assert_eq!(history.best("garden".parse().unwrap(), Speed::Normal), None);
    }
    let history = RunHistory::new(vec![Run {
        speed: Speed::Step,
        ..timed(1, 900)
    }]);
    assert_eq!(
        ids(history.best("garden".parse().unwrap(), Speed::Step)),
        [1]
    );
    assert_eq!(
        history.best_splits("garden".parse().unwrap(), Speed::Step),
        [None; 4]
    );
}

#[test]
fn twenty_games_wait_to_be_continued_until_they_end() {
    let mut history = RunHistory::default();
    let open = |id| Run {
        unfinished: true,
        ..run(id, id)
    };
    let dropped: Vec<_> = (1..=21).flat_map(|id| history.put(open(id))).collect();
    assert_eq!(dropped, [1]);
    assert!(history.put(run(4, 2)).is_empty());
    history.remove(2);
    assert_eq!(
        (ids(history.unfinished()), ids(history.finished())),
        ((3..=21).rev().filter(|&id| id != 4).collect(), vec![4])
    );
}

#[test]
fn games_that_are_played_after_the_clock_is_set_back_are_the_newest() {
    let mut stored: Vec<Run> = (100..120).map(|id| run(id, 5)).collect();
    for id in [3, 2, 1] {
        let mut history = RunHistory::new(stored.clone());
        let dropped = history.put(run(id, 1));
        stored.retain(|run| !dropped.contains(&run.id));
        let text = history.get(id).unwrap().to_string();
        stored.insert(0, Run::parse(id, text.as_bytes()).unwrap());
    }
    assert_eq!(ids(RunHistory::new(stored).finished())[..4], [1, 2, 3, 119]);
}

fn unfinished(id: u64) -> Run {
    Run {
        unfinished: true,
        ..run(id, 1)
    }
}

#[test]
fn the_game_that_was_played_last_is_the_first_to_continue_and_parking_keeps_a_place() {
    let mut history = RunHistory::new(vec![unfinished(100), unfinished(200)]);
    history.put(unfinished(1));
    history.put(Run {
        parked: true,
        ..history.get(100).unwrap().clone()
    });
    assert_eq!(ids(history.unfinished()), [1, 200, 100]);
    history.put(unfinished(100));
    assert_eq!(ids(history.unfinished()), [100, 1, 200]);
    let before = history.clone();
    history.put(unfinished(100));
    assert_eq!(history, before);
}

#[test]
fn imported_runs_keep_their_age_and_replace_nothing_newer() {
    let mut local: Vec<Run> = (100..120).map(|id| run(id, 5)).collect();
    local.push(unfinished(300));
    let mut history = RunHistory::new(local);
    let before = history.clone();
    let earlier_state = Run {
        unix_seconds: 299,
        ..unfinished(300)
    };
    let export = Export {
        runs: vec![run(1, 1), unfinished(100), earlier_state, run(2, 99)],
        ..Export::default()
    };
    let imported = Export::parse(&export.to_text()).unwrap().runs.into_iter();
    let dropped: Vec<u64> = imported.flat_map(|run| history.put(run)).collect();
    assert_eq!(dropped, [1]);
    assert_eq!(ids(history.finished()).last(), Some(&2));
    history.remove(2);
    assert_eq!(history, before);
}

#[test]
fn a_streak_lives_until_a_whole_day_is_missed() {
    let mut save = Save::default();
    save.raise_best("daily 2026-12-29".parse().unwrap(), Speed::Normal, 9);
    save.raise_best("daily 2026-12-31".parse().unwrap(), Speed::Normal, 1);
    save.raise_best("daily 2027-01-01".parse().unwrap(), Speed::Step, 4);
    let streak = |date: &str| save.streak(date.parse::<Day>().unwrap());
    assert_eq!(
        ["2026-12-31", "2027-01-01", "2027-01-02", "2027-01-03"].map(streak),
        [1, 2, 2, 0]
    );
}
