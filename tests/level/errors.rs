//! Every mistake in a file is refused with its line and its cause.

use grass_snake::level::{self, Level};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::CORNER;

#[track_caller]
fn assert_refused(text: &str, line: usize, cause: &str) {
    let error = Level::parse(text).unwrap_err();
    assert!(
        error.line == Some(line) && error.cause.to_string().contains(cause),
        "{error}"
    );
}

#[test]
fn each_mistake_is_named_with_its_line() {
    let mistakes = [
        (
            "format = 1",
            "format = 0",
            1,
            "expected the number 1 for `format`",
        ),
        ("format = 1", "format = 12\nfuture = true", 1, "format 12"),
        ("format = 1", "format = 2", 1, "upgrade"),
        (
            "name =",
            "nmae =",
            2,
            "unknown key `nmae`; expected one of format, name",
        ),
        ("\"Corner\"", "Corner", 2, "not valid TOML"),
        ("\"Corner\"", "5", 2, "expected text"),
        ("name = \"Corner\"", "size = '5x5'", 2, "found both"),
        (">1..*", ">1.?*", 5, "`?` on [7, 1]"),
        (">1..*", ">1.é*", 5, "`é` on [7, 1]"),
        (">1..*", ">1. *", 5, "` ` on [7, 1]"),
        (">1..*", ">17.*", 5, "1 to 6"),
        (">1..*", ">1A.*", 5, "`A` on [6, 1] has no other end"),
        (">1..*", ">1aa*", 5, "no entrance"),
        (">1..*", ">1AAa", 5, "third end"),
        (">1..*", ">1VV*", 5, "`V` on [6, 1]"),
        (">1..*", ">1.1*", 5, "twice"),
        (">1..*", ">1<.*", 5, "two body cells"),
        (">>1", "...", 3, "expected a snake's head"),
        ("##....", "##..><", 6, "leads to no head"),
        (
            "##....",
            "##...",
            6,
            "expected 10 cells as in the first row, found 9",
        ),
        ("*.\n", "*.\n\n \n..\n", 8, "found 2"),
        ("wrap = true", "wrap = 'yes'", 10, "true or false"),
        ("wrap = true", "warp = true", 10, "unknown key `warp`"),
        (
            "wrap = true",
            "twists = ['stone']",
            10,
            "twist `stone`; expected one of stones, portals",
        ),
        ("wrap = true", "twists = 'night'", 10, "a list"),
        (
            "wrap = true",
            "twists = ['shield', 'magnet']",
            10,
            "`magnet` and `shield` do not go",
        ),
        (
            "wrap = true",
            "twists = ['mirror']",
            10,
            "`mirror` needs room",
        ),
        (
            "wrap = true",
            "goal = 'duel'\ntwists = ['peaceful']",
            11,
            "`peaceful` needs a goal",
        ),
        ("wrap = true", "goal = '0 apples'", 10, "\"last alive\""),
        ("wrap = true", "apples = 1", 11, "duplicate"),
        ("apples = 0", "apples = 1.5", 11, "whole number"),
        ("apples = 0", "[look]\ntheme = 'moon'", 12, "\"night\""),
        ("seed = 7", "seed = -1", 14, "from 0 to 9223372036854775807"),
        ("seed = 7", "seed = 9223372036854775808", 14, "from 0 to"),
        ("[\"3R U 2L\"]", "'R'", 15, "a list"),
        ("2L\"", "2L\", 'R'", 15, "one string of moves a snake"),
        ("2L", "2X", 15, "`2X`"),
        ("2L", "2", 15, "`2`"),
        ("2L", "0L", 15, "`0L`"),
        ("2L", "99999997L", 15, "at most 100000000 steps"),
        (
            "2L",
            "99999999999999999999999L",
            15,
            "at most 100000000 steps",
        ),
        ("3R U 2L", "2D", 15, "the game ends on step 1"),
        (
            "\"3R U 2L\"",
            "'''\nU\nD\nL D\n2D\nR\n'''",
            18,
            "the game ends on step 2",
        ),
    ];
    for (right, wrong, line, cause) in mistakes {
        let text = CORNER.replace(right, wrong);
        assert_refused(&text, line, cause);
        assert_refused(&text.replace('\n', "\r\n"), line, cause);
    }
    assert_refused("", 1, "expected a `map`");
}

