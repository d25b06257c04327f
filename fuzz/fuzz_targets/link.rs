//! Whatever is pasted: a message, the packed bytes of a code, or words after a good link.

#![no_main]

use std::sync::LazyLock;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use grass_snake::level::{self, Level};
use grass_snake_fuzz::{check, check_opened, is_costly};

const CODE: &str = include_str!("../../tests/fixtures/corner.code");
static LEVEL: LazyLock<Level> = LazyLock::new(|| Level::from_code(CODE).unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let words = String::from_utf8_lossy(bytes);
    paste(&words);
    paste(&level::decode(bytes));
    paste(&BASE64_URL_SAFE_NO_PAD.encode(bytes));
    let message = format!("https://example.org/#{CODE} {words}");
    assert_eq!(Level::from_code(&message).as_ref(), Ok(&*LEVEL));
});

fn paste(text: &str) {
    match level::unpack(text) {
        Ok(file) if is_costly(&file) => {}
        Ok(file) => {
            let read = Level::from_code(text);
            if let Ok(level) = &read {
                assert_eq!(Level::from_text(&level.to_code()), read);
            }
            check(&file, read);
        }
        Err(_) if is_costly(text) => {}
        Err(_) => check_opened(text, Level::open(text)),
    }
}
