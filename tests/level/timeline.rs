//! The limit on a replay's work, and loading and seeking a frame at a time.

use grass_snake::level::{Cause, Error, FRAME_WORK, Level, Playback, ReplayError, Timeline};
use grass_snake::rules::World;

fn moving_apples(steps: u64) -> String {
    let twists = "['winged', 'magnet', 'keys', 'peaceful']";
    format!(
        "size = '100x100'\nrules = {{ growth = 0, apples = 1000, twists = {twists} }}\n\
         replay.moves = ['{steps}R']"
    )
}

fn is_too_much_work(error: &Error) -> bool {
    matches!(error.cause, Cause::Replay(ReplayError::TooMuchWork { .. }))
}

fn loaded(toml: &str) -> Timeline {
    let mut timeline = Timeline::read(toml).unwrap();
    while !timeline.load().unwrap() {}
    timeline
}

/// The world after `step`, and the number of frames that the seek took.
fn seek(timeline: &mut Timeline, step: u64) -> (World, u32) {
    let mut attempts = (1..).map(|frames| Some((timeline.seek(World::steps, step)?, frames)));
    attempts.find_map(|arrived| arrived).unwrap()
}

#[test]
fn rules_that_are_too_much_work_are_refused_before_any_move_is_played() {
    let slow_start = "size = '100x100'\nreplay.moves = ['100000000R']\n\
        rules = { extra_apple_points = 1000, twists = ['winged', 'peaceful'] }";
    for toml in [
        &moving_apples(100_000_000),
        &moving_apples(4_000_000),
        slow_start,
    ] {
        assert!(Timeline::read(toml).is_err_and(|error| is_too_much_work(&error)));
    }
}

#[test]
fn thirty_hours_of_fast_play_with_a_thousand_moving_apples_are_within_the_limit() {
    let steps = 30 * 3_600_000 / 63;
    let mut timeline = Timeline::read(&moving_apples(steps)).unwrap();
    for _ in 0..80 {
        assert_eq!(timeline.load(), Ok(false));
    }
}

#[test]
fn work_that_depends_on_the_moves_is_refused_early_and_alike_in_frames_and_at_once() {
    let apples = format!("\n{}", "*".repeat(300)).repeat(299);
    let many_apples = format!(
        "map = '''>1{}{apples}'''\nrules = {{ growth = 0, twists = ['winged', 'peaceful'] }}",
        "*".repeat(298)
    );
    // The snake eats on every step, and each meal turns all of it around.
    let long_twin = format!(
        "map = '.{}1'\nrules = {{ growth = 0, twists = ['twin', 'peaceful'] }}",
        ">".repeat(998)
    );
    for level in [many_apples, long_twin] {
        let toml = format!("{level}\nreplay.moves = ['100000000R']");
        let mut timeline = Timeline::read(&toml).unwrap();
        let error = (0..50).find_map(|_| timeline.load().err()).unwrap();
        assert!(is_too_much_work(&error), "{error}");
        assert_eq!(Level::parse(&toml), Err(error));
    }
}

#[test]
fn a_magnet_takes_no_longer_for_apples_that_are_out_of_its_reach() {
    let work = |rows: usize| {
        let apples = format!("\n{}", "*".repeat(200)).repeat(rows);
        let rules = "rules.twists = ['magnet', 'peaceful']\nreplay.moves = ['150R']";
        let floor = format!("\n{}", ".".repeat(200)).repeat(5);
        let toml = format!("map = '''>1{}{floor}{apples}'''\n{rules}", ".".repeat(198));
        Level::parse_and_play(&toml).unwrap().1.work()
    };
    assert_eq!(work(1), work(200));
}

#[test]
fn a_seek_finds_the_world_that_the_moves_lead_to() {
    let mut timeline = loaded(&moving_apples(3000).replace("3000R", "700R 900U 1400L"));
    let level = timeline.level().clone();
    for step in [3000, 0, 1600, 699, 700, 701, 2999] {
        let mut world = level.world(0);
        let mut playback = Playback::new(&level.replay.as_ref().unwrap().moves);
        while world.steps() < step && playback.step(&mut world) {}
        assert!(seek(&mut timeline, step) == (world, 1), "step {step}");
    }
}

#[test]
fn on_a_huge_board_memory_is_bounded_and_a_step_back_takes_one_frame() {
    let toml =
        "size = '1000x1000'\nrules = { growth = 0, wrap = true }\nreplay.moves = ['5000000R']";
    let mut timeline = loaded(toml);
    assert!(timeline.end().work() > 30 * FRAME_WORK);
    for far in [1_234_567, 4_000_001, 2_700_000] {
        assert_eq!(seek(&mut timeline, far).0.steps(), far);
        for step in (far - 5..far).rev() {
            let (world, frames) = seek(&mut timeline, step);
            assert_eq!((world.steps(), frames), (step, 1));
        }
        assert!(timeline.bytes() <= 64 << 20);
    }
}
