//! A level of nSnake.

#![no_main]

use grass_snake::level::{self, ForeignFormat, Level};
use grass_snake_fuzz::check_opened;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let read = ForeignFormat::Nsnake.read(text);
    // Fences, codes and the keys of our own files are looked for before nSnake's markers.
    let other_forms = ["\0", "`", "~~~", "code", "export"];
    let is_plain =
        !other_forms.iter().any(|mark| text.contains(mark)) && level::unpack(text).is_err();
    if is_plain && let Ok((level, _)) = &read {
        let untidy = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        assert_eq!(Level::from_text(&untidy).as_ref(), Ok(level));
    }
    check_opened(text, read);
});
