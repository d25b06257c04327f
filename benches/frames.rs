//! Measures the time to build a frame and to seek in a replay.

mod support;

use std::time::Duration;

use glam::{IVec2, ivec2, vec2};
use grass_snake::app::Key;
use grass_snake::app::{App, Input, Pointer, PointerPhase};
use grass_snake::level::{self, Level, Replay};
use grass_snake::rules::{Direction, Rules};
use serde_json::json;

use support::{FRAME, choose, launch, press, report, timed};

const ROUNDS: usize = 10;
const SWEEP_STEPS: i32 = 44;
const HEAVY: &str = "size = '100x100'
rules = { growth = 0, apples = 1000, twists = ['winged', 'magnet', 'keys', 'peaceful'] }
replay.moves = ['100000R']";
const HUGE: &str = "size = '1000x1000'
rules = { growth = 0, wrap = true }
replay.moves = ['10000000R']";

fn main() {
    crowded_boards();

    let mut app = launch(circling(40_000));
    press(&mut app, Key::Enter);
    let seeks = (0..300).map(|i| timed(|| scrub(&mut app, (i * 37 % 101) as f32 / 100.0)));
    report("a seek in a replay of 40,000 steps", seeks);

    long_replay("100,000 steps with 1,000 moving apples", HEAVY);
    long_replay("10,000,000 steps on 1,000×1,000", HUGE);

    for mode in ["Garden", "Arcade", "Meadow"] {
        let mut app = launch(level::mode(mode).unwrap());
        press(&mut app, Key::Backspace);
        choose(&mut app, "Demo");
        for _ in 0..8 {
            press(&mut app, Key::Up);
        }
        let name = format!("building a frame of the fastest demo of {mode}");
        report(&name, frames(&mut app, 60));
    }
}

/// Measures every frame of loading a replay, of far seeks, and of steps back after each of those.
fn long_replay(name: &str, toml: &str) {
    let mut app = launch(level::mode("Garden").unwrap());
    let opening = timed(|| drop(app.frame(&[Input::Opened(toml.into())], FRAME)));
    report(&format!("the frame that opens {name}"), [opening]);
    let mut loading = Vec::new();
    let mut is_loading = true;
    while is_loading {
        loading.push(timed(|| {
            is_loading = app.frame(&[], FRAME).status.contains("Loading")
        }));
    }
    report(&format!("a frame of loading {name}"), loading);

    press(&mut app, Key::Enter);
    press(&mut app, Key::Space);
    let mut seeks = Vec::new();
    let mut steps_back = Vec::new();
    for i in 1..=30 {
        let from = app.world().steps();
        // The ends of the track are left out, as there is no step back from the start.
        let share = (10 + i * 37 % 81) as f32 / 100.0;
        seeks.push(timed(|| scrub(&mut app, share)));
        seeks.extend(frames_at(&mut app, from));
        for _ in 0..10 {
            let from = app.world().steps();
            let press = timed(|| press(&mut app, Key::Left));
            steps_back.push(press + frames_at(&mut app, from).into_iter().sum());
        }
    }
    report(&format!("a frame of a far seek in {name}"), seeks);
    report(&format!("a step back in {name}"), steps_back);
}

/// Times the frames until the replay has left `step`.
fn frames_at(app: &mut App, step: u64) -> Vec<Duration> {
    let mut times = Vec::new();
    while app.world().steps() == step {
        times.extend(frames(app, 1));
    }
    times
}

/// Measures a full board and a huge one in turns, as the second's target is relative to the first.
fn crowded_boards() {
    // The long snake's head is in mid-row, so that the board fills the view.
    let levels = [
        sweep(ivec2(45, 30), 1305),
        sweep(ivec2(1000, 1000), 500_500),
    ];
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        for (level, times) in levels.iter().zip(&mut times) {
            let mut app = launch(level.clone());
            press(&mut app, Key::Enter);
            times.extend(frames(&mut app, 300));
            assert!((30..SWEEP_STEPS as u64).contains(&app.world().steps()));
        }
    }
    for ((name, level), times) in ["full", "huge"].into_iter().zip(levels).zip(times) {
        report(name, times);
        println!("{}", json!({ "board": name, "code": level.to_code() }));
    }
}

fn frames(app: &mut App, count: usize) -> impl Iterator<Item = Duration> {
    (0..count).map(|_| timed(|| drop(app.frame(&[], FRAME))))
}

/// Clicks the replay's seek bar at `share` of its length.
fn scrub(app: &mut App, share: f32) {
    let track = app.targets()[3];
    let at = track.min.as_vec2() + (track.size() - 1).as_vec2() * vec2(share, 0.5);
    app.frame(
        &[PointerPhase::Down, PointerPhase::Up]
            .map(|phase| Input::Pointer(Pointer::Mouse, phase, at)),
        FRAME,
    );
}

/// A snake that has swept a board of apples row by row, and goes on eating at every step.
fn sweep(size: IVec2, length: i32) -> Level {
    let segment = |index: i32| match ((index + 1) % size.x == 0, index / size.x % 2) {
        (true, _) => ('v', Direction::Down),
        (false, 0) => ('>', Direction::Right),
        (false, _) => ('<', Direction::Left),
    };
    let symbol = |x: i32, y: i32| match y * size.x + [x, size.x - 1 - x][y as usize % 2] {
        index if index >= length => '*',
        index if index == length - 1 => '1',
        index => segment(index).0,
    };
    let row = |y| String::from_iter((0..size.x).map(|x| symbol(x, y)));
    let map = Vec::from_iter((0..size.y).map(row)).join("\n");
    let mut level = Level::parse(&format!("map = '''\n{map}'''")).unwrap();
    let moves = (0..SWEEP_STEPS).map(|step| segment(length - 1 + step).1);
    level.replay = Some(Replay {
        moves: vec![moves.collect()],
        ..Replay::default()
    });
    level
}

/// A replay of a snake that goes round a small square and never grows.
fn circling(steps: usize) -> Level {
    let mut level = Level::empty(
        ivec2(30, 30),
        Rules {
            growth: 0,
            ..Rules::default()
        },
    );
    let moves = (0..steps)
        .map(|step| Direction::ALL[step / 3 % 4])
        .collect();
    level.replay = Some(Replay {
        moves: vec![moves],
        ..Replay::default()
    });
    level
}
