//! Measures how fast `verify` plays a replay, with a short snake and with a long one.

use std::hint::black_box;
use std::time::{Duration, Instant};

use grass_snake::level::{Level, Moves};
use grass_snake::rules::Direction::{Down, Right};
use serde_json::json;

const SIDE: usize = 400;
const LAPS: usize = 125;
const RUNS: usize = 5;

fn main() {
    for length in [10, 100_000] {
        let replay = replay(length);
        let best = (0..RUNS).map(|_| verify(&replay, length)).min().unwrap();
        let rate = (LAPS * SIDE * SIDE) as f64 / best.as_secs_f64();
        println!("{}", json!({ "length": length, "steps_a_second": rate }));
    }
}

/// Times all that the command does with the text of a file: reading it, and playing its moves.
fn verify(replay: &str, length: usize) -> Duration {
    let start = Instant::now();
    let (_, end) = Level::parse_and_play(black_box(replay)).unwrap();
    let time = start.elapsed();
    assert_eq!(end.steps(), (LAPS * SIDE * SIDE) as u64);
    assert_eq!(end.snakes()[0].len(), length);
    time
}

/// A snake that tours a wrapping board: along each row, and down from its last cell to the next.
fn replay(length: usize) -> String {
    let position = |index: usize| (index / SIDE, (index - index / SIDE) % SIDE);
    let mut rows = vec![vec!['.'; SIDE]; SIDE];
    for index in 0..length {
        let (y, x) = position(index);
        rows[y][x] = match index + 1 {
            next if next == length => '1',
            next if next % SIDE == 0 => 'v',
            _ => '>',
        };
    }
    let map: Vec<String> = rows.into_iter().map(String::from_iter).collect();
    let row: Moves = (0..SIDE)
        .map(|step| {
            if (length + step).is_multiple_of(SIDE) {
                Down
            } else {
                Right
            }
        })
        .collect();
    format!(
        "map = '''\n{}'''\nrules = {{ wrap = true, apples = 0 }}\nreplay.moves = ['{}']",
        map.join("\n"),
        format!("{row} ").repeat(LAPS * SIDE)
    )
}
