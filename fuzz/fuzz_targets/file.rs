//! A whole file of ours.

#![no_main]

use grass_snake::level::Level;
use grass_snake_fuzz::{check, is_costly};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if !is_costly(text) {
        check(text, Level::parse(text));
    }
});
