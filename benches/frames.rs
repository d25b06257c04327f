//! The time to build a frame and to seek in a replay. Run with `cargo bench --bench frames`.

use std::time::{Duration, Instant};

use glam::{ivec2, vec2};
use grass_snake::app::{App, Input, Launch, Pointer, Stroke};
use grass_snake::level::{self, Level, Replay};
use grass_snake::rules::{Direction, Rules};
use grass_snake::save::Save;
use grass_snake::view::Screen;

const FRAME: Duration = Duration::from_micros(16_667);

fn main() {
    for (name, side, steps) in [
        ("45×30, nearly full", ivec2(45, 30), 1300),
        ("1000×1000, 500,000 long", ivec2(1000, 1000), 500_000),
    ] {
        let mut app = launch(sweep(side, steps));
        press(&mut app, "Enter");
        scrub(&mut app, 1.0);
        press(&mut app, "Space");
        (0..40).for_each(|_| press(&mut app, "Left"));
        press(&mut app, "Space");
        report(
            name,
            (0..300).map(|_| timed(|| drop(app.frame(&[], FRAME)))),
        );
    }

    let mut app = launch(circling(40_000));
    press(&mut app, "Enter");
    report(
        "seek in 40,000 steps",
        (0..300).map(|i| timed(|| scrub(&mut app, (i * 37 % 101) as f32 / 100.0))),
    );

    for mode in ["garden", "arcade", "meadow"] {
        let mut app = launch(level::mode(mode).unwrap());
        "Backspace Up Up Up Enter Up Up Up Up Up Up Up Up"
            .split(' ')
            .for_each(|key| press(&mut app, key));
        report(
            &format!("fastest demo of {mode}"),
            (0..60).map(|_| timed(|| drop(app.frame(&[], FRAME)))),
        );
    }
}

fn launch(level: Level) -> App {
    let mut app = App::new(
        Launch {
            level: Some(level),
            ..Launch::default()
        },
        Save::default(),
    );
    app.frame(&[Input::Screen(Screen::new(ivec2(1280, 720), 1.0))], FRAME);
    app
}

fn press(app: &mut App, key: &str) {
    app.frame(&[Input::Key(key.into())], Duration::ZERO);
}

fn scrub(app: &mut App, share: f32) {
    let track = app.targets()[3];
    let at = track.min.as_vec2() + (track.size() - 1).as_vec2() * vec2(share, 0.5);
    app.frame(
        &[Stroke::Down, Stroke::Up].map(|stroke| Input::Pointer(Pointer::Mouse, stroke, at)),
        FRAME,
    );
}

/// A snake that grows on every step as it sweeps a board of apples, row by row.
fn sweep(size: glam::IVec2, steps: i32) -> Level {
    let row = |y| {
        (0..size.x)
            .map(|x| if x + y == 0 { '1' } else { '*' })
            .collect::<String>()
    };
    let map: Vec<_> = (0..size.y).map(row).collect();
    let mut level = Level::parse(&format!("map = '''\n{}'''", map.join("\n"))).unwrap();
    let way = |step: i32| match (step % size.x == 0, step / size.x % 2) {
        (true, _) => Direction::Down,
        (false, 0) => Direction::Right,
        (false, _) => Direction::Left,
    };
    level.replay = Some(Replay {
        moves: vec![(1..=steps).map(way).collect()],
        ..Replay::default()
    });
    level
}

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

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn report(name: &str, times: impl Iterator<Item = Duration>) {
    let mut times: Vec<_> = times.collect();
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3;
    println!(
        "{name}: median {:.2} ms, 99th percentile {:.2} ms",
        at(50),
        at(99)
    );
}