#[test]
fn a_value_of_the_wrong_kind_is_named_with_its_key() {
    let mistakes = [
        ("about = 5", 2, "text in quotes for `about`, found `5`"),
        ("about.x = 5", 2, "text in quotes for `about`"),
        ("rules = [true]", 2, "a table for `rules`, found `[true]`"),
        ("look = 2027-01-02", 2, "a table for `look`"),
        ("look.fit = 'expected size'", 2, "true or false for `fit`"),
        ("look.food = 1", 2, "\"heart\" for `food`, found `1`"),
        ("look.skin = 'zebra'", 2, "\"ember\" for `skin`"),
        ("rules.growth = 1e999", 2, "0 to 1000 for `growth`"),
        (
            "rules.twists = [\n'night',\n5]",
            4,
            "for `twists`, found `5`",
        ),
        (
            "rules.twists = [\n'night',\n'day']",
            4,
            "unknown twist `day`",
        ),
        ("replay.moves = [\n5]", 3, "text in quotes for `moves`"),
        ("replay.zz = 1\nreplay.aa = 1", 2, "unknown key `zz`"),
    ];
    for (wrong, line, cause) in mistakes {
        assert_refused(&format!("size = '9x9'\n{wrong}"), line, cause);
    }
}

#[test]
fn each_snakes_moves_must_last_as_long_as_it_does() {
    let party = |moves| format!("map = '1.....2'\n[replay]\nmoves = [\n{moves}]");
    assert_refused(&party("'3R',\n'2U'"), 5, "it crashes on step 1");
    assert_refused(&party("'2R',\n'L'"), 5, "snake 2 is alive");
    assert_refused(
        "map = '1.'\nreplay.moves = ['2R']",
        2,
        "the game ends on step 1",
    );
}

#[test]
fn numbers_are_held_to_their_limits() {
    let limits = [
        ("apples", 0, 1000),
        ("growth", 0, 1000),
        ("points", 0, 1000),
        ("step_ms", 10, 10_000),
        ("extra_apple_points", 0, 1_000_000),
        ("extra_apple_percent", 0, 100),
        ("speedup_ms", 0, 1000),
        ("min_step_ms", 10, 10_000),
        ("bonus_every", 0, 1000),
        ("bonus_steps", 1, 10_000),
        ("bonus_points", 0, 1000),
    ];
    for (key, least, most) in limits {
        let file = |value: i32| format!("size = '9x9'\nrules.{key} = {value}");
        for (inside, outside) in [(least, least - 1), (most, most + 1)] {
            assert!(Level::parse(&file(inside)).is_ok());
            assert_refused(
                &file(outside),
                2,
                &format!("from {least} to {most} for `{key}`"),
            );
        }
    }
}

#[test]
fn boards_are_held_to_their_limits() {
    assert!(Level::parse("size = '1000x1000'").is_ok());
    for size in ["1001x5", "5x1001", "0x5", "-5x5", "5", "5x5x5"] {
        assert_refused(&format!("size = '{size}'"), 1, "from 1 to 1000");
    }
    assert_refused(
        &format!("map = '1{}'", ".".repeat(1000)),
        1,
        "at most 1000 cells",
    );
    assert_refused(
        &format!("map = '''1{}'''", "\n.".repeat(1000)),
        1001,
        "at most 1000 rows",
    );
}

#[test]
fn a_flood_of_values_is_refused_but_not_one_of_comments() {
    assert_refused(
        &format!("size = '9x9'\nname = [{}]", "1,".repeat(20_000)),
        2,
        "far fewer",
    );
    let padding = "# é\n \n".repeat(20_000);
    assert_refused(
        &format!("{padding}size = '9x9' # fine\n{padding}nmae = ''"),
        80_002,
        "`nmae`",
    );
}

#[test]
fn bytes_follow_their_byte_order_mark_and_bad_ones_are_replaced() {
    let text = "name = 'Сад'\nsize = '9x9'";
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let marked = format!("\u{feff}{text}");
        let bytes: Vec<_> = marked.encode_utf16().flat_map(order).collect();
        assert_eq!(level::decode(&bytes), text);
    }
    let ansi = level::decode(b"# J\xf6rg\nsize = '9x9'");
    assert_eq!(Level::from_text(&ansi), Level::parse("size = '9x9'"));
}

#[test]
fn a_message_stays_short_and_plain_whatever_the_file_holds() {
    let key = format!("\"\\u001b[2J\\n{}\" = 1", "x".repeat(9999));
    let message = Level::parse(&key).unwrap_err().cause.to_string();
    assert!(
        message.len() < 200 && !message.contains(char::is_control),
        "{message}"
    );
}

#[test]
fn a_damaged_file_is_refused_or_survives_a_round_trip() {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(0);
    let symbols: Vec<_> = "..##**^v<>1290URDLA\"'\\[]=, \n\r\0é🐍".chars().collect();
    let mut accepted = 0;
    for _ in 0..20_000 {
        let mut text: Vec<_> = CORNER.chars().collect();
        for _ in 0..random.random_range(1..4) {
            let at = random.random_range(0..text.len());
            let end = at + random.random_range(0..2);
            text.splice(at..end, symbols.choose(random).copied());
        }
        let text = String::from_iter(text);
        if let Ok(level) = Level::parse(&text) {
            assert_eq!(Level::parse(&level.to_toml()), Ok(level), "{text}");
            accepted += 1;
        }
    }
    assert!(accepted > 100);
}
