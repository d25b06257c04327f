//! Share codes.

use grass_snake::level::{Level, MAX_BYTES};
use grass_snake::rules::{Cell, Rules};

use crate::CORNER;

/// The same file, packed by zlib.
const CODE: &str = include_str!("../fixtures/corner.code").trim_ascii();

#[test]
fn codes_and_links_open_however_they_were_pasted() {
    let level = Level::parse(CORNER).unwrap();
    let (start, end) = CODE.split_at(30);
    let pasted = [
        level.to_code(),
        CODE.into(),
        format!("https://example.org/snake/?mode=rush#{CODE}"),
        format!(" <https://example.org/#{start}\r\n  {end}>.\n"),
    ];
    for text in pasted {
        assert_eq!(Level::from_code(&text).as_ref(), Ok(&level), "{text}");
    }
}

#[test]
fn a_bad_code_says_what_is_wrong() {
    let message = |code: &str| Level::from_code(code).unwrap_err().cause.to_string();
    for length in 16..CODE.len() {
        assert!(message(&CODE[..length]).contains("cut off"), "{length}");
    }
    assert!(message("https://example.org/snake/").contains("`#`"));
}

#[test]
fn a_code_may_unpack_to_the_limit_but_not_past_it() {
    let mut level = Level::empty(Cell::splat(9), Rules::default());
    level.name = "a".into();
    level.name += &"a".repeat(MAX_BYTES - level.to_toml().len());
    assert!(Level::from_code(&level.to_code()).is_ok());
    for excess in ["a", "much more"] {
        level.name += excess;
        assert!(
            Level::from_code(&level.to_code())
                .unwrap_err()
                .cause
                .to_string()
                .contains("16 MiB")
        );
    }
}

#[test]
fn a_very_long_game_still_makes_a_code_that_opens() {
    let laps = "16R 16D 16L 16U".repeat(MAX_BYTES / 64);
    let rules = "size = '20x20'\nrules = { wrap = true, apples = 0 }";
    let level = Level::parse(&format!("{rules}\nreplay.moves = ['{laps}']")).unwrap();
    assert!(Level::from_code(&level.to_code()) == Ok(level));
}
