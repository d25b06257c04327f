//! Measures memory over a simulated hour of Garden on autopilot. It runs on Linux only.

mod support;

use std::fs;

use grass_snake::app::Key;
use grass_snake::level;
use grass_snake::rules::Outcome;
use serde_json::json;

use support::{FRAME, launch, press};

fn main() {
    let mut app = launch(level::mode("garden").unwrap());
    press(&mut app, Key::B);
    let mut minutes = Vec::new();
    let mut games = 0;
    for _ in 0..60 {
        for _ in 0..3600 {
            app.frame(&[], FRAME);
        }
        minutes.push(allocated_bytes().expect("/proc tells a program's memory"));
        if app.world().outcome() != Outcome::Playing {
            games += 1;
            press(&mut app, Key::R);
            press(&mut app, Key::B);
        }
    }
    assert!(games > 0, "the bot finished no game");
    println!("{}", json!({ "minutes": minutes, "games": games }));
}

fn allocated_bytes() -> Option<u64> {
    let rollup = fs::read_to_string("/proc/self/smaps_rollup").ok()?;
    let (_, rest) = rollup.split_once("Anonymous:")?;
    let kibibytes = rest.split_whitespace().next()?;
    Some(kibibytes.parse::<u64>().ok()? * 1024)
}
