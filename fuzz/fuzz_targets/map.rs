//! A map that is always a rectangle, under any twists and goal, for the game and for the editor.

#![no_main]

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use grass_snake::level::{Level, UnvalidatedLevel};
use grass_snake::rules::Twist;
use grass_snake_fuzz::check;

const GOALS: [&str; 5] = [
    "fill",
    "last alive",
    "duel",
    "2 apples",
    "1 apple, then burrow",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [width, wrap, goal, one, other, cells @ ..] = bytes else {
        return;
    };
    let rows = cells.chunks_exact(usize::from(width % 16) + 1);
    let map: String = rows
        .map(|row| String::from_utf8_lossy(row) + "\n")
        .collect();
    let twists = [one, other].map(|&twist| Twist::ALL.get(usize::from(twist % 32)));
    let twists: Vec<_> = twists.iter().flatten().map(|twist| twist.name()).collect();
    let wrap = wrap % 2 == 1;
    let goal = GOALS[usize::from(*goal) % GOALS.len()];
    let text =
        format!("map = '''{map}'''\n[rules]\nwrap = {wrap}\ngoal = '{goal}'\ntwists = {twists:?}");
    check(&text, Level::parse(&text));
    let packed = miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 0);
    if let Ok(unvalidated) = UnvalidatedLevel::from_code(&BASE64_URL_SAFE_NO_PAD.encode(packed)) {
        let layout = unvalidated.layout.clone();
        assert_eq!(
            UnvalidatedLevel::from_code(&unvalidated.into_code())
                .unwrap()
                .layout,
            layout
        );
    }
});
