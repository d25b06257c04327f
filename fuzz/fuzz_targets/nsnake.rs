//! A level of nSnake.

#![no_main]

use grass_snake::level::{ForeignFormat, Level};
use grass_snake_fuzz::check_opened;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let read = ForeignFormat::Nsnake.read(text);
    if let Ok((level, _)) = &read {
        let untidy = format!("\u{feff}{}", text.replace('\n', " \r\n\r\n"));
        assert_eq!(Level::from_text(&untidy).as_ref(), Ok(level));
    }
    check_opened(text, read);
});
