//! The time to open, edit, store and play the largest level.

mod support;

use std::time::{Duration, SystemTime};

use glam::vec2;
use grass_snake::app::{App, Input, Pointer, PointerPhase};
use grass_snake::level;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Dice};

use support::{FRAME, choose, launch, press, report, timed};

const ROUNDS: usize = 5;

fn main() {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap();
    let mut dice = Dice::seed_from_u64(now.as_secs());
    let mut times: [Vec<Duration>; 5] = Default::default();
    for _ in 0..ROUNDS {
        let [playing, opening, strokes, resting, trying] = &mut times;
        let level = [Input::Opened(rocks(&mut dice))];
        let mut app = launch(level::mode("garden").unwrap());
        playing.push(frame(&mut app, &level));
        press(&mut app, "Escape");
        choose(&mut app, "Level editor");
        opening.push(frame(&mut app, &level));

        // Mirrored four ways, and as far out as the view goes.
        ["X", "X", "X"].iter().for_each(|key| press(&mut app, key));
        app.frame(&[Input::Wheel(-20)], FRAME);
        for shape in ["P", "L", "R", "B"] {
            press(&mut app, shape);
            let path = [PointerPhase::Down]
                .into_iter()
                .chain([PointerPhase::Move; 58]);
            for (stroke, step) in path.chain([PointerPhase::Up]).zip(0_u8..) {
                let at = vec2(200.0, 100.0) + f32::from(step) * vec2(15.0, 9.0);
                let at = at + vec2(0.0, dice.random_range(-40.0..40.0));
                strokes.push(frame(
                    &mut app,
                    &[Input::Pointer(Pointer::Mouse, stroke, at)],
                ));
            }
            strokes.push(frame(&mut app, &[Input::Undo]));
        }
        press(&mut app, "Y");
        resting.extend((0..120).map(|_| frame(&mut app, &[])).max());
        trying.push(frame(&mut app, &[Input::Key("T".into())]));
    }
    let names = [
        "opening a 1,000×1,000 level to play",
        "opening it in the editor",
        "a frame of drawing on it, zoomed out",
        "the frame that stores it, once the hand rests",
        "trying it",
    ];
    (names.into_iter().zip(times)).for_each(|(name, times)| report(name, times));
}

fn frame(app: &mut App, inputs: &[Input]) -> Duration {
    timed(|| drop(app.frame(inputs, FRAME)))
}

/// One cell in five is a wall.
fn rocks(dice: &mut Dice) -> String {
    let mut cell = |_| if dice.random_ratio(1, 5) { '#' } else { '.' };
    let mut row = |_| String::from_iter((0..1000).map(&mut cell));
    let mut rows = Vec::from_iter((0..1000).map(&mut row));
    rows[500].replace_range(500..510, ">>1.......");
    format!("map = '''\n{}'''", rows.join("\n"))
}
