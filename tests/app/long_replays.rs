//! Replays that take many frames to load.

use glam::vec2;
use grass_snake::app::{Input, Launch, PadButton, Pointer, Request};
use grass_snake::level::{Level, Timeline};
use grass_snake::save::{Run, Save};

use crate::menus::open;
use crate::player::*;

const STEPS: u64 = 600_000;

fn circling(moves: &str) -> String {
    let map = "map = '''\n>1....\n#.....\n......'''";
    format!("{map}\nrules = {{ wrap = true, apples = 0 }}\nreplay.moves = ['{moves}']")
}

fn long_replay() -> String {
    circling(&format!("{STEPS}R"))
}

fn code(toml: &str) -> String {
    Timeline::read(toml).unwrap().level().to_code()
}

fn pasting(text: &str) -> Player {
    let mut player = Player::in_mode("garden");
    player.send(&[Input::Opened(text.into())]);
    player
}

fn long_run(unfinished: bool) -> Run {
    Run {
        id: 7,
        title: "Marathon".into(),
        time_ms: 135 * STEPS,
        unfinished,
        code: code(&long_replay()),
        ..Run::default()
    }
}

fn launching(run: Run, link: Option<String>) -> Player {
    let launch = Launch {
        runs: vec![run],
        link,
        ..Launch::default()
    };
    Player::launch(launch, Save::default())
}

#[track_caller]
fn load(player: &mut Player) {
    player.expect("Loading");
    player.wait_until(|player| !player.says("Loading"));
}

#[test]
fn a_short_replay_opens_in_the_same_frame_and_a_long_one_shows_its_progress() {
    pasting(&circling("5000R")).expect("Watch");

    let mut player = pasting(&circling("3000000R"));
    player.wait_until(|player| player.says("Loading, 50%"));
    assert!(!player.frame.still);
    load(&mut player);
    player.expect("Watch");
}

#[test]
fn escape_a_tap_and_the_b_button_cancel_and_leave_the_game_as_it_was() {
    let cancels: [fn(&mut Player); 3] = [
        |player| player.press("Escape"),
        |player| player.tap(Pointer::Finger(0), vec2(5.0, 700.0)),
        |player| player.send(&[Input::Pad(0, PadButton::Back)]),
    ];
    for cancel in cancels {
        let mut player = Player::running("");
        player.take_steps(2);
        let before = player.app.world().clone();
        player.send(&[Input::Opened(long_replay())]);
        player.expect("Loading");
        cancel(&mut player);
        player.wait(30);
        player.expect("Paused");
        assert_eq!(*player.app.world(), before);
    }
}

#[test]
fn a_replay_that_is_too_much_work_is_refused_in_the_same_frame() {
    let rules = "rules = { apples = 1000, twists = ['winged', 'peaceful'] }";
    pasting(&format!(
        "size = '100x100'\n{rules}\nreplay.moves = ['100000000R']"
    ))
    .expect("too much work: it has 100000000 steps, and its rules allow ");
}

#[test]
fn a_mistake_at_the_end_of_a_long_replay_is_named_with_its_line() {
    let mut player = pasting(&circling(&format!("{STEPS}R D 5L")));
    load(&mut player);
    player.expect("Line 6");
    assert!(!player.says("Watch"));
}

#[test]
fn a_long_run_is_continued_at_launch_and_then_the_link_opens() {
    let mut player = launching(long_run(true), Some(code(&circling("900000R"))));
    load(&mut player);
    player.expect("Watch");
    assert_eq!(player.app.own_world().steps(), STEPS);
    assert!(!player.requests.contains(&Request::ForgetAddress));
    let runs = player.runs();
    assert_eq!(runs.len(), 1);
    assert_eq!(
        Level::from_code(&runs[0].code),
        Level::parse(&long_replay())
    );
}

#[test]
fn cancelling_or_closing_while_a_run_loads_keeps_the_run() {
    for inputs in [vec![Input::Closing], vec![key("Escape"), Input::Closing]] {
        let mut player = launching(long_run(true), None);
        player.expect("Loading");
        player.send(&inputs);
        let mut player = player.relaunch();
        load(&mut player);
        assert_eq!(player.steps(), STEPS);
    }
}

#[test]
fn a_long_stored_run_loads_once_and_is_then_raced_at_once() {
    let mut player = launching(long_run(false), None);
    open(&mut player, &["Replays"]);
    player.choose("Marathon");
    load(&mut player);
    player.press("Down Enter");
    player.expect("Ready. Score 0. Best 0. Tied.");
}

#[test]
fn a_long_race_is_continued_with_its_ghost() {
    let run = Run {
        ghost: Some(code(&circling("5000000R"))),
        ..long_run(true)
    };
    let mut player = launching(run, None);
    load(&mut player);
    assert_eq!(player.steps(), STEPS);
    player.press("Enter");
    player.take_steps(1);
    player.expect("Tied");
}

#[test]
fn a_step_back_from_the_end_takes_one_frame() {
    let mut player = pasting(&long_replay());
    load(&mut player);
    player.press("Enter Space");
    let track = player.app.targets()[3];
    player.tap(Pointer::Mouse, (track.max - 2).as_vec2());
    assert_eq!(player.steps(), STEPS);
    for back in 1..10 {
        player.press("Left");
        assert_eq!(player.steps(), STEPS - back);
    }
}

#[test]
fn a_very_long_game_is_rewound_across_frames_and_that_can_be_cancelled() {
    let run = Run {
        code: code(&circling(&format!("{STEPS}R 2R D L"))),
        ..long_run(true)
    };
    let mut player = launching(run, None);
    load(&mut player);
    player.press("Enter");
    player.wait_until(|player| !player.is_alive());
    player.finish();
    let crash = player.steps();
    player.press("Z");
    player.expect("Loading");
    player.press("Escape");
    assert_eq!(player.steps(), crash);
    player.press("Z");
    load(&mut player);
    assert!(player.is_alive());
    assert!((crash - 50..crash).contains(&player.steps()));
}
