//! Measures the time to open, edit, store and play the largest level.

mod support;

use std::time::{Duration, SystemTime};

use glam::vec2;
use grass_snake::app::{App, Input, Key, Pointer, PointerPhase};
use grass_snake::edit::EditableLevel;
use grass_snake::level::{self, Level, UnvalidatedLevel};
use grass_snake::save::{LevelSummary, StoredLevel};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use support::{FRAME, choose, launch, press, report, timed};

const ROUNDS: usize = 5;

fn main() {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(now.as_secs());
    let mut times: [Vec<Duration>; 5] = Default::default();
    for _ in 0..ROUNDS {
        let [playing, opening, drawing, autosaving, playtesting] = &mut times;
        let level = [Input::Opened(rocky_level(&mut rng))];
        let mut app = launch(level::mode("garden").unwrap());
        playing.push(frame(&mut app, &level));
        press(&mut app, Key::Escape);
        choose(&mut app, "Level editor");
        opening.push(frame(&mut app, &level));

        // Turn on four-way mirroring, and zoom all the way out.
        for _ in 0..3 {
            press(&mut app, Key::X);
        }
        app.frame(&[Input::Wheel(-20)], FRAME);
        for shape in [Key::P, Key::L, Key::R, Key::B] {
            press(&mut app, shape);
            let path = [PointerPhase::Down]
                .into_iter()
                .chain([PointerPhase::Move; 58]);
            for (phase, step) in path.chain([PointerPhase::Up]).zip(0_u8..) {
                let at = vec2(200.0, 100.0) + f32::from(step) * vec2(15.0, 9.0);
                let at = at + vec2(0.0, rng.random_range(-40.0..40.0));
                drawing.push(frame(
                    &mut app,
                    &[Input::Pointer(Pointer::Mouse, phase, at)],
                ));
            }
            drawing.push(frame(&mut app, &[Input::Undo]));
        }
        press(&mut app, Key::Y);
        autosaving.extend((0..120).map(|_| frame(&mut app, &[])).max());
        playtesting.push(frame(&mut app, &[Input::Key(Key::T)]));
    }
    let names = [
        "opening a 1,000×1,000 level to play",
        "opening it in the editor",
        "a frame of drawing on it, zoomed out",
        "the frame that autosaves it",
        "starting a playtest of it",
    ];
    for (name, times) in names.into_iter().zip(times) {
        report(name, times);
    }
    report(
        "the slowest frame in 5 s of playing it, which stores the game",
        (0..ROUNDS).filter_map(|_| slowest_frame_of_play(&rocky_level(&mut rng))),
    );
    report(
        "opening My levels with 50 such levels",
        open_my_levels(&rocky_level(&mut rng)),
    );
}

fn slowest_frame_of_play(toml: &str) -> Option<Duration> {
    let mut app = launch(Level::parse(toml).unwrap());
    press(&mut app, Key::Right);
    let slowest = (0..300).map(|_| frame(&mut app, &[])).max();
    assert!(app.frame(&[], FRAME).in_play);
    slowest
}

fn open_my_levels(toml: &str) -> Vec<Duration> {
    let level = EditableLevel::new(UnvalidatedLevel::of(Level::parse(toml).unwrap()));
    let stored = StoredLevel {
        summary: Some(LevelSummary::of(&level)),
        code: level.to_unvalidated().into_code(),
        ..StoredLevel::default()
    };
    let copy = |id| StoredLevel {
        id,
        ..stored.clone()
    };
    let open = |_| {
        let mut app = launch(level::mode("garden").unwrap());
        app.frame(&[Input::StoredLevels((1..=50).map(copy).collect())], FRAME);
        press(&mut app, Key::Escape);
        timed(|| choose(&mut app, "Level editor"))
    };
    (0..ROUNDS).map(open).collect()
}

fn frame(app: &mut App, inputs: &[Input]) -> Duration {
    timed(|| drop(app.frame(inputs, FRAME)))
}

/// The text of a 1,000×1,000 level in which one cell in five is a wall, except ahead of the start.
fn rocky_level(rng: &mut Xoshiro256PlusPlus) -> String {
    let mut cell = |_| if rng.random_ratio(1, 5) { '#' } else { '.' };
    let mut row = |_| String::from_iter((0..1000).map(&mut cell));
    let mut rows = Vec::from_iter((0..1000).map(&mut row));
    rows[500].replace_range(500..600, &format!("{:.<100}", ">>1"));
    format!("map = '''\n{}'''", rows.join("\n"))
}
