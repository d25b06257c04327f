//! The moves of one snake or two, with `|` between them.

#![no_main]

use grass_snake::level::Level;
use grass_snake_fuzz::check;

/// With no wrapping and no portal, even the longest straight line soon ends in a crash.
const MAPS: [&str; 2] = [".*...\n>1.#.\n...*.", ".*...\n>1.2<\n...*."];

libfuzzer_sys::fuzz_target!(|moves: &str| {
    let map = MAPS[usize::from(moves.contains('|'))];
    let moves = moves.replace('|', "''', '''");
    let text = format!("map = '''{map}'''\nreplay.moves = ['''{moves}''']");
    let read = Level::parse(&text);
    if let Ok(level) = &read {
        // A code spells its moves in another way.
        assert_eq!(Level::from_code(&level.to_code()), read);
    }
    check(&text, read);
});
