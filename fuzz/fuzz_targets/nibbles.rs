//! A level of GNOME Nibbles, as it is and filled up to the size that one must have.

#![no_main]

use grass_snake::level::{ForeignFormat, Level};
use grass_snake_fuzz::check_opened;

libfuzzer_sys::fuzz_target!(|text: &str| {
    check_opened(text, ForeignFormat::Nibbles.read(text));
    // Filled with wall, the floor is small and quick to play on.
    let rows = text.lines().chain([""; 66]).take(66);
    let full: String = rows.map(|row| format!("{row:b<92}\n")).collect();
    let read = ForeignFormat::Nibbles.read(&full);
    if read.is_ok() {
        assert_eq!(Level::open(&full.replace('\n', " \r\n")), read);
    }
    check_opened(&full, read);
});
