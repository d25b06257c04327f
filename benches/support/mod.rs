//! What the benchmarks share. They print lines of JSON, which `benches/run` makes into a table.

// Each benchmark uses only some of it.
#![allow(dead_code)]

use std::time::Duration;

use cpu_time::ThreadTime;
use glam::ivec2;
use grass_snake::app::{App, Input, Key, Launch};
use grass_snake::level::Level;
use grass_snake::save::Save;
use grass_snake::view::WindowMetrics;
use serde_json::json;

pub const FRAME: Duration = Duration::from_micros(16_667);

pub fn launch(level: Level) -> App {
    let launch = Launch {
        level: Some(level),
        ..Launch::default()
    };
    let mut app = App::new(launch, Save::default());
    app.frame(
        &[Input::Window(WindowMetrics::new(ivec2(1280, 720), 1.0))],
        FRAME,
    );
    app
}

pub fn press(app: &mut App, key: Key) {
    app.frame(&[Input::Key(key)], Duration::ZERO);
}

/// Moves the focus to the menu item with this label, and presses it.
pub fn choose(app: &mut App, label: &str) {
    let down = [Input::Key(Key::Down)];
    let is_found = (0..40).any(|_| app.frame(&down, Duration::ZERO).status.contains(label));
    assert!(is_found, "no {label} in the menu");
    press(app, Key::Enter);
}

/// Measures processor time, so that other programs do not affect the 99th percentile.
pub fn timed(work: impl FnOnce()) -> Duration {
    let start = ThreadTime::now();
    work();
    start.elapsed()
}

/// Prints the median and the 99th percentile as a line of JSON.
pub fn report(name: &str, times: impl IntoIterator<Item = Duration>) {
    let mut times = Vec::from_iter(times);
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3;
    let record = json!({ "name": name, "median_ms": at(50), "p99_ms": at(99) });
    println!("{record}");
}
